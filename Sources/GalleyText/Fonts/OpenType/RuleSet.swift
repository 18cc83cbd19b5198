/// The rules of one subtable that start at one glyph.
struct RuleSet: RandomAccessCollection, BitwiseCopyable {
  enum Layout: BitwiseCopyable {
    /// One rule that changes its glyph wherever it stands, and with `takesNext` the next glyph too.
    case unconditional(takesNext: Bool)
    /// A LigatureSet.
    case ligatures
    /// A SequenceRuleSet or ClassSequenceRuleSet.
    case sequences(GlyphPattern.Meaning)
    /// A ChainedSequenceRuleSet or ChainedClassSequenceRuleSet.
    case chains(backtrack: GlyphPattern.Meaning, input: GlyphPattern.Meaning, lookahead: GlyphPattern.Meaning)
    /// These three are whole subtables of one rule, with a Coverage table for each place.
    case coverageSequence, coverageChain, reverseChain
  }

  let table: FontTable
  let layout: Layout

  /// False where it is certain that no rule looks at another glyph.
  var looksAround: Bool { if case .unconditional(takesNext: false) = layout { false } else { true } }

  var startIndex: Int { 0 }

  var endIndex: Int {
    switch layout {
    case .ligatures, .sequences, .chains: table[0]
    case .unconditional, .coverageSequence, .coverageChain, .reverseChain: 1
    }
  }

  subscript(index: Int) -> SequenceRule { rule(at: index) }

  /// Returns the rule at `index`, as the subscript does, for a caller that reads only a part of it.
  @inline(__always)
  func rule(at index: Int) -> SequenceRule {
    let coverages: GlyphPattern.Meaning = .coverages(table)
    switch layout {
    case .unconditional(let takesNext):
      return SequenceRule(input: GlyphPattern(values: table.array(at: 0, count: takesNext ? 1 : 0), meaning: .anything))
    case .ligatures:
      let ligature: FontTable = table.table(index, countedAt: 0)
      let componentCount: Int = ligature[2]
      return SequenceRule(
        input: GlyphPattern(values: ligature.array(at: 4, count: componentCount - 1)),
        ligatureGlyph: GlyphID(ligature[0]))
    case .sequences(let meaning):
      return RuleSet.sequence(table.table(index, countedAt: 0), listsFirst: false, meaning: meaning)
    case .coverageSequence:
      return RuleSet.sequence(table.advanced(by: 2), listsFirst: true, meaning: coverages)
    case .chains(let backtrack, let input, let lookahead):
      return RuleSet.chain(table.table(index, countedAt: 0), listsFirst: false, meanings: (backtrack, input, lookahead))
    case .coverageChain:
      return RuleSet.chain(table.advanced(by: 2), listsFirst: true, meanings: (coverages, coverages, coverages))
    case .reverseChain:
      let backtrack: FontArray = table.array(countedAt: 4)
      return SequenceRule(
        backtrack: GlyphPattern(values: backtrack, meaning: coverages),
        lookahead: GlyphPattern(values: backtrack.following.array(countedAt: 0), meaning: coverages))
    }
  }

  /// Reads a rule of a contextual subtable. `listsFirst` is for format 3, which alone lists the first glyph of its
  /// input.
  private static func sequence(_ rule: FontTable, listsFirst: Bool, meaning: GlyphPattern.Meaning) -> SequenceRule {
    let glyphCount: Int = rule[0]
    let seqLookupCount: Int = rule[2]
    let input: FontArray = rule.array(at: listsFirst ? 6 : 4, count: glyphCount - 1)
    return SequenceRule(
      input: GlyphPattern(values: input, meaning: meaning),
      lookupRecords: input.following.array(at: 0, count: 2 * seqLookupCount))
  }

  private static func chain(
    _ rule: FontTable, listsFirst: Bool,
    meanings: (backtrack: GlyphPattern.Meaning, input: GlyphPattern.Meaning, lookahead: GlyphPattern.Meaning)
  ) -> SequenceRule {
    let backtrack: FontArray = rule.array(countedAt: 0)
    let inputGlyphCount: Int = backtrack.following[0]
    let input: FontArray = backtrack.following.array(at: listsFirst ? 4 : 2, count: inputGlyphCount - 1)
    let lookahead: FontArray = input.following.array(countedAt: 0)
    let seqLookupCount: Int = lookahead.following[0]
    return SequenceRule(
      backtrack: GlyphPattern(values: backtrack, meaning: meanings.backtrack),
      input: GlyphPattern(values: input, meaning: meanings.input),
      lookahead: GlyphPattern(values: lookahead, meaning: meanings.lookahead),
      lookupRecords: lookahead.following.array(at: 2, count: 2 * seqLookupCount))
  }
}
