/// Gives each sequence of integers a number of its own, a step at a time, so that an `IntegerTable` can be keyed by it.
struct SequenceNumbers: ~Copyable {
  struct Number: BitwiseCopyable {
    fileprivate var raw: UInt32

    static var empty: Number { Number(raw: 0) }

    var key: UInt64 { UInt64(raw) }
  }

  private var steps = IntegerTable<Number>()

  var count: Int { steps.count }
  var byteCount: Int { steps.byteCount }

  /// Replaces `number` with the number of its sequence followed by `value`.
  mutating func extend(_ number: inout Number, by value: UInt32) {
    let key: UInt64 = number.key << 32 | UInt64(value)
    if let known = steps[key] {
      number = known
    } else {
      number = Number(raw: UInt32(truncatingIfNeeded: steps.count &+ 1))
      steps.insert(number, for: key)
    }
  }
}
