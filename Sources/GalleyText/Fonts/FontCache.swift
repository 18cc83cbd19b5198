/// The fonts and the chains of them that one thread has used.
final class FontCache {
  private static var guessBits: Int { 10 }

  let library: FontLibrary
  let addedFamilies: [FontFamily]
  let bundledFamilies: [FontFamily] = BundledFamily.allCases.map { FontFamily(faces: $0.availableFaces) }
  /// Whether any font changes with the size that it is set at.
  let followsSize: Bool
  private var fonts: [FontVariant: FontInstance] = [:]
  private var chains: [FontRequest: FontChain] = [:]
  /// A guess from a few bytes of a request spares hashing its strings.
  @exclusivity(unchecked) private var guesses = Buffer<Int, Reference<FontChain>?>()

  init(library: FontLibrary) {
    self.library = library
    addedFamilies = library.addedFamilies
    followsSize = library.followsSize
    guesses.append(nil, count: 1 << FontCache.guessBits)
  }

  var chainCount: Int { chains.count }

  var byteCount: Int {
    let fontBytes: Int = 4_096
    return fontBytes * fonts.count + chains.values.reduce(0) { $0 + $1.byteCount }
  }

  func font(_ variant: FontVariant) -> FontInstance {
    if let font = fonts[variant] { return font }
    let font = FontInstance(variant)
    fonts[variant] = font
    return font
  }

  /// The chain lives as long as the cache.
  @inline(__always)
  func chain(for request: FontRequest) throws -> Reference<FontChain> {
    let guess: Int = Int(request.roughHash >> (UInt64.bitWidth - FontCache.guessBits))
    if let known = guesses[guess], known.withObject({ $0.request.isSame(as: request) }) { return known }
    let chain: Reference<FontChain> = try findChain(for: request)
    guesses[guess] = chain
    return chain
  }

  @inline(never)
  private func findChain(for request: FontRequest) throws -> Reference<FontChain> {
    let chain: FontChain = try chains[request] ?? FontChain(request, cache: self)
    chains[request] = chain
    return Reference(chain)
  }
}
