/// What a buffer is indexed by. A bare `Int` is a position in the text, and every other index has a type of its own.
@usableFromInline
package protocol BufferIndex: Strideable, BitwiseCopyable where Stride == Int {
  init(offset: Int)
  var offset: Int { get }
}

extension Int: BufferIndex {
  @inlinable package init(offset: Int) { self = offset }
  @inlinable package var offset: Int { self }
}

/// An index into a buffer of `Element`s. The type keeps it from being used with a buffer of anything else.
@frozen @usableFromInline
package struct IndexOf<Element>: BufferIndex, Hashable, Sendable {
  @usableFromInline var raw: Int32

  @inlinable package init(offset: Int) { raw = Int32(truncatingIfNeeded: offset) }

  @inlinable init(raw: Int32) { self.raw = raw }

  @inlinable package static var first: IndexOf { IndexOf(offset: 0) }

  @inlinable package var offset: Int { Int(raw) }
  @inlinable package var next: IndexOf { advanced(by: 1) }
  @inlinable package var previous: IndexOf { advanced(by: -1) }

  @inlinable package func advanced(by count: Int) -> IndexOf { IndexOf(raw: raw &+ Int32(truncatingIfNeeded: count)) }
  @inlinable package func distance(to other: IndexOf) -> Int { other.offset &- offset }
  @inlinable package static func == (a: IndexOf, b: IndexOf) -> Bool { a.raw == b.raw }
  @inlinable package static func < (a: IndexOf, b: IndexOf) -> Bool { a.raw < b.raw }
}
