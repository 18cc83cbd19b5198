/// A part of a text that HarfBuzz has shaped on its own: a letter with its marks, a syllable, or several of those that
/// a rule of the font holds together.
struct Fragment: BitwiseCopyable {
  /// Its place among the fragments of its table.
  var index: IndexOf<FragmentRules.Reach>
  /// Its glyphs where nothing kerns with it. Their clusters count from its start.
  var glyphs: Extent<ShapedGlyph>
  var ties: Ties
  var reachesForward, reachesBack: Bool

  /// Stands for the fragment in 32 bits of a key.
  var key: UInt64 { UInt64(UInt32(truncatingIfNeeded: index.offset)) }
}

/// Shapes Arabic, Thai and Indic text from fragments that HarfBuzz has shaped before. New words are common in those
/// scripts, but new syllables and joined letters are not.
///
/// `FragmentCutter` cuts a text where HarfBuzz's shaper treats the two sides apart, except for their `Ties`. The result
/// is exact because `FragmentRules` then checks each seam against the font's rules. Where one could match across it,
/// the two fragments become one. Where only kerning applies, `FragmentKernings` has learnt what that does. Any text
/// that this cannot account for is left to HarfBuzz whole.
final class FragmentTable {
  /// What has been found for one fragment before another.
  private enum Seam: BitwiseCopyable {
    /// They stay apart, and the first has these glyphs.
    case open(FragmentKernings.Kerned)
    case merged(Fragment)
    case refused
  }

  /// One fragment of the text in hand.
  private struct Link: BitwiseCopyable {
    var fragment: Fragment
    var start: Int
    var kerned: FragmentKernings.Kerned
  }

  /// The most units in a fragment. A font that holds more together has few fragments that repeat.
  private static var longestFragment: Int { 16 }
  /// How many units HarfBuzz may shape for a new table. After those it may shape an eighth of what the table is given,
  /// so that a font whose fragments seldom repeat costs little more than it would without the table.
  private static var firstAllowance: Int { 8_192 }

  private let script: FragmentScript
  private let rules: FragmentRules
  private var cutter: FragmentCutter
  private var shaper: FragmentShaper
  private var kernings = FragmentKernings()
  /// The fragments, by the key of their cut. The value is nil for a fragment that must be left to HarfBuzz.
  private var fragments = IntegerTable<Fragment?>()
  /// The seams that have been met, by the indices of their two fragments.
  private var seams = IntegerTable<Seam>()
  private var reaches = BufferOf<FragmentRules.Reach>()
  private var glyphs = BufferOf<ShapedGlyph>()
  private var ids = BufferOf<GlyphID>()
  private var chain = BufferOf<Link>()
  private var givenUnitCount: Int = 0

  init(
    plan: ShapingPlan, script: FragmentScript, rules: FragmentRules, characterMap: CharacterMap, buffer: HarfBuzzBuffer
  ) {
    self.script = script
    self.rules = rules
    cutter = FragmentCutter(script: script, characterMap: characterMap)
    shaper = FragmentShaper(plan: plan, script: script, buffer: buffer)
  }

  var byteCount: Int {
    rules.byteCount + cutter.byteCount + kernings.byteCount + fragments.byteCount + seams.byteCount + reaches.byteCount
      + glyphs.byteCount + chain.byteCount
  }

  private var mayLearn: Bool { shaper.unitCount < FragmentTable.firstAllowance + givenUnitCount / 8 }

  /// Appends the glyphs of `text`, which must join nothing around it, and adds the units that HarfBuzz was given to
  /// `harfBuzzUnitCount`. Returns false, and appends nothing, if HarfBuzz must shape the text whole.
  @inline(never)
  func shape(_ text: PerUnit<UInt16>, into shaped: inout BufferOf<ShapedGlyph>, harfBuzzUnitCount: inout Int) -> Bool {
    let unitCount: Int = shaper.unitCount
    defer { harfBuzzUnitCount &+= shaper.unitCount &- unitCount }
    givenUnitCount &+= text.count
    guard cutter.cut(text) else { return false }
    chain.removeAll()
    var start: Int = text.startIndex
    for cut in cutter.cuts.view {
      let units: PerUnit<UInt16> = text[Range(from: start, to: cut.end)]
      guard let fragment = fragments[cut.key] ?? learn(cut, of: units), add(fragment, of: units, in: text) else {
        return false
      }
      start = cut.end
    }
    copyChain(into: &shaped)
    return true
  }

