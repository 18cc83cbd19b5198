/// Shapes text without HarfBuzz, as far as it sets off none of a font's rules but pair kerning.
///
/// For such text HarfBuzz gives each character its nominal glyph and advance, plus an adjustment that depends on
/// the next glyph alone. Where another rule of the font matches, a window around it is left to HarfBuzz.
///
/// No rule can match a part of a text unless it matches the whole, so a cut outside those windows only takes one
/// kerning away.
final class PairTable {
  /// How much of a text the table has shaped.
  enum Fit {
    case whole, outsideWindows, none
  }

  /// What the loop over a text reads of a character.
  private struct Glyph: BitwiseCopyable {
    var advance: Ems = .zero
    var id: GlyphID = 0
    var row: PairGrid.Row = .none
    var column: PairGrid.Column = .none

    /// HarfBuzz does more to its character than look it up.
    static var foreign: Glyph { Glyph(advance: Ems(raw: -1)) }

    var isKnown: Bool { id != 0 || advance != .zero }
    var isForeign: Bool { id == 0 }

    func shaped(at position: Int, kerning: KerningLearner.Kerning) -> ShapedGlyph {
      ShapedGlyph(
        cluster: Int32(truncatingIfNeeded: position), advance: advance + Ems(raw: Int32(kerning.advance)),
        dx: kerning.dx,
        id: id, kerning: kerning.advance,
        flags: kerning.dx == .zero ? [.endsCluster, .isPaired] : [.endsCluster, .isPaired, .isOffset])
    }
  }

  private typealias Rule = IndexOf<RuleTrees.Link>

  private struct Pair: BitwiseCopyable {
    var kerning = KerningLearner.Kerning()
    /// The rules that start with this pair, which the glyphs around it decide on.
    var firstRule: IndexOf<Rule> = .first
    var endRule: IndexOf<Rule> = .first
  }

  /// A pair that starts more is left to HarfBuzz.
  private static var mostRules: Int { 512 }

  private let plan: ShapingPlan
  private let face: HarfBuzzFace
  private let characters: CharacterTable
  private let index: RuleIndex
  @exclusivity(unchecked) private var learner: KerningLearner
  private let finder: WindowFinder
  @exclusivity(unchecked) private var glyphs = ScalarTable(absent: Glyph())
  @exclusivity(unchecked) private var grid = PairGrid()
  /// The pairs that the grid cannot hold.
  @exclusivity(unchecked) private var pairs = IntegerTable<Pair>()
  @exclusivity(unchecked) private var rules = RowBuffer<Rule>()
  /// Where the text in hand has a pair that needs its rules tried, and then where one matches.
  @exclusivity(unchecked) private var candidates = Buffer<Int, (position: Int, pair: Pair)>()
  @exclusivity(unchecked) private var matches = Buffer<Int, Int>()

  /// `subtables` are all that the plan applies, and `finder` follows the same.
  init(plan: ShapingPlan, subtables: [LookupSubtable], finder: WindowFinder, characters: CharacterTable) {
    self.plan = plan
    face = plan.font.variant.face.tables
    self.characters = characters
    self.finder = finder
    index = finder.index
    learner = KerningLearner(subtables, plan: plan)
  }

  var byteCount: Int {
    glyphs.byteCount + grid.byteCount + pairs.byteCount + rules.byteCount + candidates.byteCount + matches.byteCount
      + learner.byteCount
  }

  /// Those of the last text, where it was shaped outside them.
  var windows: Rows<Window> { finder.windows }

  /// Gives each unit a glyph, unless the text is not for this table at all.
  @inline(__always)
  func shape(_ text: PerUnit<UInt16>, into shaped: BufferWriter<IndexOf<ShapedGlyph>, ShapedGlyph>) -> Fit {
    candidates.removeAll()
    var position: Int = text.startIndex
    while true {
      position = PairTable.shapeByGrid(text, from: position, into: shaped, glyphs: glyphs.reader, grid: grid.reader)
      guard position < text.endIndex else { break }
      guard let kerning = kerning(at: position, in: text) else { return .none }
      let place: IndexOf<ShapedGlyph> = shaped.view.startIndex.advanced(by: position &- text.startIndex)
      shaped[place] = glyphs.reader[text[position]].shaped(at: position, kerning: kerning)
      position &+= 1
    }
    return candidates.isEmpty ? .whole : fit(of: NominalGlyphs(shaped.view, from: text.startIndex))
  }

  /// Returns the position of the first pair from `start` on that the grid does not have, or the end.
  @inline(never)
  private static func shapeByGrid(
    _ text: PerUnit<UInt16>, from start: Int, into shaped: BufferWriter<IndexOf<ShapedGlyph>, ShapedGlyph>,
    glyphs: ScalarTable<Glyph>.Reader, grid: PairGrid.Reader
  ) -> Int {
    guard start < text.endIndex else { return start }
    var position: Int = start
    var output: BufferCursor<ShapedGlyph> = shaped.cursor(
      at: shaped.view.startIndex.advanced(by: start &- text.startIndex))
    var glyph: Glyph = glyphs[text[start]]
    for unit in text.rows(from: start &+ 1, count: text.endIndex &- start &- 1) {
      let next: Glyph = glyphs[unit]
      guard let kerning = grid[glyph.row, next.column] else { return position }
      output.write(glyph.shaped(at: position, kerning: KerningLearner.Kerning(advance: kerning)))
      position &+= 1
      glyph = next
    }
    guard let kerning = grid[glyph.row, .end] else { return position }
    output.write(glyph.shaped(at: position, kerning: KerningLearner.Kerning(advance: kerning)))
    return text.endIndex
  }

