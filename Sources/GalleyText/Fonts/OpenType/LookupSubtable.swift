/// One subtable of a font's GSUB or GPOS. It is read to learn where a rule could apply, never to apply it.
struct LookupSubtable: BitwiseCopyable {
  enum Kind: BitwiseCopyable {
    case singleSubstitution, multipleSubstitution, alternateSubstitution, ligatureSubstitution, reverseChain
    case context, chainedContext
    case singleAdjustment, pairAdjustment, attachment
    /// A subtable of a type or format that OpenType 1.9 does not have, which a later HarfBuzz might apply to any glyph.
    case unknown

    /// Creates the kind for a lookup's type, or returns nil for an extension, whose subtable names the real type.
    fileprivate init?(lookupType: Int, in table: LayoutTable.Kind) {
      switch (table, lookupType) {
      case (.substitutions, 1): self = .singleSubstitution
      case (.substitutions, 2): self = .multipleSubstitution
      case (.substitutions, 3): self = .alternateSubstitution
      case (.substitutions, 4): self = .ligatureSubstitution
      case (.substitutions, 5), (.positions, 7): self = .context
      case (.substitutions, 6), (.positions, 8): self = .chainedContext
      case (.substitutions, 7), (.positions, 9): return nil
      case (.substitutions, 8): self = .reverseChain
      case (.positions, 1): self = .singleAdjustment
      case (.positions, 2): self = .pairAdjustment
      case (.positions, 3...6): self = .attachment
      default: self = .unknown
      }
    }

    fileprivate var formatCount: Int {
      switch self {
      case .context, .chainedContext: 3
      case .singleSubstitution, .singleAdjustment, .pairAdjustment: 2
      default: 1
      }
    }
  }

  let kind: Kind
  /// Whether what it does to a glyph can depend on text at any distance. A random alternate depends on all before it.
  let isUnbounded: Bool
  let skipsMarks: Bool
  private let table: FontTable
  private let coverage: Coverage
  /// Bounds outside which the subtable covers no glyph.
  let bounds: GlyphBounds

  init(_ subtable: FontTable, of lookup: Lookup, in parent: LayoutTable.Kind) {
    let own: Kind? = Kind(lookupType: lookup.lookupType, in: parent)
    let extensionLookupType: Int = subtable[2]
    let extensionOffset: Int = subtable.uint32(4)
    let kind: Kind = own ?? Kind(lookupType: extensionLookupType, in: parent) ?? .unknown
    table = own == nil ? subtable.advanced(by: extensionOffset) : subtable

    let format: Int = table[0]
    let backtrackGlyphCount: Int = table[2]
    switch (kind, format) {
    case (.context, 3): coverage = Coverage(table.table(at: 6))
    case (.chainedContext, 3): coverage = Coverage(table.table(at: 6 + 2 * backtrackGlyphCount))
    default: coverage = Coverage(table.table(at: 2))
    }
    bounds = coverage.bounds
    self.kind = format > kind.formatCount || coverage.format > 2 ? .unknown : kind
    isUnbounded = lookup.skipsLetters || kind == .alternateSubstitution
    skipsMarks = lookup.skipsMarks
  }

  private var format: Int { table[0] }
  var isContextual: Bool { kind == .context || kind == .chainedContext }

  /// This subtable, if it is pair positioning that moves only the first glyph. A value for the second would make
  /// HarfBuzz skip that glyph as the first of the next pair.
  var kerning: PairAdjustment? {
    kind == .pairAdjustment && !isUnbounded && !PairAdjustment(table).movesSecondGlyph ? PairAdjustment(table) : nil
  }

  func coverageIndex(of glyph: GlyphID) -> Int? { bounds.contains(glyph) ? coverage.index(of: glyph) : nil }

  /// Gives the first and last glyph of some ranges, which together hold all that it covers.
  func forEachCoveredRange(_ body: (Int, Int) -> Void) {
    let longestRoughRange: Int = 2_048
    let (first, last): (Int, Int) = (Int(bounds.lowest), Int(bounds.highest))
    if last - first <= longestRoughRange { body(first, last) } else { coverage.forEachRange(body) }
  }

