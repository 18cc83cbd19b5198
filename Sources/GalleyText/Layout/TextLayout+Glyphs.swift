extension TextLayout {
  /// One glyph, icon or picture.
  public struct Glyph: Hashable, Sendable {
    /// The glyph's index in its font. In text, 0 is a missing glyph.
    public let id: Int
    /// The font's family, or nil for an icon or a picture.
    public let family: String?
    /// The UTF-8 offset of its cluster in the text, or nil in a token or an added hyphen.
    public let cluster: Int?
    /// Where the glyph is drawn.
    public let position: Point
    /// How far it moves the pen.
    public let advance: Double
  }

  /// The glyphs of one of this layout's lines, from left to right, without trailing spaces and invisible controls.
  public func glyphs(in line: Line) -> [Glyph] {
    guard owns(line) else { return [] }
    return runs[line.runs].flatMap { run in
      let source: ShapedText = source(of: run)
      let stretch: Stretch = source.stretches[Int(run.stretch)]
      let family: String? = stretch.kind == .text ? source.plans[Int(stretch.plan)].font.variant.face.family : nil
      return placed[run.firstGlyph..<run.endGlyph].map { glyph in
        Glyph(
          id: Int(glyph.id), family: family,
          cluster: run.insert < 0 ? Int(source.units[Int(glyph.cluster)].byteOffset) : nil,
          position: Point(x: glyph.x, y: glyph.y), advance: glyph.advance)
      }
    }
  }

  /// What one of this layout's lines shows, in logical order, with its token or hyphen and without trailing spaces.
  public func text(of line: Line) -> String {
    guard owns(line) else { return "" }
    let span: LineSpan = flow.lines[line.index]
    var units: [UInt16] = Array(flow.text.utf16[span.head])
    if span.insert >= 0 { units += flow.inserts[Int(span.insert)].text.utf16[flow.inserts[Int(span.insert)].range] }
    return String(decoding: units + flow.text.utf16[span.tail], as: UTF16.self)
  }

  private func owns(_ line: Line) -> Bool { line.index < lines.count && lines[line.index] == line }

  /// The part of a run that one grapheme cluster takes. A ligature is shared evenly among its clusters.
  package struct ClusterBox {
    package var units: Range<Int>
    /// All the glyphs of the HarfBuzz cluster that it is part of.
    package var glyphs: Range<Int>
    package var minX, maxX: Double
  }

  /// The boxes of a run, from left to right.
  package func clusterBoxes(of run: GlyphRun) -> [ClusterBox] {
    guard run.endGlyph > run.firstGlyph else {
      return [
        ClusterBox(
          units: run.start..<run.end, glyphs: run.firstGlyph..<run.endGlyph, minX: run.x, maxX: run.x + run.width)
      ]
    }
    let units: [TextUnit] = source(of: run).units
    var boxes: [ClusterBox] = []
    var (first, x): (Int, Double) = (run.firstGlyph, run.x)
    while first < run.endGlyph {
      var (end, width): (Int, Double) = (first, 0)
      while end < run.endGlyph && placed[end].cluster == placed[first].cluster {
        width += placed[end].advance
        end += 1
      }
      let following: Int = run.isRightToLeft ? first - 1 : end
      let start = Int(placed[first].cluster)
      let limit: Int = (run.firstGlyph..<run.endGlyph).contains(following) ? Int(placed[following].cluster) : run.end
      let edges: [Int] =
        [start] + (start + 1..<max(limit, start + 1)).filter { units[$0].has(.startsCluster) } + [max(limit, start)]
      let count: Int = edges.count - 1
      for step in 0..<count {
        let part: Int = run.isRightToLeft ? count - 1 - step : step
        boxes.append(
          ClusterBox(
            units: edges[part]..<edges[part + 1], glyphs: first..<end, minX: x + width * Double(step) / Double(count),
            maxX: x + width * Double(step + 1) / Double(count)))
      }
      (first, x) = (end, x + width)
    }
    return boxes
  }
}
