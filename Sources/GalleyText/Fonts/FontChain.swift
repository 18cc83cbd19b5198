import CHarfBuzz

/// The fonts that one style of text draws on, with what it has learnt of their coverage.
final class FontChain {
  typealias Presentation = FallbackOrder.Presentation

  let request: FontRequest
  let language: LanguageTag?
  let primary: FontInstance
  /// Styles with the same rules break their lines alike.
  let lineRules: LineRules
  private var order: FallbackOrder
  private let style: FontFamily.Style
  private var fonts: [FontInstance?]
  private unowned let context: TextContext
  @exclusivity(unchecked) private var slots = IntegerTable<Int16>()
  /// The last plain choice for each scalar, with the script that it was for, or `anyScript`.
  @exclusivity(unchecked) private var plainSlots = ScalarTable<(script: Tag, slot: Int32)>(absent: (0, 0))
  private static var anyScript: Tag { .max }
  private var sequenceSlots: [[UInt16]: Int?] = [:]
  /// The number of the last text that used it.
  @exclusivity(unchecked) var lastText: Int = 0
  @exclusivity(unchecked) private var coverage = IntegerTable<Bool>()
  /// The context's shaper for each slot, script and direction.
  @exclusivity(unchecked) var shapers = IntegerTable<Int32>()

  init(_ request: FontRequest, context: TextContext) throws {
    self.request = request
    self.context = context
    language = try request.language.map { try LanguageTag(validating: $0, key: "language") }
    lineRules = LineRules(language)
    let names: (own: [String], reserved: [String]) = try request.names(for: language)
    let named: [FontFamily] = try names.own.map(context.library.family(named:))
    let reserved: Set<String?> = try Set(names.reserved.map { try context.library.family(named: $0).name })
    let style = FontFamily.Style(
      weight: request.weight ?? named[0].weight, isItalic: request.isItalic ?? named[0].isItalic, size: request.size,
      variations: request.variations)
    self.style = style
    func parts(of families: [FontFamily]) -> [FontFamily] { families.flatMap { $0.parts(for: style) } }
    order = FallbackOrder(
      named: parts(of: named), added: parts(of: context.addedFamilies.filter { !reserved.contains($0.name) }),
      reserved: parts(of: context.addedFamilies.filter { reserved.contains($0.name) }),
      bundled: context.bundledFamilies,
      language: language)
    guard let variant = order.family(at: 0).variant(for: style) else {
      throw GalleyError(.unknownName, key: "font", "\(request.name) has no faces")
    }
    primary = context.font(variant)
    fonts = [primary] + repeatElement(nil, count: order.slotCount - 1)
  }

  var byteCount: Int {
    512 + 64 * fonts.count + 96 * sequenceSlots.count + slots.byteCount + plainSlots.byteCount + coverage.byteCount
      + shapers.byteCount
  }

  /// The font in a slot that `slot(for:)` gave.
  func font(at slot: Int) -> FontInstance { availableFont(at: slot) ?? primary }

  private func availableFont(at slot: Int) -> FontInstance? {
    if fonts[slot] == nil { fonts[slot] = order.family(at: slot).variant(for: style).map(context.font) }
    return fonts[slot]
  }

  /// The first font that has `scalar`, or the one that shows the missing glyph.
  @inline(__always)
  func slot(for scalar: UInt32, script: Tag, presentation: Presentation) -> Int {
    let known: (script: Tag, slot: Int32) = plainSlots[scalar]
    guard presentation == .plain, known.script == script || known.script == FontChain.anyScript else {
      return learnSlot(for: scalar, script: script, presentation: presentation)
    }
    return Int(known.slot)
  }

  /// Whether `scalar` has been found in the font at `slot` before any other.
  @inline(__always)
  func isKnown(_ scalar: UInt32, toBeIn slot: Int, script: Tag) -> Bool {
    let known: (script: Tag, slot: Int32) = plainSlots[scalar]
    return known.slot == slot && known.script == (slot == 0 ? FontChain.anyScript : script)
  }

  /// The first font that has all of a cluster's visible `scalars`, as they are or composed.
  func slot(forCluster scalars: [UInt32], script: Tag, presentation: Presentation) -> Int? {
    guard let base = scalars.first else { return nil }
    let likely: Int = slot(for: base, script: script, presentation: presentation)
    // Once its marks are known too, a cluster like this one is passed over with the plain characters.
    for scalar in scalars.dropFirst() where presentation == .plain {
      _ = slot(for: scalar, script: script, presentation: .plain)
    }
    if scalars.allSatisfy({ covers($0, slot: likely) }) { return likely }
    var composed: [UInt32] = [base]
    for scalar in scalars.dropFirst() {
      var joined: hb_codepoint_t = 0
      if hb_unicode_compose(hb_unicode_funcs_get_default(), composed[0], scalar, &joined) != 0 {
        composed[0] = joined
      } else {
        composed.append(scalar)
      }
    }
    return order.slots(script: script, presentation: presentation).first { slot in
      [scalars, composed].contains { $0.allSatisfy { covers($0, slot: slot) } }
    }
  }

  /// The first colour font that draws an emoji sequence as one picture.
  func slot(forSequence units: [UInt16]) -> Int? {
    if let known = sequenceSlots[units] { return known }
    var slots: [Int] = order.slots(script: .common, presentation: .emoji)
    // The older font shows a flag that it does not know as one picture too.
    slots.insert(order.newEmojiSlot, at: slots.firstIndex(of: order.slot(of: .emoji)) ?? 0)
    let colored: ArraySlice<Int> = slots.prefix { order.family(at: $0).faces.first?.description.hasColor != false }
    let slot: Int? = colored.first { availableFont(at: $0)?.drawsWhole(units) == true }
    sequenceSlots[units] = .some(slot)
    return slot
  }

  func covers(_ scalar: UInt32, slot: Int) -> Bool {
    let key: UInt64 = UInt64(slot) << 32 | UInt64(scalar)
    if let known = coverage[key] { return known }
    let isCovered: Bool = has(scalar, slot: slot)
    coverage.insert(isCovered, for: key)
    return isCovered
  }

  private func has(_ scalar: UInt32, slot: Int) -> Bool { availableFont(at: slot)?.draws(scalar) == true }

  @inline(never)
  private func learnSlot(for scalar: UInt32, script: Tag, presentation: Presentation) -> Int {
    let key: UInt64 = UInt64(script) << 32 | presentation.rawValue << 24 | UInt64(scalar)
    if presentation != .plain, let known = slots[key] { return Int(known) }
    if presentation == .plain && primary.draws(scalar) {
      plainSlots.set((FontChain.anyScript, 0), for: scalar)
      return 0
    }
    var slot: Int =
      order.slots(script: script, presentation: presentation).first { has(scalar, slot: $0) }
      ?? slot(forMissing: scalar)
    if slot > order.newEmojiSlot && primary.drawsParts(of: scalar) { slot = 0 }
    if presentation == .plain {
      plainSlots.set((script, Int32(slot)), for: scalar)
    } else {
      slots.insert(Int16(truncatingIfNeeded: slot), for: key)
    }
    return slot
  }

  /// The primary font, unless it would show nothing. HarfBuzz makes any space from the font's own.
  private func slot(forMissing scalar: UInt32) -> Int {
    let isSpace: Bool = Unicode.Scalar(scalar)?.properties.isWhitespace == true
    return isSpace || primary.drawsParts(of: scalar) || (primary.glyph(for: scalar) == nil && primary.hasInk(0))
      ? 0 : order.slot(of: .inter)
  }
}
