extension TextLayout {
  /// One line.
  public struct Line: Hashable, Sendable {
    /// Its UTF-8 offsets in the text, with its trailing spaces and newline, and with anything that it hides.
    public let byteRange: Range<Int>
    /// The left edge.
    public internal(set) var x: Double
    /// The width of its box. Trailing spaces are no part of that.
    public package(set) var width: Double
    /// The top edge.
    public package(set) var top: Double
    /// The height of its box. Ink may overhang it.
    public package(set) var height: Double
    /// The y of the baseline, or the x of the one through the middle of a vertical line's characters.
    public internal(set) var baseline: Double
    /// Whether its paragraph runs right to left.
    public let isRightToLeft: Bool
    /// Whether it hides text.
    public let isTruncated: Bool
    /// Whether it ends inside a word, for lack of room.
    public let splitsWord: Bool
    /// Whether it is a line of vertical text, which runs from top to bottom.
    public internal(set) var isVertical: Bool = false
    package let runs: Range<IndexOf<PlacedRun>>
    let index: IndexOf<BrokenLine>

    /// Its box.
    public var frame: Rect { Rect(x: x, y: top, width: width, height: height) }

    /// This line as it was laid out, before any turn, which is how its runs and glyphs lie.
    package var flat: Line { isVertical ? moved(to: frame.turnedBack) : self }

    /// This flat line after a quarter turn, so that it runs down.
    var turned: Line { moved(to: frame.turned) }

    private func moved(to frame: Rect) -> Line {
      var line: Line = self
      line.x = frame.x
      line.top = frame.y
      line.width = frame.width
      line.height = frame.height
      line.baseline = 0 - baseline
      line.isVertical.toggle()
      return line
    }
  }

  /// Where a place along the flat lines is on the page.
  package func onPage(_ point: Point) -> Point { measured.isVertical ? point.turned : point }
  package func onPage(_ rect: Rect) -> Rect { measured.isVertical ? rect.turned : rect }
  func flat(_ point: Point) -> Point { measured.isVertical ? point.turnedBack : point }
}
