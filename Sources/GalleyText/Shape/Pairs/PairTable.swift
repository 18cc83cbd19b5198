/// Shapes a stretch without calling HarfBuzz, wherever it sets off none of the font's rules but pair kerning.
///
/// For such text HarfBuzz gives each character its nominal glyph, from the character map, and that glyph's advance,
/// plus an adjustment that depends on the next glyph alone. The table does the same: `PairRules` says which kerning
/// records a pair meets, and `Kernings` has learnt from HarfBuzz how far those move it.
///
/// The result is exact because the font's other rules are all matched against the text too. Where one matches,
/// `WindowFinder` finds a window around it, and `WindowSplicer` puts HarfBuzz's glyphs there. A stretch with any
/// character that is not plain, such as a mark, is left to HarfBuzz whole.
///
/// No rule can match a part of a text unless it matches the whole, so a cut outside those windows only takes one
/// kerning away, and the line need not be shaped again.
final class PairTable {
  /// How much of a text the table has shaped.
  enum Fit {
    case whole, outsideWindows, none
  }

  /// What the inner loop needs of one character: its advance, its nominal glyph and that glyph's place in the grid.
  private struct Glyph: BitwiseCopyable {
    var advance: Ems = .zero
    var place = PairRules.Glyph()

    /// Stands for a character that the table cannot shape, as when HarfBuzz does more to it than look it up.
    static var foreign: Glyph { Glyph(advance: Ems(raw: -1)) }

    var isKnown: Bool { place.id != 0 || advance != .zero }
    var isForeign: Bool { place.id == 0 }

    /// Returns this glyph with its kerning applied. `label` gives its cluster and its flags.
    func shaped(as label: GlyphLabel, kerning: Ems, dx: Ems = .zero) -> ShapedGlyph {
      ShapedGlyph(label: label.naming(place.id), advance: advance + kerning, kerning: kerning, dx: dx)
    }
  }

  private let plan: ShapingPlan
  private let characters: CharacterTable
  private let characterMap: CharacterMap
  private let rules: PairRules
  private var kernings: Kernings
  private var glyphs = ScalarTable(absent: Glyph())
  /// The pairs of the text in hand that start rules, or that are left to HarfBuzz, each with its position.
  private var candidates = Buffer<Int, (position: Int, pair: PairRules.Pair)>()
  /// The positions of the candidates that need a window: a rule matches there, or the kerning is not known.
  private var matches = Buffer<Int, Int>()

  /// Creates an empty table. `rules` must be those of the lookups that `plan` applies.
  init(
    plan: ShapingPlan, rules: PairRules, characters: CharacterTable, characterMap: CharacterMap, buffer: HarfBuzzBuffer
  ) {
    self.plan = plan
    self.characters = characters
    self.characterMap = characterMap
    self.rules = rules
    kernings = Kernings(plan: plan, buffer: buffer)
  }

  var byteCount: Int { glyphs.byteCount + kernings.byteCount + candidates.byteCount + matches.byteCount }

  /// The windows that HarfBuzz must still shape. They are valid only after `shape` has returned `outsideWindows`.
  var windows: ValuesOf<Window> { rules.finder.windows }

  /// Writes one glyph for each unit of `text`, and returns how much of the text those glyphs are right for. After
  /// `none` they are of no use.
  @inline(__always)
  func shape(_ text: PerUnit<UInt16>, into shaped: BufferWriter<IndexOf<ShapedGlyph>, ShapedGlyph>) -> Fit {
    candidates.removeAll()
    var output: BufferCursor<ShapedGlyph> = shaped.cursor
    var position: Int = text.startIndex
    kernings.makeRoom(for: rules.records.samples.count)
    while position < text.endIndex {
      position = shapeByGrid(text, from: position, into: &output)
      guard position < text.endIndex else { break }
      guard shapeOne(at: position, in: text, into: &output) else { return .none }
      position &+= 1
    }
    return candidates.isEmpty ? .whole : fit(of: NominalGlyphs(shaped.view, from: text.startIndex))
  }

