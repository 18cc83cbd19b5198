/// The place of a family in a `FallbackOrder`. The first is the primary font's.
typealias FontSlot = IndexOf<FontFamily>

/// The families that one style of text may draw on, and the order in which they are tried. Each has a slot.
final class FallbackOrder {
  /// How a cluster asks to be drawn.
  enum Presentation: UInt64 {
    case plain, emoji, text
    /// An emoji with no selector, which a caller's own font may draw if the text is set in it.
    case likelyEmoji
  }

  /// The named families, the added ones, those of other languages, and the bundled ones. The supplementary families
  /// have the slots after these.
  private let families: [FontFamily]
  private let named: Range<FontSlot>
  private let reserved: Range<FontSlot>
  private let han: BundledFamily?
  @exclusivity(unchecked) private var known = Buffer<Int, (key: UInt64, start: Int, end: Int)>()
  @exclusivity(unchecked) private var knownSlots = Buffer<Int, FontSlot>()

  /// `reserved` are the added families that a theme keeps for other languages. Only a missing glyph comes after them.
  init(named: [FontFamily], added: [FontFamily], reserved: [FontFamily], bundled: [FontFamily], han: BundledFamily?) {
    families = named + added + reserved + bundled
    self.named = .first..<FontSlot(offset: named.count)
    self.reserved = FontSlot(offset: named.count + added.count)..<FontSlot(offset: families.count - bundled.count)
    self.han = han
  }

  var slotCount: Int { families.count + 1 + SupplementaryFamily.names.count }
  var newEmojiSlot: FontSlot { FontSlot(offset: families.count) }

  func slot(of family: BundledFamily) -> FontSlot {
    reserved.upperBound.advanced(by: BundledFamily.allCases.firstIndex(of: family) ?? 0)
  }

  func family(at slot: FontSlot) -> FontFamily {
    if slot < newEmojiSlot { return families[slot.offset] }
    return slot == newEmojiSlot
      ? SupplementaryFamily.newEmoji : SupplementaryFamily.all[newEmojiSlot.next.distance(to: slot)]
  }

  /// The slots to try for a cluster of `script`. Some may be of families that this build leaves out.
  /// They are valid until the next call.
  @inline(__always)
  func slots(script: Tag, presentation: Presentation) -> BufferView<Int, FontSlot> {
    let key: UInt64 = UInt64(script) << 2 | presentation.rawValue
    for own in known.view where own.key == key { return knownSlots.view[own.start..<own.end] }
    let start: Int = knownSlots.count
    addSlots(script: script, presentation: presentation)
    known.append((key, start, knownSlots.count))
    return knownSlots.view(from: start)
  }

  @inline(never)
  private func addSlots(script: Tag, presentation: Presentation) {
    func add(colored: Bool) { addSlots(script: script, colored: colored) }
    switch presentation {
    case .emoji, .likelyEmoji:
      for slot in named where presentation == .likelyEmoji && families[slot.offset].faces.first?.data.isBundled == false
      {
        knownSlots.append(slot)
      }
      add(colored: true)
      add(colored: false)
    case .plain, .text:
      // An emoji font has blank digits and wide spaces, and its symbols cannot take the text's colour.
      for slot in named where presentation == .plain { knownSlots.append(slot) }
      add(colored: false)
      add(colored: true)
    }
  }

  /// Adds the slots of the families with colour, or of those without.
  private func addSlots(script: Tag, colored: Bool) {
    func add(_ slot: FontSlot) {
      if (families[slot.offset].faces.first?.description.hasColor == true) == colored { knownSlots.append(slot) }
    }
    // One CJK family stands for all five, as they cover the same characters. The icons' letters are blank.
    let own: BundledFamily? = BundledFamily(script: script, han: han)
    let cjk: BundledFamily = (own?.hanFace != nil ? own : han) ?? .simplifiedChinese
    for slot in .first..<reserved.lowerBound { add(slot) }
    add(slot(of: .inter))
    if let own { add(slot(of: own)) }
    for family in BundledFamily.allCases where family != .icons && (family.hanFace == nil || family == cjk) {
      add(slot(of: family))
    }
    if colored {
      knownSlots.append(newEmojiSlot)
    } else {
      let named: FontSlot? = SupplementaryFamily.names.firstIndex { Tag(tag: $0.key) == script }.map(
        newEmojiSlot.next.advanced)
      if let named { knownSlots.append(named) }
      for slot in newEmojiSlot.next..<FontSlot(offset: slotCount) where slot != named { knownSlots.append(slot) }
    }
    for slot in reserved { add(slot) }
  }
}
