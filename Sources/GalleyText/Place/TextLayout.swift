/// Text broken into lines, with every glyph in its place. Positions are points, with y downwards.
public struct TextLayout: Sendable {
  private struct Contents {
    let text: MeasuredText
    let inserts: [Insert]
    let notes: PlacedNotes?
    let tables: TableFrames?
    let brokenLines: ValuesOf<BrokenLine>
    let runs: ValuesOf<PlacedRun>
    let glyphs: ValuesOf<PlacedGlyph>
    let detached: AnyObject?

    func insert(_ index: IndexOf<Insert>) -> Insert {
      if let typography = text.typography, index.offset >= inserts.count {
        return typography.notes[index.offset - inserts.count]
      }
      return inserts[index.offset]
    }
  }

  /// The lines, in the order in which they are read.
  public let lines: [Line]
  /// The box that the lines were aligned in: as long as was asked, and as deep as they are.
  public let frame: Rect
  nonisolated(unsafe) private let block: Block<Contents>

  /// Creates a layout with a copy of what the placer lends. If the glyphs are very many, it takes their buffer instead.
  init(
    lines: [Line], frame: Rect, text: MeasuredText, inserts: [Insert], notes: PlacedNotes?, tables: TableFiller?,
    brokenLines: ValuesOf<BrokenLine>,
    runs: ValuesOf<PlacedRun>,
    glyphs: inout BufferOf<PlacedGlyph>
  ) {
    let mostCopied: Int = 16_384
    let detached: DetachedBuffer? = glyphs.count > mostCopied ? DetachedBuffer(taking: &glyphs) : nil
    let copied: ValuesOf<PlacedGlyph> = glyphs.view
    self.lines = lines
    self.frame = frame
    block = Block.make(byteCount: Arena.byteCount(brokenLines) + Arena.byteCount(runs) + Arena.byteCount(copied)) {
      arena in
      Contents(
        text: text, inserts: inserts.isEmpty ? [] : inserts, notes: notes, tables: tables?.places,
        brokenLines: arena.copy(brokenLines),
        runs: arena.copy(runs),
        glyphs: detached?.view ?? arena.copy(copied), detached: detached)
    }
  }

  /// The whole text, with what is hidden.
  public var text: AttributedText { measured.original }
  /// Whether any text is hidden.
  public var isTruncated: Bool { lines.contains(where: \.isTruncated) }
  /// The factor by which the text was shrunk to fit.
  public var fontScale: Double { measured.measures.fontScale }

  package var measured: MeasuredText { block.contents.text }
  package var runs: OwnedValues<PlacedRun> { OwnedValues(block.contents.runs, owner: block) }
  package var placed: OwnedValues<PlacedGlyph> { OwnedValues(block.contents.glyphs, owner: block) }
  var brokenLines: OwnedValues<BrokenLine> { OwnedValues(block.contents.brokenLines, owner: block) }

  /// Whether any span has paint beyond its colour.
  package var hasEffects: Bool { measured.hasEffects || block.contents.inserts.contains(where: \.text.hasEffects) }

  /// The `layoutIdentity` of its glyphs.
  package var identity: ObjectIdentifier { ObjectIdentifier(block) }

  package func source(of run: PlacedRun) -> MeasuredText { run.insert.map { insert($0).text } ?? measured }
  package func glyphs(_ range: Range<IndexOf<PlacedGlyph>>) -> PlacedGlyphs {
    PlacedGlyphs(placed[range])
  }
  func insert(_ index: IndexOf<Insert>) -> Insert { block.contents.insert(index) }
  var notes: PlacedNotes? { block.contents.notes }
  var tables: TableFrames? { block.contents.tables }
  /// Its ruby and its emphasis marks, each as a line of its own.
  package var noteLines: [Line] { notes.map { $0.rubies + $0.marks } ?? [] }

  /// Where some glyphs stand in the layout that lent them.
  struct GlyphOrigin {
    let run: PlacedRun
    let next: PlacedRun?
    let source: MeasuredText
    let isEmphasisMark: Bool
    let allGlyphs: OwnedValues<PlacedGlyph>
    let allLines: OwnedValues<BrokenLine>
  }

  static func origin(of glyphs: PlacedGlyphs) -> GlyphOrigin? {
    guard let contents = (glyphs.values.owner as? Block<Contents>)?.contents else { return nil }
    let runs: ValuesOf<PlacedRun> = contents.runs
    let index: IndexOf<PlacedRun> = runs.indices.partitionPoint { runs[$0].endGlyph > glyphs.values.startIndex }
    guard index < runs.endIndex else { return nil }
    let marks: [Line] = contents.notes?.marks ?? []
    let mark: Line? = marks[marks.indices.partitionPoint { marks[$0].runs.upperBound > index }...].first
    return GlyphOrigin(
      run: runs[index], next: runs[index...].dropFirst().first,
      source: runs[index].insert.map { contents.insert($0).text } ?? contents.text,
      isEmphasisMark: mark?.runs.contains(index) == true,
      allGlyphs: OwnedValues(contents.glyphs, owner: glyphs.values.owner),
      allLines: OwnedValues(contents.brokenLines, owner: glyphs.values.owner))
  }

  func checkInvariants() {
    #if DEBUG
      var glyph: IndexOf<PlacedGlyph> = .first
      for line in lines.map(\.flat) {
        var x: Double = line.x
        for run in runs[line.runs] {
          assert(run.firstGlyph == glyph)
          assert(
            abs(run.x - x) <= 1e-9 * max(abs(x), 1e3)
              || measured.shaped.lines[brokenLines[line.index].hardLine].hasPills)
          assert(placed[run.glyphs].allSatisfy { (run.start..<run.end).contains(Int($0.cluster)) })
          glyph = run.endGlyph
          x = run.x + run.width
        }
      }
      assert((glyph == placed.endIndex || notes != nil) && lines.count == brokenLines.count)
    #endif
  }
}
