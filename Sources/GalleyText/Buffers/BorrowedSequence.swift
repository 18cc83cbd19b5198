/// Consecutive values, each read where it is stored and not copied.
struct BorrowedSequence<Value>: Sequence, IteratorProtocol {
  fileprivate var current: UnsafePointer<Value>
  fileprivate let end: UnsafePointer<Value>
  fileprivate let step: Int

  mutating func next() -> Borrowed<Value>? {
    guard current != end else { return nil }
    defer { current += step }
    return Borrowed(current)
  }

  /// Calls `body` with each value until it returns false. The value that it refused stays the next of the sequence. The
  /// end is tested once for four values, since in a short loop that test is a quarter of the work.
  mutating func take(while body: (Borrowed<Value>) -> Bool) {
    let groupBytes: Int = 4 &* MemoryLayout<Value>.stride
    let lastGroup: Int = Int(bitPattern: end) &- groupBytes &* step
    func takeOne() -> Bool {
      guard body(Borrowed(current)) else { return false }
      current += step
      return true
    }
    while step > 0 ? Int(bitPattern: current) <= lastGroup : Int(bitPattern: current) >= lastGroup {
      guard takeOne(), takeOne(), takeOne(), takeOne() else { return }
    }
    while current != end && takeOne() {}
  }

  /// Gives `body` each of the values.
  func withEach(_ body: (Borrowed<Value>) -> Void) {
    var all: BorrowedSequence = self
    all.take {
      body($0)
      return true
    }
  }
}

extension BufferView {
  var borrowed: BorrowedSequence<Element> { BorrowedSequence(current: address, end: address + count, step: 1) }
  /// The values from the last to the first, each read where it is stored.
  var backwards: BorrowedSequence<Element> {
    BorrowedSequence(current: address + count - 1, end: address - 1, step: -1)
  }
}
