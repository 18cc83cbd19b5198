import CHarfBuzz

/// What `Shaper` yields: the glyphs of a text in ems, which hold at any size.
struct ShapedText: BitwiseCopyable {
  /// All the glyphs in logical order, also where the text runs right to left.
  var glyphs: ValuesOf<ShapedGlyph>
  var stretches: ValuesOf<Stretch>
  var settings: ValuesOf<Setting>
  var pictures: ValuesOf<PictureBox>
  var lines: BufferView<IndexOf<HardLine>, ShapedLine>
  /// How many units were given to HarfBuzz.
  var harfBuzzUnitCount: Int

  func setting(of stretch: IndexOf<Stretch>) -> Setting { settings[stretches[stretch].setting] }

  var byteCount: Int {
    Arena.byteCount(glyphs) + Arena.byteCount(stretches) + Arena.byteCount(settings)
      + Arena.byteCount(pictures) + Arena.byteCount(lines)
  }

  func copy(into arena: inout Arena) -> ShapedText {
    ShapedText(
      glyphs: arena.copy(glyphs), stretches: arena.copy(stretches), settings: arena.copy(settings),
      pictures: arena.copy(pictures), lines: arena.copy(lines),
      harfBuzzUnitCount: harfBuzzUnitCount)
  }

  func checkInvariants(for analysis: Analysis) {
    #if DEBUG
      var position: Int = 0
      var glyph: IndexOf<ShapedGlyph> = .first
      for stretch in stretches {
        assert(stretch.start == position && stretch.firstGlyph == glyph)
        assert(!stretch.isOneToOne || stretch.glyphs.count == stretch.end - stretch.start)
        for own in glyphs[stretch.glyphs] {
          assert(own.position >= position && own.position < stretch.end)
          assert(own.flags.contains(.isOffset) || (own.dx == .zero && own.dy == .zero))
          position = own.position
        }
        position = stretch.end
        glyph = stretch.endGlyph
      }
      assert(position == analysis.count && glyph == glyphs.endIndex && lines.count == analysis.hardLines.count)
    #endif
  }
}

/// One glyph as shaping leaves it: its id, its cluster and its flags, with its advance and offsets in ems.
struct ShapedGlyph: BitwiseCopyable {
  /// What is known of a glyph beside its place. The lowest three bits are HarfBuzz's own.
  struct Flags: OptionSet, BitwiseCopyable {
    var rawValue: UInt16

    /// A line that starts or ends before its cluster needs shaping again.
    static var unsafeToCut: Flags { Flags(rawValue: UInt16(HB_GLYPH_FLAG_UNSAFE_TO_BREAK.rawValue)) }
    /// A tatweel may go between it and the letter before.
    static var allowsKashida: Flags { Flags(rawValue: UInt16(HB_GLYPH_FLAG_SAFE_TO_INSERT_TATWEEL.rawValue)) }
    /// The glyph is the rightmost of its cluster.
    static var endsCluster: Flags { Flags(rawValue: 1 << 6) }
    /// Its style's tracking goes after it.
    static var isTracked: Flags { Flags(rawValue: 1 << 3) }
    /// The pair table positioned the glyph, so a cut after it only takes `kerning` and `dx` away.
    static var isPaired: Flags { Flags(rawValue: 1 << 4) }
    /// The glyph may have an offset. Without this flag, `dx` and `dy` are zero.
    static var isOffset: Flags { Flags(rawValue: 1 << 5) }
    /// The glyph is a full-width mark that may give up the first half of its square or, with `hasBlankEnd`, the second.
    static var hasBlankStart: Flags { Flags(rawValue: 1 << 7) }
    static var hasBlankEnd: Flags { Flags(rawValue: 1 << 8) }
    /// The glyph has given its blank half up.
    static var isTrimmed: Flags { Flags(rawValue: 1 << 9) }
  }

  /// The blank half of a full-width mark.
  static var blank: Ems { Ems(0.5) }

  var label: GlyphLabel
  var advance: Ems
  /// The part of `advance` that the pair table added.
  var kerning: Ems = .zero
  /// Offsets from the pen, with y upwards.
  var dx: Ems = .zero
  var dy: Ems = .zero

  var cluster: Int32 { label.cluster }
  var position: Int { Int(cluster) }
  var id: GlyphID { label.id }

  var flags: Flags {
    get { label.flags }
    set { label = GlyphLabel(cluster: cluster, id: id, flags: newValue) }
  }

  var unkernedAdvance: Ems { advance - kerning }

  /// Whether both are one glyph, with the same advance and offsets.
  func looksLike(_ other: ShapedGlyph) -> Bool {
    id == other.id && advance == other.advance && dx == other.dx && dy == other.dy
  }

  var changesAtCut: Bool { flags.contains(.isPaired) && (kerning != .zero || flags.contains(.isOffset)) }

  /// The glyph where a line ends after it.
  var atCut: ShapedGlyph {
    guard changesAtCut else { return self }
    var glyph: ShapedGlyph = self
    glyph.setTrimmed(false)
    glyph = ShapedGlyph(
      cluster: cluster, advance: glyph.unkernedAdvance, id: id, flags: glyph.flags.subtracting(.isOffset))
    glyph.setTrimmed(flags.contains(.isTrimmed))
    return glyph
  }

  /// Takes the blank half of a full-width mark away, or gives it back. Any other glyph stays as it is.
  mutating func setTrimmed(_ isTrimmed: Bool) {
    guard flags.contains(.isTrimmed) != isTrimmed, !flags.isDisjoint(with: [.hasBlankStart, .hasBlankEnd]) else {
      return
    }
    let change: Ems = isTrimmed ? .zero - ShapedGlyph.blank : ShapedGlyph.blank
    flags.formSymmetricDifference(.isTrimmed)
    advance += change
    guard flags.contains(.hasBlankStart) else { return }
    dx += change
    flags.formUnion(.isOffset)
  }
}

extension ShapedGlyph {
  init(cluster: Int32, advance: Ems, dx: Ems = .zero, dy: Ems = .zero, id: GlyphID, flags: Flags = .endsCluster) {
    self.init(label: GlyphLabel(cluster: cluster, id: id, flags: flags), advance: advance, dx: dx, dy: dy)
  }
}

/// The room that a picture takes, in points before any shrinking.
struct PictureBox: BitwiseCopyable {
  var width, height: Double
  var isCentered: Bool
  var rise: Double
}

/// What shaping found out about one hard line, by which breaking and placing choose their fast paths.
struct ShapedLine: BitwiseCopyable {
  /// What makes the width of a part of the line more than the sum of some advances.
  struct Needs: OptionSet, BitwiseCopyable {
    var rawValue: UInt8

    static var tracking: Needs { Needs(rawValue: 1 << 0) }
    static var pills: Needs { Needs(rawValue: 1 << 1) }
    /// A `LineSpacer` must move the line's glyphs, for ruby, punctuation or gaps between scripts.
    static var spacing: Needs { Needs(rawValue: 1 << 2) }
  }

  var needs: Needs = []
  /// Whether the line has nothing but text, and whether it has one bidi level. Both leave its newline out.
  var hasOnlyText: Bool = true
  var hasOneLevel: Bool = true
  /// Whether any of its marks has given its blank half up to a neighbour.
  var sharesBlanks: Bool = false

  var hasTracking: Bool { needs.contains(.tracking) }
  var hasPills: Bool { needs.contains(.pills) }
  var isSpaced: Bool { needs.contains(.spacing) }
}
