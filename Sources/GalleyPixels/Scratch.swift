/// Numbers that a loop works in, on the stack where they are few. Debug builds check every index.
package struct Scratch<Element: Numeric & BitwiseCopyable> {
  private let start: UnsafeMutablePointer<Element>
  private let count: Int

  /// Lends `count` numbers that are 0.
  @inline(__always)
  package static func with(count: Int, _ body: (Scratch) -> Void) {
    withUnsafeTemporaryAllocation(of: Element.self, capacity: count) { buffer in
      guard let start = buffer.baseAddress else { return }
      start.initialize(repeating: 0, count: count)
      body(Scratch(start: start, count: count))
    }
  }

  package subscript(index: Int) -> Element {
    unsafeAddress { UnsafePointer(place(index)) }
    nonmutating unsafeMutableAddress { place(index) }
  }

  @inline(__always)
  private func place(_ index: Int) -> UnsafeMutablePointer<Element> {
    assert(index >= 0 && index < count)
    return start + index
  }
}
