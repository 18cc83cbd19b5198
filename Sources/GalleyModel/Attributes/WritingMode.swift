/// How lines lie on the page.
public enum WritingMode: String, CaseIterable, Sendable, BitwiseCopyable {
  /// Lines run across, and follow downwards.
  case horizontal
  /// Lines run down, and follow from right to left, as in Japanese and Chinese.
  case vertical
  /// Lines run down, and follow from left to right, as in Mongolian.
  case verticalLeftToRight

  @inlinable package var isVertical: Bool { self != .horizontal }

  /// Vertical lines are laid out flat and then turned clockwise. Where they are to follow from left to right, each flat
  /// line must lie above the one before it.
  @inlinable package var followsUpwards: Bool { self == .verticalLeftToRight }
}

/// How characters stand in vertical text.
public enum TextOrientation: String, CaseIterable, Sendable {
  /// As UAX 50 says: Han, kana, Hangul and emoji are upright, and Latin lies on its side.
  case mixed
  /// Each is upright, unless it joins its neighbours or runs right to left.
  case upright
  /// Each lies on its side.
  case sideways
  /// The characters stand side by side in one square.
  case combined
}

/// How the glyphs of a run stand on the page.
public enum GlyphOrientation: Sendable, BitwiseCopyable {
  /// The glyphs follow from left to right.
  case horizontal
  /// The glyphs follow downwards, and are drawn as horizontal ones are.
  case upright
  /// The glyphs follow downwards, and each is turned a quarter clockwise about its origin.
  case sideways
}

// Vertical text is laid out as if it were horizontal, and then turned a quarter clockwise about the origin.

extension Point {
  /// This point after a quarter turn clockwise about the origin, which lays a horizontal line down the page.
  public var turned: Point { Point(x: 0 - y, y: x) }
  /// The point that turns into this one.
  public var turnedBack: Point { Point(x: y, y: 0 - x) }
}

extension Rect {
  /// This rectangle after a quarter turn clockwise about the origin.
  public var turned: Rect { Rect(x: 0 - maxY, y: x, width: height, height: width) }
  /// The rectangle that turns into this one.
  public var turnedBack: Rect { Rect(x: y, y: 0 - maxX, width: height, height: width) }
}
