/// The fonts of one PDF, which grow as pages use them and are written at its end.
final class PDFFonts {
  /// Codes of one font on one baseline.
  struct Word {
    let font: PDFFile.Reference
    /// Where the word starts, in the coordinates in which its line lies flat.
    let origin: Point
    /// The operands of `TJ`.
    var glyphs = Code()
  }

  /// What chooses a font. Upright glyphs are turned back in a font of their own, and set in a turned line, so that
  /// readers find that line.
  private struct Key: Hashable {
    var face: Drawing.Face
    var isUpright: Bool
  }

  /// How far a cluster may reach, in ems. The glyph of a wider one would not fit TrueType's numbers.
  private static let widestCluster: Double = 8

  private let file: PDFFile
  private let renderer: Renderer
  private var all: [PDFFont] = []
  private var current: [Key: PDFFont] = [:]

  init(file: PDFFile, renderer: Renderer) {
    self.file = file
    self.renderer = renderer
  }

  /// A run's glyphs as PDF text, or nil for a run that cannot be text, such as an icon. Without `hasInk`, each code is
  /// a plain box.
  func words(of run: Drawing.GlyphRun, hasInk: Bool, scene: Scene) throws -> [Word]? {
    let clusters: [(glyphs: Range<Int>, text: String)] = run.clusters
    let units: Double = TrueTypeFile.unitsPerEm / run.size
    guard clusters.contains(where: { !$0.text.isEmpty }) else { return nil }
    var line = Line(size: run.size)
    let key = Key(face: run.face, isUpright: run.orientation == .upright)
    func place(of glyph: Drawing.Glyph) -> Point {
      let point = Point(x: glyph.position.x, y: scene.snapped(glyph.position.y))
      return key.isUpright ? point.turnedBack : point
    }
    var font: PDFFont = font(for: key)
    var parts: [TrueTypeFile.Part] = []
    for (range, text) in clusters {
      let glyphs: Slice<Drawing.Glyphs> = run.glyphs[range]
      var origin: Point = place(of: glyphs.first { $0.advance > 0 || key.isUpright } ?? glyphs[range.lowerBound])
      // An upright glyph's own origin is near the end of its square, and at its left.
      if key.isUpright { origin = Point(x: origin.x - 0.88 * run.size, y: origin.y - 0.15 * run.size) }
      parts.removeAll(keepingCapacity: true)
      if !hasInk { parts.append(TrueTypeFile.Part(glyph: PDFFont.box, offset: .zero)) }
      for glyph in glyphs where hasInk {
        let offset = SIMD2(place(of: glyph).x - origin.x, origin.y - place(of: glyph).y)
        guard max(abs(offset.x), abs(offset.y)) <= PDFFonts.widestCluster * run.size else { return nil }
        parts.append(
          TrueTypeFile.Part(glyph: glyph.id, offset: SIMD2<Int16>(offset * units, rounding: .toNearestOrEven)))
      }
      let advance: Double = glyphs.reduce(0) { $0 + $1.advance } / run.size
      let pieces: [String]? = PDFFonts.pieces(of: text)
      let count: Int = pieces?.count ?? 1
      for index in 0..<count {
        let piece: String = pieces?[index] ?? text
        if font.isFull(for: parts.count) { font = self.font(for: key, isNew: true) }
        let share: Double = advance / Double(count)
        let (code, width): (Int, Double) = try font.code(for: index == 0 ? parts : [], text: piece, advance: share)
        line.add(
          code, width: width, in: font.reference, at: Point(x: origin.x + Double(index) * share * run.size, y: origin.y)
        )
      }
    }
    if let space = run.glyphs.placed.followingSpace, !font.isFull(for: 0) {
      let (code, width): (Int, Double) = try font.code(for: [], text: " ", advance: space.advance / run.size)
      line.add(code, width: width, in: font.reference, at: Point(x: space.x, y: scene.snapped(space.y)))
    }
    return line.finish()
  }

  func finish() throws {
    for font in all {
      font.write(to: file)
      try file.flush()
    }
  }

  private func font(for key: Key, isNew: Bool = false) -> PDFFont {
    if !isNew, let known = current[key] { return known }
    let font = PDFFont(face: key.face, isTurnedBack: key.isUpright, renderer: renderer, reference: file.reserve())
    all.append(font)
    current[key] = font
    return font
  }

  /// The letters of right-to-left text from the left, each to get a code of its own, or nil for other text, which stays
  /// whole. Readers turn right-to-left text round themselves, and disagree about the letters of one code.
  private static func pieces(of text: String) -> [String]? {
    guard text.utf8.count > 2, text.unicodeScalars.contains(where: \.isInRightToLeftBlock) else { return nil }
    return text.unicodeScalars.reversed().map(String.init)
  }
}

/// Joins codes into words, with the steps that take the pen from each one's own width to where the next one is.
private struct Line {
  let size: Double
  private var words: [PDFFonts.Word] = []
  private var codes: [UInt8] = []
  private var pen: Double = 0

  init(size: Double) { self.size = size }

  /// Adds a code at `origin`. `width` is in ems.
  mutating func add(_ code: Int, width: Double, in font: PDFFile.Reference, at origin: Point) {
    if words.last?.font != font || words.last?.origin.y != origin.y {
      flush()
      words.append(PDFFonts.Word(font: font, origin: origin))
      pen = origin.x
    }
    // The step is in thousandths of an em, to the left.
    let step: Double = ((pen - origin.x) / size * 1_000).rounded()
    if step != 0 {
      flush()
      words[words.count - 1].glyphs.appendInterpolation(step)
    }
    pen += (width - step / 1_000) * size
    // A string in a page's content is at most 32,767 bytes.
    if codes.count > 32_000 { flush() }
    codes.append(code, size: 2)
  }

  mutating func finish() -> [PDFFonts.Word] {
    flush()
    return words
  }

  private mutating func flush() {
    if !codes.isEmpty { words[words.count - 1].glyphs.appendInterpolation(string: codes) }
    codes.removeAll(keepingCapacity: true)
  }
}
