/// Values in a `Block`, which keep that block alive. A slice keeps its indices, and every index is checked.
///
/// This is how a result gives its values to other targets, which never see a bare `BufferView`.
@usableFromInline
package struct OwnedValues<Element: BitwiseCopyable & Sendable>: RandomAccessCollection, @unchecked Sendable {
  @usableFromInline package typealias Index = IndexOf<Element>

  @usableFromInline let owner: AnyObject
  /// Where the value of index 0 would be.
  @usableFromInline let base: UnsafePointer<Element>
  @usableFromInline package let indices: Range<Index>

  /// `view` must read memory that `owner` holds, and that never changes.
  init(_ view: ValuesOf<Element>, owner: AnyObject) { self.init(base: view.base, indices: view.indices, owner: owner) }

  @inlinable
  init(base: UnsafePointer<Element>, indices: Range<Index>, owner: AnyObject) {
    self.base = base
    self.indices = indices
    self.owner = owner
  }

  @inlinable
  package var startIndex: Index { indices.lowerBound }
  @inlinable
  package var endIndex: Index { indices.upperBound }

  @inlinable
  package subscript(index: Index) -> Element {
    precondition(index >= startIndex && index < endIndex)
    defer { extendLifetime(owner) }
    return base[index.offset]
  }

  @inlinable
  package subscript(range: Range<Index>) -> OwnedValues {
    precondition(range.lowerBound >= startIndex && range.upperBound <= endIndex)
    return OwnedValues(base: base, indices: range, owner: owner)
  }

  /// Lends the values to a loop that should count no references. The compiler keeps a `Span` from escaping.
  @inlinable
  package func withSpan<Result>(_ body: (Span<Element>) throws -> Result) rethrows -> Result {
    defer { extendLifetime(owner) }
    let values = UnsafeBufferPointer(start: base + startIndex.offset, count: endIndex.offset - startIndex.offset)
    return try body(values.span)
  }
}
