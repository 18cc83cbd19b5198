/// A stage's result in one allocation: its `Contents`, and after them the values that their views read.
///
/// It never changes once it is made, so what holds it can be `Sendable`.
package typealias Block<Contents> = ManagedBuffer<Contents, UInt64>

extension ManagedBuffer where Element == UInt64 {
  /// Makes a block whose contents `fill` returns. `byteCount` is the sum of `Arena.byteCount` over all that `fill`
  /// takes from the arena.
  package static func make(byteCount: Int, fill: (inout Arena) -> Header) -> Block<Header> {
    create(minimumCapacity: byteCount / Arena.alignment) { block in
      var arena: Arena = block.withUnsafeMutablePointerToElements { Arena(start: $0, byteCount: byteCount) }
      return fill(&arena)
    }
  }

  /// The block's contents, read by address, since reading `header` would check for exclusive access each time.
  var contents: Header {
    unsafeAddress { UnsafePointer(withUnsafeMutablePointerToHeader { $0 }) }
  }
}

/// Hands out the memory of a block that is being made.
package struct Arena: ~Copyable {
  fileprivate static var alignment: Int { MemoryLayout<UInt64>.stride }

  private var next: UnsafeMutableRawPointer
  private let end: UnsafeMutableRawPointer

  fileprivate init(start: UnsafeMutableRawPointer, byteCount: Int) {
    next = start
    end = start + byteCount
  }

  package static func byteCount<Element>(_ count: Int, of _: Element.Type) -> Int {
    (count &* MemoryLayout<Element>.stride &+ alignment &- 1) & -alignment
  }

  package static func byteCount<Index, Element>(_ values: BufferView<Index, Element>) -> Int {
    byteCount(values.count, of: Element.self)
  }

  /// Takes room for `count` values, which are not set yet.
  package mutating func make<Index, Element>(count: Int) -> BufferWriter<Index, Element> {
    let base: UnsafeMutablePointer<Element> = next.bindMemory(to: Element.self, capacity: count)
    next += Arena.byteCount(count, of: Element.self)
    precondition(next <= end)
    return BufferWriter(view: BufferView(base: base, count: count))
  }

  mutating func copy<Index, Element>(_ values: BufferView<Index, Element>) -> BufferView<Index, Element> {
    guard !values.isEmpty else { return BufferView() }
    let copy: BufferWriter<Index, Element> = make(count: values.count)
    copy.address.initialize(from: values.address, count: values.count)
    return copy.view
  }
}
