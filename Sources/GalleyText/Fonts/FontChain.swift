import CHarfBuzz

/// The fonts that one style of text draws on, with what it has learnt of their coverage.
final class FontChain {
  typealias Presentation = FallbackOrder.Presentation

  /// The last font that was chosen for a scalar in plain presentation.
  struct Choice: Equatable, BitwiseCopyable {
    /// Stands for every script, since what the primary font draws, it draws for any.
    private static var anyScript: Tag { .max }

    /// The script and the rank, in one word so that a loop compares them at once.
    private let bits: UInt64

    static var none: Choice { Choice(script: 0, rank: .first) }
    static var primary: Choice { Choice(script: anyScript, rank: .first) }

    init(script: Tag, rank: FontRank) { bits = UInt64(rank.offset) << Tag.bitWidth | UInt64(script) }

    var rank: FontRank { FontRank(offset: Int(bits >> Tag.bitWidth)) }

    func holds(for other: Tag) -> Bool {
      Tag(truncatingIfNeeded: bits) == Choice.anyScript || Tag(truncatingIfNeeded: bits) == other
    }
  }

  /// All that chooses the fonts. Most languages share theirs.
  struct Key: Hashable {
    /// The names to try first, in order, and those that the theme keeps for other languages.
    var names, reservedNames: [String]
    var weight: Double?
    var isItalic: Bool?
    var size: Double
    var variations: [FontSetting]
    var hanForms: BundledFamily?
    /// The fit to the system font of iOS, which holds only where the first font is the bundled Inter.
    var systemFit: SystemFontFit?
  }

  private struct OpenFont: BitwiseCopyable {
    let font: Reference<FontInstance>
    private let characterMap: Reference<CharacterMap>

    init(_ font: FontInstance, in cache: FontCache) {
      self.font = Reference(font)
      characterMap = Reference(cache.characterMap(of: font))
    }

    func draws(_ scalar: UInt32) -> Bool { characterMap.withObject { $0.draws(scalar) } }
  }

  let primary: FontInstance
  let metrics: FontMetrics
  private let order: FallbackOrder
  private let style: FontFamily.Style
  /// The font at each rank, once it has been opened. The `FontCache` keeps them alive.
  private var fonts = Buffer<FontRank, OpenFont?>()
  private unowned let cache: FontCache
  private var ranks = IntegerTable<FontRank>()
  private var plainRanks = ScalarTable(absent: Choice.none)
  private var sequenceRanks: [[UInt16]: FontRank?] = [:]
  private var coverage = IntegerTable<Bool>()

  init(_ key: Key, cache: FontCache) throws {
    self.cache = cache
    let named: [FontFamily] = try key.names.map(cache.library.family(named:))
    let reserved: Set<String?> = try Set(key.reservedNames.map { try cache.library.family(named: $0).name })
    let style = FontFamily.Style(
      weight: key.weight ?? named[0].weight, isItalic: key.isItalic ?? named[0].isItalic, size: key.size,
      variations: key.variations)
    self.style = style
    func parts(of families: [FontFamily]) -> [FontFamily] { families.flatMap { $0.parts(for: style) } }
    order = FallbackOrder(
      named: parts(of: named), added: parts(of: cache.addedFamilies.filter { !reserved.contains($0.name) }),
      reserved: parts(of: cache.addedFamilies.filter { reserved.contains($0.name) }),
      bundled: cache.bundledFamilies, han: key.hanForms)
    guard var variant = order.family(at: .first).variant(for: style) else {
      throw GalleyError(.unknownName, key: "font", "\(key.names[0]) has no faces")
    }
    if BundledFamily.inter.has(variant.face) { variant.systemFit = key.systemFit }
    primary = cache.font(variant)
    metrics = FontMetrics(of: primary)
    fonts.append(nil, count: order.rankCount)
    fonts[.first] = OpenFont(primary, in: cache)
  }

  var byteCount: Int {
    512 + 64 * fonts.count + 96 * sequenceRanks.count + ranks.byteCount + plainRanks.byteCount + coverage.byteCount
  }

  /// The choices that have been made so far, for a loop over characters.
  var choices: ScalarTable<Choice>.Reader { plainRanks.reader }

  /// The font at a rank that `rank(for:)` gave.
  func font(at rank: FontRank) -> FontInstance { availableFont(at: rank) ?? primary }

  private func availableFont(at rank: FontRank) -> FontInstance? { openFont(at: rank)?.font.object }

  private func openFont(at rank: FontRank) -> OpenFont? { fonts[rank] ?? open(rank) }

