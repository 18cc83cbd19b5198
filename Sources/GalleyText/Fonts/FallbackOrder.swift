/// The place of a family in a `FallbackOrder`. The first is the primary font's.
typealias FontRank = IndexOf<FontFamily>

/// The families that one style of text may draw on, and the order in which they are tried. Each has a rank.
final class FallbackOrder {
  /// How a cluster asks to be drawn.
  enum Presentation: UInt64 {
    case plain, emoji, text
    /// An emoji with no selector, which a caller's own font may draw if the text is set in it.
    case likelyEmoji
  }

  /// The named families, the added ones, those of other languages, and the bundled ones. The supplementary families
  /// have the ranks after these.
  private let families: [FontFamily]
  private let named: Range<FontRank>
  private let reserved: Range<FontRank>
  private let han: BundledFamily?
  private var known = Buffer<Int, (key: UInt64, start: Int, end: Int)>()
  private var knownRanks = Buffer<Int, FontRank>()

  /// Creates an order. `reserved` are the added families that a theme keeps for other languages. Only a missing glyph
  /// comes after them.
  init(named: [FontFamily], added: [FontFamily], reserved: [FontFamily], bundled: [FontFamily], han: BundledFamily?) {
    families = named + added + reserved + bundled
    self.named = .first..<FontRank(offset: named.count)
    self.reserved = FontRank(offset: named.count + added.count)..<FontRank(offset: families.count - bundled.count)
    self.han = han
  }

  var rankCount: Int { families.count + 1 + SupplementaryFamily.names.count }
  var newEmojiRank: FontRank { FontRank(offset: families.count) }

  func rank(of family: BundledFamily) -> FontRank {
    reserved.upperBound.advanced(by: BundledFamily.allCases.firstIndex(of: family) ?? 0)
  }

  func family(at rank: FontRank) -> FontFamily {
    if rank < newEmojiRank { return families[rank.offset] }
    return rank == newEmojiRank
      ? SupplementaryFamily.newEmoji : SupplementaryFamily.all[newEmojiRank.next.distance(to: rank)]
  }

  /// The ranks to try for a cluster of `script`. Some may be of families that this build leaves out.
  /// They are valid until the next call.
  func ranks(script: Tag, presentation: Presentation) -> BufferView<Int, FontRank> {
    let key: UInt64 = UInt64(script) << 2 | presentation.rawValue
    for own in known.view where own.key == key { return knownRanks.view[own.start..<own.end] }
    let start: Int = knownRanks.count
    addRanks(script: script, presentation: presentation)
    known.append((key, start, knownRanks.count))
    return knownRanks.view(from: start)
  }

  @inline(never)
  private func addRanks(script: Tag, presentation: Presentation) {
    func add(colored: Bool) { addRanks(script: script, colored: colored) }
    switch presentation {
    case .emoji, .likelyEmoji:
      for rank in named where presentation == .likelyEmoji && families[rank.offset].faces.first?.data.isBundled == false
      {
        knownRanks.append(rank)
      }
      add(colored: true)
      add(colored: false)
    case .plain, .text:
      // An emoji font has blank digits and wide spaces, and its symbols cannot take the text's colour.
      for rank in named where presentation == .plain { knownRanks.append(rank) }
      add(colored: false)
      add(colored: true)
    }
  }

  /// Adds the ranks of the families with colour, or of those without.
  private func addRanks(script: Tag, colored: Bool) {
    func add(_ rank: FontRank) {
      if (families[rank.offset].faces.first?.description.hasColor == true) == colored { knownRanks.append(rank) }
    }
    // One CJK family stands for all five, as they cover the same characters. The icons' letters are blank.
    let own: BundledFamily? = BundledFamily(script: script, han: han)
    let cjk: BundledFamily = (own?.hanFace != nil ? own : han) ?? .simplifiedChinese
    for rank in .first..<reserved.lowerBound { add(rank) }
    add(rank(of: .inter))
    if let own { add(rank(of: own)) }
    for family in BundledFamily.allCases where family != .icons && (family.hanFace == nil || family == cjk) {
      add(rank(of: family))
    }
    if colored {
      knownRanks.append(newEmojiRank)
    } else {
      let named: FontRank? = SupplementaryFamily.names.firstIndex { Tag(tag: $0.key) == script }.map(
        newEmojiRank.next.advanced)
      if let named { knownRanks.append(named) }
      for rank in newEmojiRank.next..<FontRank(offset: rankCount) where rank != named { knownRanks.append(rank) }
    }
    for rank in reserved { add(rank) }
  }
}
