/// The fonts and the chains of them that one thread has used.
final class FontCache {
  private static var guessBits: Int { 10 }

  let library: FontLibrary
  let addedFamilies: [FontFamily]
  let bundledFamilies: [FontFamily] = BundledFamily.allCases.map { FontFamily(faces: $0.availableFaces) }
  /// Whether any font changes with the size that it is set at.
  let followsSize: Bool
  private lazy var familyNames: Set<String> = Set(library.families.map { $0.lowercased() })
  private var fonts: [FontVariant: FontInstance] = [:]
  private var characterMaps: [ObjectIdentifier: CharacterMap] = [:]
  private var chains: [FontChain.Key: FontChain] = [:]
  private var requests: [FontRequest: RunFonts] = [:]
  /// The values of `requests` by the index in their `ID`.
  private var numbered = Buffer<Int, Reference<RunFonts>>()
  private let identifier = UInt32(truncatingIfNeeded: uniqueIdentifier())
  /// The fonts last found for each `roughHash` of a request. A right guess spares hashing the request's strings.
  private var guesses = Buffer<Int, Reference<RunFonts>?>()

  init(library: FontLibrary) {
    self.library = library
    addedFamilies = library.addedFamilies
    followsSize = library.followsSize
    guesses.append(nil, count: 1 << FontCache.guessBits)
  }

  var requestCount: Int { requests.count }

  var byteCount: Int {
    let fontBytes: Int = 4_096
    return fontBytes * fonts.count + chains.values.reduce(0) { $0 + $1.byteCount }
      + characterMaps.values.reduce(0) { $0 + $1.byteCount } + requests.values.reduce(0) { $0 + $1.byteCount }
  }

  func hasFamily(_ name: String) -> Bool { name == "monospace" || familyNames.contains(name.lowercased()) }

  func font(_ variant: FontVariant) -> FontInstance {
    if let font = fonts[variant] { return font }
    let font = FontInstance(variant)
    fonts[variant] = font
    return font
  }

  func characterMap(of font: FontInstance) -> CharacterMap {
    let face = ObjectIdentifier(font.variant.face.tables)
    if let known = characterMaps[face] { return known }
    let map = CharacterMap(of: font)
    characterMaps[face] = map
    return map
  }

  /// The fonts of a style that this cache has resolved.
  subscript(id: RunFonts.ID) -> Reference<RunFonts> {
    precondition(id.cache == identifier)
    return numbered[Int(id.index)]
  }

  /// Returns the fonts for `request`, which live as long as the cache.
  func fonts(for request: FontRequest) throws -> Reference<RunFonts> {
    let guess: Int = Int(request.roughHash >> (UInt64.bitWidth - FontCache.guessBits))
    if let known = guesses[guess], known.withObject({ $0.request.isSame(as: request) }) { return known }
    let found: Reference<RunFonts> = try findFonts(for: request)
    guesses[guess] = found
    return found
  }

  @inline(never)
  private func findFonts(for request: FontRequest) throws -> Reference<RunFonts> {
    if let known = requests[request] { return Reference(known) }
    let language: LanguageTag? = try request.language.map { try LanguageTag(validating: $0, key: "language") }
    let names: (own: [String], reserved: [String]) = try request.names(for: language)
    let key = FontChain.Key(
      names: names.own, reservedNames: names.reserved, weight: request.weight, isItalic: request.isItalic,
      size: request.size,
      variations: request.variations, hanForms: language.flatMap(BundledFamily.init(hanFormsOf:)),
      systemFit: request.details?.systemFit)
    let chain: FontChain = try chains[key] ?? FontChain(key, cache: self)
    let id = RunFonts.ID(cache: identifier, index: UInt32(numbered.count))
    let found = RunFonts(request, id: id, language: language, chain: chain)
    chains[key] = chain
    requests[request] = found
    numbered.append(Reference(found))
    return Reference(found)
  }
}
