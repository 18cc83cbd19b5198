import CHarfBuzz

/// Shapes text that sets off none of a font's rules but pair kerning, without calling HarfBuzz for it.
///
/// For such text HarfBuzz gives each character its nominal glyph and advance, plus an adjustment that depends on
/// the next glyph alone. Each adjustment is learnt from HarfBuzz on first sight. Whether any other rule matches
/// is checked against the font's own lookups, and if one does, the whole stretch goes to HarfBuzz.
///
/// No rule can match a part of a text unless it matches the whole, so a cut anywhere only takes one kerning away.
final class PairTable {
  /// Plans with the same key shape such text alike, so languages and scripts can share what is learnt.
  struct Key: Hashable {
    var font: Int
    var substitutions, positions: [Int]
    var isRightToLeft: Bool

    /// Nil where HarfBuzz does more to plain characters than apply the lookups.
    init?(_ plan: ShapingPlan) {
      let script: hb_script_t = plan.properties.script
      let tables: HarfBuzzFace = plan.font.variant.face.tables
      guard PairTable.scripts.contains(script), plan.isRightToLeft == (script == HB_SCRIPT_HEBREW),
        !tables.hasTable("morx"), !tables.hasTable("mort"), !tables.hasTable("kerx"), !tables.hasTable("trak"),
        tables.table(Tag(tag: "GSUB"))[0] <= 1, tables.table(Tag(tag: "GPOS"))[0] <= 1
      else { return nil }
      // HarfBuzz applies these only around a fraction slash and to jamo, and neither is a plain character.
      let masked: [hb_feature_t] = [
        Tag(tag: "frac"), Tag(tag: "numr"), Tag(tag: "dnom"), Tag(tag: "ljmo"), Tag(tag: "vjmo"), Tag(tag: "tjmo"),
      ].filter { tag in !plan.features.contains { $0.tag == tag } }.map {
        hb_feature_t(tag: $0, value: 0, start: 0, end: .max)
      }
      font = plan.font.identifier
      substitutions = plan.lookups(in: Tag(tag: "GSUB"), extra: masked)
      positions = plan.lookups(in: Tag(tag: "GPOS"), extra: masked)
      isRightToLeft = plan.isRightToLeft
      guard tables.hasTable("kern") else { return }
      // HarfBuzz turns to the old kern table, and moves both glyphs of a pair, where GPOS has no kerning. For Hebrew
      // it also does so where GPOS does not name the script.
      let unkerned: [hb_feature_t] = masked + [hb_feature_t(tag: Tag(tag: "kern"), value: 0, start: 0, end: .max)]
      if isRightToLeft || plan.lookups(in: Tag(tag: "GPOS"), extra: unkerned) == positions { return nil }
    }
  }

  /// The scripts whose shapers leave a character without marks as it is.
  private static let scripts: [hb_script_t] = [
    HB_SCRIPT_COMMON, HB_SCRIPT_LATIN, HB_SCRIPT_GREEK, HB_SCRIPT_CYRILLIC, HB_SCRIPT_ARMENIAN, HB_SCRIPT_GEORGIAN,
    HB_SCRIPT_ETHIOPIC, HB_SCRIPT_HEBREW, HB_SCRIPT_HAN, HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA, HB_SCRIPT_BOPOMOFO,
    HB_SCRIPT_HANGUL,
  ]

  struct Glyph: BitwiseCopyable {
    var advance: Int32 = 0
    /// Its part of `rules`: the kerning that it starts, and then the other rules. -1 until it is learnt.
    var firstRule: Int32 = 0
    var kerningCount: UInt16 = 0
    var ruleCount: UInt16 = 0
    /// 0 for a character that only HarfBuzz can shape.
    var id: UInt16 = 0
    /// Its row and column in `grid`, or 0 for none.
    var place: UInt8 = 0
  }

  struct Pair: BitwiseCopyable {
    enum Outcome: BitwiseCopyable {
      case plain
      /// A rule starts with this pair, and the glyphs around it decide.
      case dependsOnContext
      case needsHarfBuzz
    }

    var kerning: Int32 = 0
    var dx: Int32 = 0
    var outcome: Outcome = .plain
  }

