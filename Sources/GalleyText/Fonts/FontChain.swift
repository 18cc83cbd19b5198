import CHarfBuzz

/// The fonts that one style of text draws on, in order, with what it has learnt of their coverage.
final class FontChain {
  /// A style of text, without its size.
  struct Request: Hashable {
    var name: String
    var weight: Double?
    var isItalic: Bool?
    var language: String?
    var features: [FontSetting] = []
    var variations: [FontSetting] = []
  }

  /// How a cluster asks to be drawn.
  enum Presentation: UInt64 {
    case plain, emoji, text
    /// An emoji with no selector, which a caller's own font may draw if the text is set in it.
    case likelyEmoji
  }

  let request: Request
  let language: LanguageTag?
  let primary: FontInstance
  /// The primary family, the added ones, and then the bundled ones. An index into them is a slot.
  private let families: [FontFamily]
  private let firstBundled: Int
  private let han: BundledFamily?
  private let weight: Double
  private let isItalic: Bool
  private var fonts: [FontInstance?]
  private unowned let context: TextContext
  @exclusivity(unchecked) private var slots = IntegerTable<Int16>()
  /// The last plain choice for each scalar, with the script that it was for, or `anyScript`.
  @exclusivity(unchecked) private var plainSlots = ScalarTable<(script: Tag, slot: Int32)>(absent: (0, 0))
  private static var anyScript: Tag { .max }
  /// The number of the last text that used it.
  @exclusivity(unchecked) var lastText: Int = 0
  @exclusivity(unchecked) var lineFinder: BreakFinder?
  @exclusivity(unchecked) private var coverage = IntegerTable<Bool>()
  /// The context's shaper for each slot, script and direction.
  @exclusivity(unchecked) var shapers = IntegerTable<Int32>()

  init(_ request: Request, context: TextContext) throws {
    let family: FontFamily = try context.library.family(named: request.name)
    self.request = request
    self.context = context
    language = try request.language.map { try LanguageTag(validating: $0, key: "language") }
    han = language.flatMap(BundledFamily.init(hanFormsOf:))
    weight = request.weight ?? family.weight
    isItalic = request.isItalic ?? family.isItalic
    guard let variant = family.variant(weight: weight, isItalic: isItalic, variations: request.variations) else {
      throw GalleyError(.unknownName, key: "font", "\(request.name) has no faces")
    }
    primary = context.font(variant)
    families = [family] + context.fallbackFamilies
    firstBundled = families.count - BundledFamily.allCases.count
    fonts = [primary] + context.fallbackFamilies.map { _ in nil }
  }

  var byteCount: Int {
    512 + 96 * families.count + slots.byteCount + plainSlots.byteCount + coverage.byteCount + shapers.byteCount
  }

  /// The font in a slot that `slot(for:)` gave.
  func font(at slot: Int) -> FontInstance {
    if let font = fonts[slot] { return font }
    let variant: FontVariant? = families[slot].variant(
      weight: weight, isItalic: isItalic, variations: request.variations)
    fonts[slot] = variant.map(context.font)
    return fonts[slot] ?? primary
  }

  /// The first font that has `scalar`, or the primary font, which then shows its missing glyph.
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
    return order(script: script, presentation: presentation).first { slot in
      [scalars, composed].contains { $0.allSatisfy { covers($0, slot: slot) } }
    }
  }

  @inline(never)
  private func learnSlot(for scalar: UInt32, script: Tag, presentation: Presentation) -> Int {
    let key: UInt64 = UInt64(script) << 32 | presentation.rawValue << 24 | UInt64(scalar)
    if presentation != .plain, let known = slots[key] { return Int(known) }
    if presentation == .plain && primary.glyph(for: scalar) != nil {
      plainSlots.set((FontChain.anyScript, 0), for: scalar)
      return 0
    }
    let slot: Int = order(script: script, presentation: presentation).first { has(scalar, slot: $0) } ?? 0
    if presentation == .plain {
      plainSlots.set((script, Int32(slot)), for: scalar)
    } else {
      slots.insert(Int16(truncatingIfNeeded: slot), for: key)
    }
    return slot
  }

  private func has(_ scalar: UInt32, slot: Int) -> Bool { font(at: slot).glyph(for: scalar) != nil }

  private func covers(_ scalar: UInt32, slot: Int) -> Bool {
    let key: UInt64 = UInt64(slot) << 32 | UInt64(scalar)
    if let known = coverage[key] { return known }
    let isCovered: Bool = has(scalar, slot: slot)
    coverage.insert(isCovered, for: key)
    return isCovered
  }

  private var orders: [UInt64: [Int]] = [:]

  private func order(script: Tag, presentation: Presentation) -> [Int] {
    let key: UInt64 = UInt64(script) << 2 | presentation.rawValue
    if let known = orders[key] { return known }
    // One CJK family stands for all five, as they cover the same characters. The icons' letters are blank.
    let own: BundledFamily? = BundledFamily(script: script, han: han)
    let cjk: BundledFamily = own?.hanFace != nil ? own ?? .simplifiedChinese : han ?? .simplifiedChinese
    let rest: [BundledFamily] = BundledFamily.allCases.filter { $0 != .icons && ($0.hanFace == nil || $0 == cjk) }
    let bundled: [Int] = ([.inter, own].compactMap { $0 } + rest).compactMap(BundledFamily.allCases.firstIndex)
    let slots: [Int] = (Array(0..<firstBundled) + bundled.map { firstBundled + $0 }).filter {
      !families[$0].faces.isEmpty
    }
    let colored: [Int] = slots.filter { families[$0].faces[0].description.hasColor }
    let plain: [Int] = slots.filter { !families[$0].faces[0].description.hasColor }
    switch presentation {
    case .emoji: orders[key] = colored + plain
    case .likelyEmoji: orders[key] = (primary.variant.face.data.isBundled ? [] : [0]) + colored + plain
    case .text: orders[key] = plain + colored
    // An added emoji font has blank digits and wide spaces, which must not be taken for text.
    case .plain: orders[key] = slots.filter { $0 >= firstBundled || !colored.contains($0) } + colored
    }
    return orders[key] ?? slots
  }
}
