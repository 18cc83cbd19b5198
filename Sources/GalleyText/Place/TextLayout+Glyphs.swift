extension TextLayout {
  /// One glyph, icon or picture.
  public struct Glyph: Hashable, Sendable {
    /// The glyph's index in its font. In text, 0 is a missing glyph.
    public let id: Int
    /// The font's family, or nil for an icon or a picture.
    public let family: String?
    /// The UTF-8 offset of its cluster in the text, or nil in ruby, a token or an added hyphen.
    public let cluster: Int?
    /// Where the glyph is drawn.
    public let position: Point
    /// How far it moves the pen.
    public let advance: Double
    /// How it stands.
    public let orientation: GlyphOrientation
  }

  /// One ruby in its place.
  public struct PlacedRuby: Hashable, Sendable {
    /// Its own characters.
    public let text: String
    /// The UTF-8 offsets of its base.
    public let byteRange: Range<Int>
    /// Its box, which is at least as long as its base.
    public let frame: Rect
    /// Its glyphs, from the left or the top.
    public let glyphs: [Glyph]
  }

  /// The glyphs of one of this layout's lines, from the left or the top, without trailing spaces and invisible
  /// controls.
  public func glyphs(in line: Line) -> [Glyph] {
    owns(line) ? glyphs(of: line.runs) : []
  }

  /// The ruby that is shown, in the order of the text.
  public var rubies: [PlacedRuby] {
    (notes?.rubies ?? []).map { line in
      PlacedRuby(
        text: runs[line.runs].first.map { source(of: $0).source.string } ?? "", byteRange: line.byteRange,
        frame: line.frame, glyphs: glyphs(of: line.runs))
    }
  }

  /// The box of each emphasis mark.
  public var emphasisFrames: [Rect] { notes?.marks.map(\.frame) ?? [] }

  package func glyphs(of range: Range<IndexOf<PlacedRun>>) -> [Glyph] {
    runs[range].flatMap { run in
      let source: MeasuredText = source(of: run)
      let family: String? = source.isText(run.stretch) ? source.font(of: run.stretch)?.variant.face.family : nil
      return placed[run.glyphs].map { glyph in
        Glyph(
          id: Int(glyph.id), family: family,
          cluster: run.insert == nil ? Int(source.analysis.byteOffsets[Int(glyph.cluster)]) : nil,
          position: onPage(Point(x: glyph.x, y: glyph.y)), advance: glyph.advance,
          orientation: source.orientation(of: run.stretch))
      }
    }
  }

  /// What one of this layout's lines shows, in logical order, with its token or hyphen and without trailing spaces.
  public func text(of line: Line) -> String {
    guard owns(line) else { return "" }
    let broken: BrokenLine = brokenLines[line.index]
    var units: [UInt16] = Array(measured.analysis.utf16[broken.head])
    if let insert = broken.insert.map(insert) { units += insert.text.analysis.utf16[insert.range] }
    return String(decoding: units + measured.analysis.utf16[broken.tail], as: UTF16.self)
  }

  private func owns(_ line: Line) -> Bool { line.index.offset < lines.count && lines[line.index.offset] == line }
}