  private let font: FontInstance
  private let subtables: [LookupSubtable]
  private let buffer: HarfBuzzBuffer
  @exclusivity(unchecked) private var glyphs = ScalarTable(absent: Glyph(firstRule: -1))
  /// The kerning of plain pairs of the first characters seen, which in an alphabet are nearly all pairs.
  @exclusivity(unchecked) private var grid = [Int16](
    repeating: PairTable.notInGrid, count: PairTable.gridSide * PairTable.gridSide)
  private var kerningByRecords: [[Int]: (kerning: Int32, dx: Int32)] = [:]
  private var placeCount: Int = 1
  private static var gridSide: Int { 160 }
  private static var notInGrid: Int16 { .min }
  @exclusivity(unchecked) private var pairs = IntegerTable<Pair>(capacity: 256)
  @exclusivity(unchecked) private var rules: [LookupSubtable] = []

  /// Nil where the font has a rule that cannot be read.
  init?(_ key: Key, font: FontInstance, buffer: HarfBuzzBuffer) {
    self.font = font
    self.buffer = buffer
    subtables =
      LookupSubtable.all(key.substitutions, in: .substitutions, of: font)
      + LookupSubtable.all(key.positions, in: .positions, of: font)
    if subtables.contains(where: { $0.kind == .unknown }) { return nil }
  }

  var byteCount: Int {
    glyphs.byteCount + 2 * grid.count + 80 * kerningByRecords.count + pairs.byteCount
      + (rules.capacity + subtables.count)
      * MemoryLayout<LookupSubtable>.stride
  }

  /// Gives `emit` each character's glyph, advance, kerning and offset in ems. Returns false, having given it only
  /// some, if the stretch needs HarfBuzz.
  @inline(__always)
  func shape(
    _ characters: [CharacterProperties], range: Range<Int>, plan: ShapingPlan,
    emit: (_ position: Int, _ id: UInt16, _ advance: Fixed, _ kerning: Fixed, _ dx: Fixed) -> Void
  ) -> Bool {
    var glyph: Glyph = self.glyph(for: characters[range.lowerBound], plan: plan)
    for position in range {
      guard glyph.id != 0 else { return false }
      let next: Glyph =
        position &+ 1 == range.upperBound ? Glyph() : self.glyph(for: characters[position &+ 1], plan: plan)
      var pair = Pair(kerning: Int32(grid[Int(glyph.place) &* PairTable.gridSide &+ Int(next.place)]))
      if pair.kerning == PairTable.notInGrid {
        pair =
          glyph.kerningCount | glyph.ruleCount == 0 && glyph.place == 0
          ? Pair() : self.pair(glyph, next, at: position, in: range, of: characters, plan: plan)
        guard pair.outcome == .plain else { return false }
      }
      emit(position, glyph.id, Int(glyph.advance), Int(pair.kerning), Int(pair.dx))
      glyph = next
    }
    return true
  }

  /// The pair at `position`, whose outcome is plain unless the stretch needs HarfBuzz.
  @inline(never)
  private func pair(
    _ glyph: Glyph, _ next: Glyph, at position: Int, in range: Range<Int>, of characters: [CharacterProperties],
    plan: ShapingPlan
  ) -> Pair {
    // Keyed by character, since the pair is learnt by shaping characters. U+0000 stands for the end.
    let (first, second): (UInt32, UInt32) = (
      characters[position].scalar, next.id == 0 ? 0 : characters[position + 1].scalar
    )
    var pair = Pair()
    if glyph.kerningCount | glyph.ruleCount != 0 {
      pair = pairs[UInt64(first) << 32 | UInt64(second)] ?? learnPair((first, glyph), (second, next), plan: plan)
    }
    if pair.outcome == .plain, pair.dx == 0, glyph.place != 0, next.place != 0,
      let kerning = Int16(exactly: pair.kerning)
    {
      grid[Int(glyph.place) * PairTable.gridSide + Int(next.place)] = kerning
    }
    if pair.outcome == .dependsOnContext && !hasMatch(glyph, at: position, in: range, of: characters, plan: plan) {
      pair.outcome = .plain
    }
    return pair
  }

  @inline(__always)
  private func glyph(for character: CharacterProperties, plan: ShapingPlan) -> Glyph {
    let known: Glyph = glyphs[character.scalar]
    return known.firstRule >= 0 ? known : learnGlyph(for: character, isRightToLeft: plan.isRightToLeft)
  }