  /// The inner loop: writes glyphs from `start` on, for as long as the grid and the learnt kernings answer for each
  /// pair. Returns the position of the first unit that it did not shape, or the end of the text.
  @inline(never)
  private func shapeByGrid(_ text: PerUnit<UInt16>, from start: Int, into shaped: inout BufferCursor<ShapedGlyph>)
    -> Int
  {
    let glyphs: ScalarTable<Glyph>.Reader = glyphs.reader
    let grid: PairGrid.Reader = rules.grid.reader
    let kernings: Kernings.Reader = kernings.reader
    var output: BufferCursor<ShapedGlyph> = shaped
    defer { shaped = output }
    var label: GlyphLabel = PairTable.label(at: start)
    var glyph: Borrowed<Glyph> = glyphs.borrow(text[start])
    func add(before column: PairGrid.Column) -> Bool {
      guard let kerning = kernings[grid[glyph.value.place.row, column]] else { return false }
      output.write(glyph.value.shaped(as: label, kerning: kerning))
      label.move(by: 1)
      return true
    }
    var following: BorrowedSequence<UInt16> = text[Range(from: start &+ 1, to: text.endIndex)].borrowed
    following.take { unit in
      let next: Borrowed<Glyph> = glyphs.borrow(unit.value)
      guard add(before: next.value.place.column) else { return false }
      glyph = next
      return true
    }
    if label.cluster == text.lastIndex { _ = add(before: .end) }
    return Int(label.cluster)
  }

  private static func label(at position: Int, isOffset: Bool = false) -> GlyphLabel {
    GlyphLabel(
      cluster: Int32(truncatingIfNeeded: position), id: 0,
      flags: isOffset ? [.endsCluster, .isPaired, .isOffset] : [.endsCluster, .isPaired])
  }

  /// The slower path: writes the glyph at `position`, learning what it needs, and notes the pair if it may need a
  /// window. Returns false if the table cannot shape this character or the next.
  @inline(never)
  private func shapeOne(at position: Int, in text: PerUnit<UInt16>, into output: inout BufferCursor<ShapedGlyph>)
    -> Bool
  {
    let first: Glyph = glyph(for: text[position])
    let second: Glyph? = position < text.lastIndex ? glyph(for: text[position &+ 1]) : nil
    guard !first.isForeign, second?.isForeign != true else { return false }
    var pair: PairRules.Pair = rules.pair(
      first.place, second?.place, units: (text[position], second == nil ? 0 : text[position &+ 1]))
    let kerning: Kernings.Kerning? = kernings.kerning(by: pair.records, among: rules.records.samples.view)
    if kerning == nil { pair.records = .unknown }
    if pair.hasRules || kerning == nil { candidates.append((position, pair)) }
    let dx: Ems = kerning?.dx ?? .zero
    output.write(
      first.shaped(as: PairTable.label(at: position, isOffset: dx != .zero), kerning: kerning?.advance ?? .zero, dx: dx)
    )
    return true
  }

  /// Tries the rules of the candidates against the whole text, and finds the windows around those that match.
  @inline(never)
  private func fit(of text: NominalGlyphs) -> Fit {
    matches.removeAll()
    for (position, pair) in candidates.view
    where pair.records == .unknown || rules.hasMatch(of: pair, at: position, in: text) {
      matches.append(position)
    }
    guard !matches.isEmpty else { return .whole }
    return rules.finder.findWindows(around: matches.view, in: text) ? .outsideWindows : .none
  }

  @inline(__always)
  private func glyph(for unit: UInt16) -> Glyph {
    if !glyphs.reader[unit].isKnown { glyphs.set(learnGlyph(for: unit), for: UInt32(unit)) }
    return glyphs.reader[unit]
  }

  @inline(never)
  private func learnGlyph(for unit: UInt16) -> Glyph {
    guard Unicode.Scalar(unit) != nil, unit != .fractionSlash else { return .foreign }
    let character: CharacterProperties = characters.properties(of: UInt32(unit))
    guard !character.has([.affectsClusters, .mark, .ignorable, .control]),
      !(plan.isRightToLeft && character.has(.mirrored)),
      let nominal = characterMap.glyph(for: UInt32(unit)), let id = GlyphID(exactly: nominal),
      let place = rules.glyph(id, of: unit)
    else { return .foreign }
    return Glyph(advance: plan.font.advance(of: nominal), place: place)
  }
}

/// The glyphs that the character map gives a stretch, by the positions of their units.
struct NominalGlyphs {
  private let glyphs: ValuesOf<ShapedGlyph>
  let positions: Range<Int>

  init(_ glyphs: ValuesOf<ShapedGlyph>, from start: Int) {
    self.glyphs = glyphs
    positions = start..<start + glyphs.count
  }

  /// The nominal glyph of the unit at `position`, or nil outside the stretch.
  subscript(position: Int) -> GlyphID? {
    positions.contains(position) ? glyphs[glyphs.startIndex.advanced(by: position &- positions.lowerBound)].id : nil
  }
}
