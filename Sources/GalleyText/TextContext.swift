/// The caches and scratch space that preparing a text needs, for one thread at a time.
final class TextContext: PooledContext {
  private struct ShaperKey: Hashable {
    var font: Int
    var script: Tag
    var language: LanguageTag?
    var isRightToLeft: Bool
    var features: [FontSetting]
  }

  let library: FontLibrary
  let hyphenation: HyphenationLibrary
  let usesFastPaths: Bool
  let addedFamilies: [FontFamily]
  let bundledFamilies: [FontFamily] = BundledFamily.allCases.map { FontFamily(faces: $0.availableFaces) }
  /// Whether any font changes with the size that it is set at.
  let followsSize: Bool
  private(set) lazy var bidi = BidiResolver()
  /// Counts the texts prepared, so that a shaper can tell a new one.
  @exclusivity(unchecked) private(set) var textNumber: Int = 0
  @exclusivity(unchecked) private(set) var byteCount: Int = 0

  private let buffer = HarfBuzzBuffer()
  private let words = WordCache()
  @exclusivity(unchecked) private var characters = ScalarTable(absent: CharacterProperties())
  @exclusivity(unchecked) private(set) var shapers: [Shaper] = []
  @exclusivity(unchecked) private var scalarBuffer: [UInt32] = []
  @exclusivity(unchecked) private var recentChains = [FontChain?](repeating: nil, count: 256)
  private var fonts: [FontVariant: FontInstance] = [:]
  private var chains: [FontRequest: FontChain] = [:]
  private var shaperIndices: [ShaperKey: Int32] = [:]
  private var pairTables: [PairTable.Key: PairTable] = [:]
  @exclusivity(unchecked) private var lineFinders: [(rules: LineRules, finder: BreakFinder)] = []
  private var graphemes: BreakFinder?
  private var icons: IconFont?
  private var validLocale: String?
  private var bytesSinceCount: Int = 0

  init(library: FontLibrary, hyphenation: HyphenationLibrary, usesFastPaths: Bool) {
    self.library = library
    self.hyphenation = hyphenation
    self.usesFastPaths = usesFastPaths
    addedFamilies = library.addedFamilies
    followsSize = library.followsSize
  }

  func beginText() { textNumber += 1 }

  /// Brings `byteCount` up to date now and then, since counting walks every cache.
  func endText(byteCount textBytes: Int) {
    bytesSinceCount += textBytes + 64
    guard bytesSinceCount > 16_384 else { return }
    bytesSinceCount = 0
    byteCount =
      characters.byteCount + 4_096 * (fonts.count + lineFinders.count) + chains.values.reduce(0) { $0 + $1.byteCount }
      + 1_024 * shapers.count + words.byteCount + pairTables.values.reduce(0) { $0 + $1.byteCount }
      // HarfBuzz's buffer stays as large as the longest stretch.
      + 40 * textBytes
  }

  @inline(__always)
  func properties(of scalar: UInt32) -> CharacterProperties {
    let known: CharacterProperties = characters[scalar]
    return known.scalar == scalar ? known : learnProperties(of: scalar)
  }

  @inline(never)
  private func learnProperties(of scalar: UInt32) -> CharacterProperties {
    let properties = CharacterProperties(scalar)
    characters.set(properties, for: scalar)
    return properties
  }

  func validate(locale: String) throws {
    guard locale != validLocale else { return }
    _ = try LanguageTag(validating: locale, key: "locale")
    validLocale = locale
  }

  func font(_ variant: FontVariant) -> FontInstance {
    if let font = fonts[variant] { return font }
    let font = FontInstance(variant)
    fonts[variant] = font
    return font
  }

  func chain(for request: FontRequest) throws -> FontChain {
    // A guess from a few bytes spares hashing the request's strings, and is checked in full.
    let languageBytes: Int = request.language?.utf8.reduce(0) { $0 &* 31 &+ Int($1) } ?? 0
    let guess: Int =
      (languageBytes &* 7 &+ Int(request.weight ?? 0) / 100 &+ request.name.utf8.count
        &+ (request.isItalic == true ? 13 : 0) &+ 16 &* Int(request.size)) & 255
    if let recent = recentChains[guess], recent.request == request { return recent }
    if chains[request] == nil { bytesSinceCount += 1_024 }
    let chain: FontChain = try chains[request] ?? FontChain(request, context: self)
    (chains[request], recentChains[guess]) = (chain, chain)
    return chain
  }

  @inline(__always)
  func shaperIndex(chain: FontChain, slot: Int, script: Tag, isRightToLeft: Bool) -> Int32 {
    let key: UInt64 = UInt64(script) << 32 | UInt64(slot) << 1 | (isRightToLeft ? 1 : 0)
    if let index = chain.shapers[key] { return index }
    let index: Int32 = shaperIndex(
      font: chain.font(at: slot), chain: chain, script: script, isRightToLeft: isRightToLeft)
    chain.shapers.insert(index, for: key)
    return index
  }

  private func shaperIndex(font: FontInstance, chain: FontChain, script: Tag, isRightToLeft: Bool) -> Int32 {
    let key = ShaperKey(
      font: font.identifier, script: script, language: chain.language, isRightToLeft: isRightToLeft,
      features: chain.request.features)
    if let index = shaperIndices[key] { return index }
    let plan = ShapingPlan(
      font: font, script: script, language: key.language, isRightToLeft: isRightToLeft, features: key.features)
    var pairs: PairTable?
    if usesFastPaths, let pairKey = PairTable.Key(plan) {
      pairs = pairTables[pairKey] ?? PairTable(pairKey, font: font, buffer: buffer)
      pairTables[pairKey] = pairs
    }
    let index = Int32(shapers.count)
    shaperIndices[key] = index
    shapers.append(Shaper(plan: plan, pairs: pairs, buffer: buffer, words: usesFastPaths ? words : nil, number: index))
    return index
  }

  func icon(named name: String) throws -> (plan: ShapingPlan, glyph: UInt16) {
    guard let face = BundledFamily.icons.availableFaces.first else {
      throw GalleyError(.unavailable, key: "icon", "this build has no icon font")
    }
    var font: IconFont =
      icons.take()
      ?? IconFont(font: font(FontVariant(face: face, coordinates: [], isEmboldened: false, isSlanted: false)))
    defer { icons = font }
    return (font.plan, try font.glyph(named: name))
  }

  func graphemeFinder() throws -> BreakFinder {
    let finder: BreakFinder = try graphemes ?? .graphemes()
    graphemes = finder
    return finder
  }

  func lineFinder(for rules: LineRules) throws -> BreakFinder {
    for known in lineFinders where known.rules == rules { return known.finder }
    let finder: BreakFinder = try .lines(rules)
    lineFinders.append((rules, finder))
    return finder
  }

  /// An empty array that keeps its storage from one cluster to the next.
  @inline(__always)
  func takeScalarBuffer() -> [UInt32] {
    var buffer: [UInt32] = []
    swap(&buffer, &scalarBuffer)
    buffer.removeAll(keepingCapacity: true)
    return buffer
  }

  @inline(__always)
  func returnScalarBuffer(_ buffer: [UInt32]) { scalarBuffer = buffer }
}