  /// Adds a fragment to the chain, and merges it with those before it for as long as a rule holds them together.
  @inline(__always)
  private func add(_ fragment: Fragment, of units: PerUnit<UInt16>, in text: PerUnit<UInt16>) -> Bool {
    var (fragment, start): (Fragment, Int) = (fragment, units.startIndex)
    merging: while !chain.isEmpty && (chain.last.fragment.reachesForward || fragment.reachesBack) {
      let key: UInt64 = chain.last.fragment.key << 32 | fragment.key
      let both: PerUnit<UInt16> = text[Range(from: chain.last.start, to: units.endIndex)]
      switch seams[key] ?? learnSeam(key, between: chain.last.fragment, and: fragment, of: both) {
      case .open(let kerned):
        chain.last.kerned = kerned
        break merging
      case .merged(let merged):
        (fragment, start) = (merged, both.startIndex)
        chain.remove(from: chain.lastIndex)
      case .refused:
        return false
      }
    }
    chain.append(Link(fragment: fragment, start: start, kerned: .init(glyphs: fragment.glyphs)))
    return true
  }

  @inline(__always)
  private func copyChain(into shaped: inout BufferOf<ShapedGlyph>) {
    let glyphs: ValuesOf<ShapedGlyph> = glyphs.view
    var output: BufferCursor<ShapedGlyph> = shaped.extend(by: chain.view.reduce(0) { $0 &+ $1.kerned.glyphs.count })
      .cursor
    var isBound: Bool = false
    for link in chain.view.borrowed {
      for var glyph in glyphs.slice(from: link.value.kerned.glyphs.start, count: link.value.kerned.glyphs.count) {
        if isBound && glyph.position == 0 { glyph.flags = glyph.flags.union(.unsafeToCut).subtracting(.allowsKashida) }
        glyph.label.move(by: link.value.start)
        output.write(glyph)
      }
      isBound = link.value.kerned.bindsNext
    }
  }

  @inline(never)
  private func learn(_ cut: FragmentCutter.Cut, of units: PerUnit<UInt16>) -> Fragment? {
    guard mayLearn else { return nil }
    let isKnowable: Bool = units.count > 1 || shaper.isShapedAlikeAmongMarks(units[units.startIndex])
    let fragment: Fragment? = isKnowable ? makeFragment(of: units, ties: cut.ties) : nil
    fragments.insert(fragment, for: cut.key)
    return fragment
  }

  @inline(never)
  private func learnSeam(_ key: UInt64, between first: Fragment, and second: Fragment, of units: PerUnit<UInt16>)
    -> Seam
  {
    let ties: Ties = first.ties.intersection(.before).union(second.ties.intersection(.after))
    let finding: FragmentRules.Finding = rules.finding(between: reaches[first.index], and: reaches[second.index])
    let seam: Seam?
    switch finding {
    case .nothing:
      seam = .open(.init(glyphs: first.glyphs))
    case .kerning(let records):
      guard mayLearn else { return .refused }
      seam = kernings.kerned(
        first, before: second, by: records, isPlain: reaches[first.index].isKernedPlainly, in: &glyphs,
        sample: { shapeAlone(units, ties: ties) }
      ).map { .open($0) }
    case .rule:
      guard mayLearn else { return .refused }
      seam = units.count > FragmentTable.longestFragment ? nil : makeFragment(of: units, ties: ties).map { .merged($0) }
    case .unboundedRule:
      seam = nil
    }
    seams.insert(seam ?? .refused, for: key)
    return seam ?? .refused
  }

  private func makeFragment(of units: PerUnit<UInt16>, ties: Ties) -> Fragment? {
    guard let shaped = shapeAlone(units, ties: ties), shaped.first?.position == 0 else { return nil }
    ids.removeAll()
    for glyph in shaped { ids.append(glyph.id) }
    guard let reach = rules.reach(of: units, shaped: ids.view) else { return nil }
    return Fragment(
      index: reaches.append(reach), glyphs: glyphs.keep(shaped), ties: ties, reachesForward: reach.reachesForward,
      reachesBack: reach.reachesBack)
  }

  /// Returns HarfBuzz's glyphs for `units`, or nil for Indic text that starts within one word and goes on to the next.
  private func shapeAlone(_ units: PerUnit<UInt16>, ties: Ties) -> ValuesOf<ShapedGlyph>? {
    let isWithinWord: Bool = script.family == .indic && ties.contains(.before)
    guard !isWithinWord || !units.dropLast().contains(where: { cutter.role(of: $0) == .loner }) else { return nil }
    return shaper.shape(units, ties: ties)
  }
}
