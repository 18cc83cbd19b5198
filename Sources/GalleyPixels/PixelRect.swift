/// A rectangle of whole pixels. The right and bottom edges are outside it.
@usableFromInline package struct PixelRect: Hashable, Sendable, BitwiseCopyable {
  @usableFromInline package var left, top, right, bottom: Int

  @inlinable package init(left: Int, top: Int, right: Int, bottom: Int) {
    self.left = left
    self.top = top
    self.right = right
    self.bottom = bottom
  }

  package static let nothing = PixelRect(left: 0, top: 0, right: 0, bottom: 0)

  @inlinable package var width: Int { right - left }
  @inlinable package var height: Int { bottom - top }
  @inlinable package var isEmpty: Bool { right <= left || bottom <= top }
  @inlinable package var area: Double { isEmpty ? 0 : Double(width) * Double(height) }

  @inline(__always)
  @inlinable package func contains(x: Int, y: Int) -> Bool { x >= left && x < right && y >= top && y < bottom }

  @inlinable package func intersection(_ other: PixelRect) -> PixelRect {
    PixelRect(
      left: max(left, other.left), top: max(top, other.top), right: min(right, other.right),
      bottom: min(bottom, other.bottom))
  }

  @inline(__always)
  @inlinable package func offset(x: Int, y: Int) -> PixelRect {
    PixelRect(left: left &+ x, top: top &+ y, right: right &+ x, bottom: bottom &+ y)
  }

  @inlinable package func outset(x: Int, y: Int) -> PixelRect {
    PixelRect(left: left - x, top: top - y, right: right + x, bottom: bottom + y)
  }
}
