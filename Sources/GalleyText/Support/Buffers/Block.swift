/// A stage's result in one allocation: its `Contents`, and after them the values that their views read.
///
/// It never changes once it is made, so what holds it can be `Sendable`.
final class Block<Contents>: ManagedBuffer<(contents: Contents, retained: Rows<Reference<AnyObject>>), UInt64> {
  /// `byteCount` is the sum of `Arena.byteCount` over all that `fill` takes from the arena.
  @inline(__always)
  static func make(byteCount: Int, fill: (inout Arena) -> Contents) -> Block {
    let block = create(minimumCapacity: byteCount / Arena.alignment) { block in
      var arena: Arena = block.withUnsafeMutablePointerToElements { Arena(start: $0, byteCount: byteCount) }
      let contents: Contents = fill(&arena)
      return (contents, arena.retained)
    }
    return unsafeDowncast(block, to: Block.self)
  }

  deinit {
    for reference in withUnsafeMutablePointerToHeader({ $0.pointee.retained }) { reference.unmanaged.release() }
  }

  @inline(__always)
  var contents: Contents {
    _read { yield withUnsafeMutablePointerToHeader { $0 }.pointee.contents }
  }
}

/// Hands out the memory of a block that is being made.
struct Arena {
  fileprivate static var alignment: Int { MemoryLayout<UInt64>.stride }

  private var next: UnsafeMutableRawPointer
  private let end: UnsafeMutableRawPointer
  fileprivate var retained = Rows<Reference<AnyObject>>()

  fileprivate init(start: UnsafeMutableRawPointer, byteCount: Int) {
    next = start
    end = start + byteCount
  }

  static func byteCount<Element>(_ count: Int, of _: Element.Type) -> Int {
    (count &* MemoryLayout<Element>.stride &+ alignment &- 1) & -alignment
  }

  static func byteCount<Index, Element>(_ values: BufferView<Index, Element>) -> Int {
    byteCount(values.count, of: Element.self)
  }

  /// Values that are not set yet.
  @inline(__always)
  mutating func make<Index, Element>(count: Int) -> BufferWriter<Index, Element> {
    let base: UnsafeMutablePointer<Element> = next.bindMemory(to: Element.self, capacity: count)
    next += Arena.byteCount(count, of: Element.self)
    precondition(next <= end)
    return BufferWriter(view: BufferView(base: base, count: count))
  }

  @inline(__always)
  mutating func copy<Index, Element>(_ values: BufferView<Index, Element>) -> BufferView<Index, Element> {
    guard !values.isEmpty else { return BufferView() }
    let copy: BufferWriter<Index, Element> = make(count: values.count)
    copy.address.initialize(from: values.address, count: values.count)
    return copy.view
  }

  /// Copies references, and keeps their objects for as long as the block lives. A block has one such list at most.
  mutating func retain<Index, Object>(_ references: BufferView<Index, Reference<Object>>) -> BufferView<
    Index, Reference<Object>
  > {
    assert(retained.isEmpty)
    let copy: BufferView<Index, Reference<Object>> = copy(references)
    for reference in copy { _ = reference.unmanaged.retain() }
    retained = Rows(base: UnsafeRawPointer(copy.address).assumingMemoryBound(to: Reference.self), count: copy.count)
    return copy
  }
}

/// An object as a plain value. Something else must keep the object alive.
struct Reference<Object: AnyObject>: Equatable, BitwiseCopyable {
  fileprivate let unmanaged: Unmanaged<Object>

  init(_ object: Object) { unmanaged = .passUnretained(object) }

  var object: Object { unmanaged.takeUnretainedValue() }

  static func == (a: Reference, b: Reference) -> Bool { a.unmanaged.toOpaque() == b.unmanaged.toOpaque() }
}