  @inline(never)
  private func open(_ rank: FontRank) -> OpenFont? {
    guard var variant = order.family(at: rank).variant(for: style) else { return nil }
    // A label on iOS has the system font's line in every script.
    if primary.variant.systemFit != nil, let family = BundledFamily(rawValue: variant.face.family) {
      variant.systemFit = SystemFontFit(ofFallback: family, weight: variant.weight)
    }
    fonts[rank] = OpenFont(cache.font(variant), in: cache)
    return fonts[rank]
  }

  /// The rank of the first font that has `scalar`, or of the one that shows the missing glyph.
  func rank(for scalar: UInt32, script: Tag, presentation: Presentation) -> FontRank {
    let known: Choice = plainRanks[scalar]
    guard presentation == .plain, known.holds(for: script) else {
      return learnRank(for: scalar, script: script, presentation: presentation)
    }
    return known.rank
  }

  /// The rank of the first font that has all of a cluster's visible `scalars`, as they are or composed.
  func rank(forCluster scalars: BufferView<Int, UInt32>, script: Tag, presentation: Presentation) -> FontRank? {
    guard let base = scalars.first else { return nil }
    let likely: FontRank = rank(for: base, script: script, presentation: presentation)
    // Learning the marks' fonts too lets `Itemizer` take its fast path for the next cluster like this one.
    for scalar in scalars.dropFirst() where presentation == .plain {
      _ = rank(for: scalar, script: script, presentation: .plain)
    }
    if scalars.allSatisfy({ covers($0, rank: likely) }) { return likely }
    var composed: [UInt32] = [base]
    for scalar in scalars.dropFirst() {
      var joined: hb_codepoint_t = 0
      if hb_unicode_compose(hb_unicode_funcs_get_default(), composed[0], scalar, &joined) != 0 {
        composed[0] = joined
      } else {
        composed.append(scalar)
      }
    }
    return order.ranks(script: script, presentation: presentation).first { rank in
      scalars.allSatisfy { covers($0, rank: rank) } || composed.allSatisfy { covers($0, rank: rank) }
    }
  }

  /// The rank of the first colour font that draws an emoji sequence as one picture.
  func rank(forSequence units: [UInt16]) -> FontRank? {
    if let known = sequenceRanks[units] { return known }
    var ranks = [FontRank](order.ranks(script: .common, presentation: .emoji))
    // The font of new emoji must come first, since the older one draws even a flag that it lacks as one picture.
    ranks.insert(order.newEmojiRank, at: ranks.firstIndex(of: order.rank(of: .emoji)) ?? 0)
    let colored: ArraySlice<FontRank> = ranks.prefix { order.family(at: $0).faces.first?.description.hasColor != false }
    let rank: FontRank? = colored.first { availableFont(at: $0)?.drawsWhole(units) == true }
    sequenceRanks[units] = .some(rank)
    return rank
  }

  func covers(_ scalar: UInt32, rank: FontRank) -> Bool {
    let key: UInt64 = UInt64(rank.offset) << 32 | UInt64(scalar)
    if let known = coverage[key] { return known }
    let isCovered: Bool = openFont(at: rank)?.draws(scalar) == true
    coverage.insert(isCovered, for: key)
    return isCovered
  }

  /// Finds and remembers the rank that `rank(for:)` gives, for a caller that has found none among the `choices`.
  @inline(never)
  func learnRank(for scalar: UInt32, script: Tag, presentation: Presentation) -> FontRank {
    let key: UInt64 = UInt64(script) << 32 | presentation.rawValue << 24 | UInt64(scalar)
    if presentation != .plain, let known = ranks[key] { return known }
    if presentation == .plain && fonts[.first]?.draws(scalar) == true {
      plainRanks.set(.primary, for: scalar)
      return .first
    }
    var rank: FontRank =
      order.ranks(script: script, presentation: presentation).first { rank in
        openFont(at: rank)?.draws(scalar) == true
      } ?? rank(forMissing: scalar)
    if rank > order.newEmojiRank && primary.drawsParts(of: scalar) { rank = .first }
    if presentation == .plain {
      plainRanks.set(Choice(script: script, rank: rank), for: scalar)
    } else {
      ranks.insert(rank, for: key)
    }
    return rank
  }

  /// The rank for a scalar that no font has: the primary font's, unless that would show nothing, and then Inter's. A
  /// missing space stays with the primary font, since HarfBuzz makes it from that font's ordinary space.
  @inline(never)
  private func rank(forMissing scalar: UInt32) -> FontRank {
    let isSpace: Bool = Unicode.Scalar(scalar)?.properties.isWhitespace == true
    return isSpace || primary.drawsParts(of: scalar) || (primary.glyph(for: scalar) == nil && primary.hasInk(0))
      ? .first : order.rank(of: .inter)
  }
}