  @inline(never)
  private func fit(of text: NominalGlyphs) -> Fit {
    matches.removeAll()
    for (position, pair) in candidates.view {
      let isMatched: Bool = rules.view[pair.firstRule..<pair.endRule].contains { rule in
        index.trees[rule].matches { text[position + $0] }
      }
      if isMatched || !pair.kerning.isKnown { matches.append(position) }
    }
    return matches.isEmpty ? .whole : finder.findWindows(around: matches.view, in: text) ? .outsideWindows : .none
  }

  /// Nil where a character is not for this table.
  @inline(never)
  private func kerning(at position: Int, in text: PerUnit<UInt16>) -> KerningLearner.Kerning? {
    let first: Glyph = glyph(for: text[position])
    let second: Glyph? = position < text.lastIndex ? glyph(for: text[position + 1]) : nil
    guard !first.isForeign, second?.isForeign != true else { return nil }
    guard first.row != .inert else { return KerningLearner.Kerning() }
    // Keyed by character, since a pair is learnt by shaping characters. U+0000 stands for the end.
    let units: (UInt16, UInt16) = (text[position], second == nil ? 0 : text[position + 1])
    let key: UInt64 = UInt64(units.0) << 16 | UInt64(units.1)
    let known: Pair? = pairs[key]
    let pair: Pair = known ?? learnPair(first, second, units: units)
    let isPlain: Bool = pair.firstRule == pair.endRule && pair.kerning.isKnown
    if !isPlain { candidates.append((position, pair)) }
    guard known == nil else { return pair.kerning }
    let isInGrid: Bool =
      isPlain && pair.kerning.dx == .zero && grid.set(pair.kerning.advance, first.row, second?.column ?? .end)
    if !isInGrid { pairs.insert(pair, for: key) }
    return pair.kerning
  }

  @inline(__always)
  private func glyph(for unit: UInt16) -> Glyph {
    if !glyphs.reader[unit].isKnown { glyphs.set(learnGlyph(for: UInt32(unit)), for: UInt32(unit)) }
    return glyphs.reader[unit]
  }

  @inline(never)
  private func learnGlyph(for scalar: UInt32) -> Glyph {
    guard Unicode.Scalar(scalar) != nil, scalar != .fractionSlash else { return .foreign }
    let character: CharacterProperties = characters.properties(of: scalar)
    guard !character.has([.affectsClusters, .mark, .ignorable, .control]),
      !(plan.isRightToLeft && character.has(.mirrored)),
      let nominal = plan.font.glyph(for: scalar), let id = GlyphID(exactly: nominal), !face.isMark(id),
      index.summary(of: id).isComplete
    else { return .foreign }
    var glyph = Glyph(advance: plan.font.advance(of: nominal), id: id)
    let isInert: Bool = !learner.learnRows(of: id) && index.summary(of: id).tree == nil
    glyph.row = isInert ? .inert : grid.makeRow()
    // The ideographs would take every column.
    if !isInert || scalar < .ideographicSpace { glyph.column = grid.makeColumn() }
    return glyph
  }

  private func learnPair(_ first: Glyph, _ second: Glyph?, units: (UInt16, UInt16)) -> Pair {
    var pair = Pair(firstRule: rules.endIndex)
    index.forEachRule(of: first.id, before: second?.id) { rules.append($0) }
    guard pair.firstRule.distance(to: rules.endIndex) <= PairTable.mostRules else {
      rules.remove(from: pair.firstRule)
      return Pair(kerning: KerningLearner.Kerning(isKnown: false))
    }
    pair.endRule = rules.endIndex
    guard let second else { return pair }
    pair.kerning = learner.kerning(first.id, second.id) {
      // What another rule does to this pair is no kerning. That rule also matches in any text, so a window has the pair.
      let isAlone: Bool =
        !index.hasEffect(on: first.id) { $0 == 1 ? second.id : nil }
        && !index.hasEffect(on: second.id) { $0 == -1 ? first.id : nil }
      return isAlone
        ? KerningLearner.Sample(units: units, ids: (first.id, second.id), advances: (first.advance, second.advance))
        : nil
    }
    return pair
  }
}

/// The glyphs that the character map gives a stretch, by the positions of their units.
struct NominalGlyphs {
  private let glyphs: Rows<ShapedGlyph>
  let positions: Range<Int>

  init(_ glyphs: Rows<ShapedGlyph>, from start: Int) {
    self.glyphs = glyphs
    positions = start..<start + glyphs.count
  }

  /// Nil outside the stretch.
  subscript(position: Int) -> GlyphID? {
    positions.contains(position) ? glyphs[glyphs.startIndex.advanced(by: position &- positions.lowerBound)].id : nil
  }
}
