/// A value where it is stored, for as long as that stays as it is.
///
/// Reading a field of it copies only that field. Passing the value itself would copy them all, and retain their objects.
struct Borrowed<Value>: BitwiseCopyable, @unchecked Sendable {
  let address: UnsafePointer<Value>

  init(_ address: UnsafePointer<Value>) { self.address = address }

  var value: Value { unsafeAddress { address } }
}

/// Some values in a row, each where it is stored.
struct BorrowedSequence<Value>: Sequence, IteratorProtocol {
  fileprivate var current: UnsafePointer<Value>
  fileprivate let end: UnsafePointer<Value>
  fileprivate let step: Int

  @inline(__always)
  mutating func next() -> Borrowed<Value>? {
    guard current != end else { return nil }
    defer { current += step }
    return Borrowed(current)
  }
}

extension BufferView {
  @inline(__always)
  var borrowed: BorrowedSequence<Element> { BorrowedSequence(current: address, end: address + count, step: 1) }
  /// The same from the last.
  @inline(__always)
  var backwards: BorrowedSequence<Element> {
    BorrowedSequence(current: address + count - 1, end: address - 1, step: -1)
  }
}