  @inline(never)
  private func learnGlyph(for character: CharacterProperties, isRightToLeft: Bool) -> Glyph {
    var glyph = Glyph()
    defer { glyphs.set(glyph, for: character.scalar) }
    guard character.scalar <= 0xFFFF, character.scalar != 0x2044,
      !character.has([.affectsClusters, .mark, .ignorable, .control]), !(isRightToLeft && character.has(.mirrored)),
      let id = font.glyph(for: character.scalar), id <= 0xFFFF,
      hb_ot_layout_get_glyph_class(hb_font_get_face(font.pointer), id) != HB_OT_LAYOUT_GLYPH_CLASS_MARK
    else { return glyph }
    let first: Int = rules.count
    var kerningCount: Int = 0
    for index in subtables.indices where subtables[index].covers(Int(id)) {
      guard subtables[index].kind != .unconditional, rules.count - first < UInt16.max else {
        rules.removeLast(rules.count - first)
        return glyph
      }
      rules.insert(subtables[index], at: subtables[index].kind == .kerning ? first + kerningCount : rules.count)
      if subtables[index].kind == .kerning { kerningCount += 1 }
    }
    glyph = Glyph(
      advance: Int32(clamping: font.advance(of: id)), firstRule: Int32(first), kerningCount: UInt16(kerningCount),
      ruleCount: UInt16(rules.count - first - kerningCount), id: UInt16(id))
    if placeCount < PairTable.gridSide && (rules.count > first || character.scalar < 0x3000) {
      glyph.place = UInt8(placeCount)
      placeCount += 1
    }
    return glyph
  }

  private func kerning(of glyph: Glyph) -> ArraySlice<LookupSubtable> {
    rules[Int(glyph.firstRule)...].prefix(Int(glyph.kerningCount))
  }

  private func otherRules(of glyph: Glyph) -> ArraySlice<LookupSubtable> {
    rules[(Int(glyph.firstRule) + Int(glyph.kerningCount))...].prefix(Int(glyph.ruleCount))
  }

  @inline(never)
  private func learnPair(
    _ first: (scalar: UInt32, glyph: Glyph), _ second: (scalar: UInt32, glyph: Glyph), plan: ShapingPlan
  )
    -> Pair
  {
    var pair = Pair()
    defer { pairs.insert(pair, for: UInt64(first.scalar) << 32 | UInt64(second.scalar)) }
    let (a, b): (Int, Int) = (Int(first.glyph.id), Int(second.glyph.id))
    let mayMatch: Bool = otherRules(of: first.glyph).contains { rule in
      rule.matches(a) { $0 != 1 ? .anything : b == 0 ? .nothing : .glyph(b) }
    }
    if mayMatch { pair.outcome = .dependsOnContext }
    guard b != 0 else { return pair }
    // Pairs of the same classes meet the same records, so one of them teaches the rest.
    var (records, isKerned): ([Int], Bool) = ([], false)
    for subtable in kerning(of: first.glyph) {
      guard let record = subtable.kerningRecord(a, b) else { continue }
      // Subtables may share a record and still read it as different values.
      records.append(subtable.number)
      records.append(record.address)
      isKerned = isKerned || !record.isZero
    }
    guard isKerned else { return pair }
    if let known = kerningByRecords[records] {
      (pair.kerning, pair.dx) = known
      return pair
    }

    // What another rule does to this pair is no kerning, and must not be taught to its classes.
    let isAlone: Bool =
      !otherRules(of: first.glyph).contains { $0.matches(a) { $0 == 1 ? .glyph(b) : .nothing } }
      && !otherRules(of: second.glyph).contains { $0.matches(b) { $0 == -1 ? .glyph(a) : .nothing } }
    guard isAlone else {
      pair.outcome = .needsHarfBuzz
      return pair
    }
    var shaped: [RawGlyph] = []
    buffer.shape(
      [UInt16(first.scalar), UInt16(second.scalar)], range: 0..<2, context: 0..<2, plan: plan, into: &shaped)
    guard shaped.count == 2, shaped[0].id == a, shaped[0].dy == 0, shaped[1].id == b,
      shaped[1].advance == second.glyph.advance, shaped[1].dx == 0, shaped[1].dy == 0
    else {
      pair.outcome = .needsHarfBuzz
      return pair
    }
    (pair.kerning, pair.dx) = (shaped[0].advance &- first.glyph.advance, shaped[0].dx)
    kerningByRecords[records] = (pair.kerning, pair.dx)
    return pair
  }

  @inline(never)
  private func hasMatch(
    _ glyph: Glyph, at position: Int, in range: Range<Int>, of characters: [CharacterProperties], plan: ShapingPlan
  ) -> Bool {
    otherRules(of: glyph).contains { rule in
      rule.matches(Int(glyph.id)) { distance in
        range.contains(position + distance)
          ? .glyph(Int(self.glyph(for: characters[position + distance], plan: plan).id)) : .nothing
      }
    }
  }
}