  /// The rules that start at a glyph that it covers.
  func rules(startingAt glyph: GlyphID, coverageIndex: Int) -> RuleSet {
    guard !isUnbounded else { return RuleSet(table: table, layout: .unconditional(takesNext: false)) }
    return ruleSet(format == 2 ? inputClasses.glyphClass(of: glyph) : coverageIndex)
  }

  /// Gives each rule of a contextual subtable. It stops where the `steps` that it may take run out.
  @inline(__always)
  func forEachContextualRule(steps: inout Int, _ body: (SequenceRule) -> Void) {
    guard isContextual else { return }
    for index in 0..<(format == 3 ? 1 : table[ruleSetCountOffset]) {
      let rules: RuleSet = ruleSet(index)
      for place in rules.indices {
        let rule: SequenceRule = rules.rule(at: place)
        steps -= 1 + (rule.lookupRecords?.count ?? 0)
        guard steps > 0 else { return }
        body(rule)
      }
    }
  }

  /// Whether it replaces some glyph by none at all.
  var deletesGlyphs: Bool {
    kind == .multipleSubstitution && (0..<table[4]).contains { table.table($0, countedAt: 4)[0] == 0 }
  }

  /// Gives what it puts in the place of one glyph that it covers, ligatures aside.
  func forEachSubstitute(for glyph: GlyphID, coverageIndex: Int, _ body: (GlyphID) -> Void) {
    switch kind {
    case .singleSubstitution where format == 1:
      let deltaGlyphID = GlyphID(table[4])
      body(glyph &+ deltaGlyphID)
    case .singleSubstitution:
      body(GlyphID(table.array(countedAt: 4)[coverageIndex]))
    case .multipleSubstitution:
      for substitute in table.table(coverageIndex, countedAt: 4).array(countedAt: 0) { body(GlyphID(substitute)) }
    case .reverseChain:
      body(GlyphID(ruleSet(0)[0].lookahead.values.following.array(countedAt: 0)[coverageIndex]))
    default:
      break
    }
  }

  /// The classes of the input, the backtrack and the lookahead, for format 2 of a contextual subtable.
  private var inputClasses: ClassDefinition { ClassDefinition(table.table(at: kind == .chainedContext ? 6 : 4)) }
  private var backtrackClasses: ClassDefinition { ClassDefinition(table.table(at: 4)) }
  private var lookaheadClasses: ClassDefinition { ClassDefinition(table.table(at: 8)) }
  private var ruleSetCountOffset: Int { format == 1 ? 4 : kind == .context ? 6 : 10 }

  /// Returns the rules for one first glyph. `index` is the glyph's index in the coverage or, for format 2, its class.
  private func ruleSet(_ index: Int) -> RuleSet {
    func listed(_ layout: RuleSet.Layout) -> RuleSet {
      RuleSet(table: table.table(index, countedAt: ruleSetCountOffset), layout: layout)
    }
    return switch (kind, format) {
    case (.ligatureSubstitution, 1): listed(.ligatures)
    case (.context, 1): listed(.sequences(.glyphs))
    case (.context, 2): listed(.sequences(.classes(inputClasses)))
    case (.context, 3): RuleSet(table: table, layout: .coverageSequence)
    case (.chainedContext, 1): listed(.chains(backtrack: .glyphs, input: .glyphs, lookahead: .glyphs))
    case (.chainedContext, 2):
      listed(
        .chains(
          backtrack: .classes(backtrackClasses), input: .classes(inputClasses), lookahead: .classes(lookaheadClasses)))
    case (.chainedContext, 3): RuleSet(table: table, layout: .coverageChain)
    case (.reverseChain, 1): RuleSet(table: table, layout: .reverseChain)
    default: RuleSet(table: table, layout: .unconditional(takesNext: kind == .pairAdjustment))
    }
  }
}
