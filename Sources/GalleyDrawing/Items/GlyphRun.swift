extension Drawing {
  /// Glyphs of one face, size and colour.
  ///
  /// Translucent glyphs and rules of one colour, in one list of items, are no darker where they overlap each other,
  /// unless an item of another kind is drawn there between them.
  public struct GlyphRun: Sendable {
    /// The font.
    public var face: Face
    /// Points to the em.
    public var size: Double
    /// The glyphs, from the left or from the top.
    public var glyphs: Glyphs
    /// Their colour. A glyph with colours of its own takes only the opacity.
    public var color: RGBA
    /// Which of a colour font's palettes it uses.
    public var palette: UInt16 = 0
    /// How they stand. For glyphs on their sides, `minX` and `maxX` are those of `turnedBack`.
    public var orientation: GlyphOrientation = .horizontal
    /// If above 0, the glyphs' outlines are drawn in the place of their fill, this far to each side and with round
    /// joins.
    public var strokeWidth: Double = 0
    /// Whether stroked outlines are kept out of its letters. They would show through letters that are translucent.
    public var isHollow: Bool = false
    /// Nothing is drawn left of this. A ligature of several colours is drawn once for each, in parts.
    public var minX: Double = -.infinity
    /// Nothing is drawn right of this.
    public var maxX: Double = .infinity

    /// Creates a run.
    public init(face: Face, size: Double, glyphs: Glyphs, color: RGBA) {
      self.face = face
      self.size = size
      self.glyphs = glyphs
      self.color = color
    }

    /// The horizontal run that becomes this sideways one when it is turned a quarter clockwise about the origin.
    public var turnedBack: GlyphRun {
      var run: GlyphRun = self
      run.glyphs = Glyphs(glyphs.placed.moved(by: \.turnedBack))
      run.orientation = .horizontal
      return run
    }

    package var isIcon: Bool { face.family == "Material Icons" }
  }

  /// One glyph in its place.
  public struct Glyph: Hashable, Sendable {
    /// Its index in its face.
    public var id: UInt16
    /// Its origin, on the baseline.
    public var position: Point
    /// How far it moves the pen.
    public var advance: Double

    /// Creates a glyph.
    public init(id: UInt16, position: Point, advance: Double = 0) {
      self.id = id
      self.position = position
      self.advance = advance
    }
  }

  /// The glyphs of a run. Those of laid-out text are not copied.
  public struct Glyphs: RandomAccessCollection, Sendable {
    package let placed: PlacedGlyphs

    init(_ placed: PlacedGlyphs) { self.placed = placed }

    /// Creates a list of glyphs.
    public init(_ glyphs: some Sequence<Glyph>) {
      placed = PlacedGlyphs(
        glyphs.map { PlacedGlyph(x: $0.position.x, y: $0.position.y, advance: $0.advance, cluster: 0, id: $0.id) })
    }

    /// Returns the glyphs that are in `range`. They keep their text.
    public func part(_ range: Range<Int>) -> Glyphs { Glyphs(placed.part(range.clamped(to: indices))) }

    /// 0.
    public var startIndex: Int { 0 }
    /// The number of glyphs.
    public var endIndex: Int { placed.values.count }

    /// One glyph.
    public subscript(index: Int) -> Glyph {
      precondition(indices.contains(index), "Index out of range")
      let glyph: PlacedGlyph = placed.values[placed.values.startIndex.advanced(by: index)]
      return Glyph(id: glyph.id, position: Point(x: glyph.x, y: glyph.y), advance: glyph.advance)
    }
  }

  /// One face of a font, at set axes. Equal faces have equal glyphs.
  public struct Face: Hashable, Sendable {
    package let font: FontInstance

    init(_ font: FontInstance) { self.font = font }

    /// The family's name.
    public var family: String { font.variant.face.family }
    /// The weight, from 1 to 1000.
    public var weight: Double { font.variant.weight }
    /// Whether it is italic, by design or by slanting.
    public var isItalic: Bool { font.variant.isItalic }
    /// The value of each variation axis, by tag.
    public var variations: [String: Double] {
      Dictionary(font.variant.coordinates.map { ($0.tag.text, $0.value) }) { first, _ in first }
    }
    /// Whether Galley makes its glyphs bolder, slants, narrows or mirrors them, so that they are not those of its file.
    public var isSynthetic: Bool {
      font.variant.isEmboldened || font.variant.isSlanted || font.variant.isMirrored
        || font.variant.narrowing * font.variant.fittedWidth < 1
    }
    /// A copy of its OpenType file, with its index where that is a collection.
    public var file: (bytes: [UInt8], index: Int) { (Array(font.variant.face.data.bytes), font.variant.face.index) }

    /// How many glyphs it has. Their ids count from 0.
    public var glyphCount: Int { font.glyphCount }

    package func check(_ glyph: UInt16, key: String) throws {
      guard glyph >= glyphCount else { return }
      throw GalleyError(.invalidValue, key: key, "\(family) has \(glyphCount) glyphs, and so none with the id \(glyph)")
    }

    /// Whether two faces are the same.
    public static func == (a: Face, b: Face) -> Bool { a.font.variant == b.font.variant }
    /// Hashes the face and its axes.
    public func hash(into hasher: inout Hasher) { hasher.combine(font.variant) }
  }
}
