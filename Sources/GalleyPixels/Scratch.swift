/// Numbers that a loop works in, on the stack where they are few. Debug builds check every index.
@usableFromInline package struct Scratch<Element: Numeric & BitwiseCopyable> {
  @usableFromInline let start: UnsafeMutablePointer<Element>
  @usableFromInline let count: Int

  @inlinable init(start: UnsafeMutablePointer<Element>, count: Int) {
    self.start = start
    self.count = count
  }

  /// Lends `count` numbers that are 0.
  @inlinable package static func with(count: Int, _ body: (Scratch) -> Void) {
    withUnsafeTemporaryAllocation(of: Element.self, capacity: count) { buffer in
      guard let start = buffer.baseAddress else { return }
      start.initialize(repeating: 0, count: count)
      body(Scratch(start: start, count: count))
    }
  }

  @inlinable package subscript(index: Int) -> Element {
    unsafeAddress { UnsafePointer(place(index)) }
    nonmutating unsafeMutableAddress { place(index) }
  }

  @inline(__always)
  @inlinable func place(_ index: Int) -> UnsafeMutablePointer<Element> {
    assert(index >= 0 && index < count)
    return start + index
  }
}
