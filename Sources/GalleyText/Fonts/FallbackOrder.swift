/// The families that one style of text may draw on, and the order in which they are tried. Each has a slot.
struct FallbackOrder {
  /// How a cluster asks to be drawn.
  enum Presentation: UInt64 {
    case plain, emoji, text
    /// An emoji with no selector, which a caller's own font may draw if the text is set in it.
    case likelyEmoji
  }

  /// The named families, the added ones, those of other languages, and the bundled ones. The supplementary families
  /// have the slots after these.
  private let families: [FontFamily]
  private let namedCount: Int
  private let reserved: Range<Int>
  private let han: BundledFamily?
  private var known: [UInt64: [Int]] = [:]

  /// `reserved` are the added families that a theme keeps for other languages. Only a missing glyph comes after them.
  init(named: [FontFamily], added: [FontFamily], reserved: [FontFamily], bundled: [FontFamily], language: LanguageTag?)
  {
    families = named + added + reserved + bundled
    namedCount = named.count
    self.reserved = named.count + added.count..<families.count - bundled.count
    han = language.flatMap(BundledFamily.init(hanFormsOf:))
  }

  var slotCount: Int { newEmojiSlot + 1 + SupplementaryFamily.names.count }
  var newEmojiSlot: Int { families.count }

  func slot(of family: BundledFamily) -> Int {
    reserved.upperBound + (BundledFamily.allCases.firstIndex(of: family) ?? 0)
  }

  func family(at slot: Int) -> FontFamily {
    if slot < newEmojiSlot { return families[slot] }
    return slot == newEmojiSlot ? SupplementaryFamily.newEmoji : SupplementaryFamily.all[slot - newEmojiSlot - 1].family
  }

  /// The slots to try for a cluster of `script`. Some may be of families that this build leaves out.
  mutating func slots(script: Tag, presentation: Presentation) -> [Int] {
    let key: UInt64 = UInt64(script) << 2 | presentation.rawValue
    let slots: [Int] = known[key] ?? makeSlots(script: script, presentation: presentation)
    known[key] = slots
    return slots
  }

  private func makeSlots(script: Tag, presentation: Presentation) -> [Int] {
    // One CJK family stands for all five, as they cover the same characters. The icons' letters are blank.
    let own: BundledFamily? = BundledFamily(script: script, han: han)
    let cjk: BundledFamily = own?.hanFace != nil ? own ?? .simplifiedChinese : han ?? .simplifiedChinese
    let rest: [BundledFamily] = BundledFamily.allCases.filter { $0 != .icons && ($0.hanFace == nil || $0 == cjk) }
    let first: [Int] = Array(0..<reserved.lowerBound) + ([.inter, own].compactMap { $0 } + rest).map(slot(of:))
    let isColored: (Int) -> Bool = { families[$0].faces.first?.description.hasColor == true }

    var supplementary: [Int] = Array(newEmojiSlot + 1..<slotCount)
    if let index = SupplementaryFamily.names.firstIndex(where: { Tag(tag: $0.key) == script }) {
      supplementary.insert(supplementary.remove(at: index), at: 0)
    }
    let colored: [Int] = first.filter(isColored) + [newEmojiSlot] + reserved.filter(isColored)
    let plain: [Int] = first.filter { !isColored($0) } + supplementary + reserved.filter { !isColored($0) }
    switch presentation {
    case .emoji: return colored + plain
    case .likelyEmoji:
      return (0..<namedCount).filter { families[$0].faces.first?.data.isBundled == false } + colored + plain
    case .text: return plain + colored
    // An emoji font has blank digits and wide spaces, and its symbols cannot take the text's colour.
    case .plain: return Array(0..<namedCount) + plain + colored
    }
  }
}
