/// What one rule of a lookup needs around the glyph that it starts at.
struct SequenceRule: BitwiseCopyable {
  /// The glyphs before it, from the nearest.
  var backtrack = GlyphPattern()
  /// The other glyphs that the rule may change.
  var input = GlyphPattern()
  var lookahead = GlyphPattern()
  /// For a contextual rule, a sequence index and a lookup index for each lookup that it applies.
  var lookupRecords: FontArray?
  var ligatureGlyph: GlyphID?

  /// A rule that applies no lookup is there to stop later ones.
  var hasEffect: Bool { lookupRecords?.isEmpty != true }
  /// The length of the input and the lookahead.
  var followingCount: Int { input.count &+ lookahead.count }

  var nestedLookups: some Sequence<Int> {
    let records: FontArray = lookupRecords ?? .empty
    return stride(from: 1, to: records.count, by: 2).lazy.map { records[$0] }
  }

  /// The pattern and the place in it for the glyph that follows `index` others after the first.
  func following(_ index: Int) -> (pattern: GlyphPattern, index: Int) {
    index < input.count ? (input, index) : (lookahead, index &- input.count)
  }

  func acceptsFollowing(_ glyph: GlyphID, at index: Int) -> Bool {
    index < input.count ? input.accepts(glyph, at: index) : lookahead.accepts(glyph, at: index &- input.count)
  }

  /// `neighbour` gives the glyph at a distance from the first, or nil outside the text.
  @inline(__always)
  func matches(neighbour: (Int) -> GlyphID?) -> Bool {
    (0..<backtrack.count).allSatisfy { index in neighbour(-1 &- index).map { backtrack.accepts($0, at: index) } == true
    }
      && (0..<followingCount).allSatisfy { index in
        neighbour(1 &+ index).map { acceptsFollowing($0, at: index) } == true
      }
  }
}

/// A set of glyphs for each of some places in a row.
struct GlyphPattern: BitwiseCopyable {
  enum Meaning: BitwiseCopyable {
    case glyphs
    case classes(ClassDefinition)
    /// Offsets from this subtable.
    case coverages(FontTable)
    case anything
  }

  var values: FontArray = .empty
  var meaning: Meaning = .glyphs

  var count: Int { values.count }

  func accepts(_ glyph: GlyphID, at index: Int) -> Bool {
    switch meaning {
    case .glyphs: values[index] == glyph
    case .classes(let classes): classes.glyphClass(of: glyph) == values[index]
    case .coverages(let subtable): Coverage(subtable.advanced(by: values[index])).index(of: glyph) != nil
    case .anything: true
    }
  }

  /// The glyph at a place that takes only one.
  func onlyGlyph(at index: Int) -> GlyphID? {
    if case .glyphs = meaning { GlyphID(truncatingIfNeeded: values[index]) } else { nil }
  }
}
