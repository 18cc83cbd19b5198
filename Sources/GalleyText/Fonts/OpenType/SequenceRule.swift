/// What one rule of a lookup needs around the glyph that it starts at.
struct SequenceRule: BitwiseCopyable {
  /// The glyphs before the first, from the nearest.
  var backtrack = GlyphPattern()
  /// The other glyphs that the rule may change.
  var input = GlyphPattern()
  var lookahead = GlyphPattern()
  /// For a contextual rule, a sequence index and a lookup index for each lookup that it applies.
  var lookupRecords: FontArray?
  var ligatureGlyph: GlyphID?

  /// Whether the rule does anything. A contextual rule that applies no lookup is there only to stop later ones.
  var hasEffect: Bool { lookupRecords?.isEmpty != true }
  /// The length of the input and the lookahead.
  var followingCount: Int { input.count &+ lookahead.count }

  var nestedLookups: some Sequence<Int> {
    let records: FontArray = lookupRecords ?? .empty
    return stride(from: 1, to: records.count, by: 2).lazy.map { records[$0] }
  }

  /// The glyphs that the rule accepts `index + 1` places after its first glyph.
  func following(_ index: Int) -> GlyphSet {
    index < input.count ? input.set(at: index) : lookahead.set(at: index &- input.count)
  }
}

/// A set of glyphs for each of some consecutive places.
struct GlyphPattern: BitwiseCopyable {
  enum Meaning: BitwiseCopyable {
    case glyphs
    case classes(ClassDefinition)
    /// Each value is the offset of a Coverage table from this subtable.
    case coverages(FontTable)
    case anything
  }

  var values: FontArray = .empty
  var meaning: Meaning = .glyphs

  var count: Int { values.count }

  /// The glyphs that it takes at one place.
  func set(at index: Int) -> GlyphSet {
    switch meaning {
    case .glyphs: .one(GlyphID(truncatingIfNeeded: values[index]))
    case .classes(let classes): .ofClass(classes, values[index])
    case .coverages(let subtable): .covered(subtable.advanced(by: values[index]))
    case .anything: .all
    }
  }
}
