/// The fonts and the chains of them that one thread has used.
final class FontCache {
  private static var guessCount: Int { 256 }

  let library: FontLibrary
  let addedFamilies: [FontFamily]
  let bundledFamilies: [FontFamily] = BundledFamily.allCases.map { FontFamily(faces: $0.availableFaces) }
  /// Whether any font changes with the size that it is set at.
  let followsSize: Bool
  private var fonts: [FontVariant: FontInstance] = [:]
  private var chains: [FontRequest: FontChain] = [:]
  /// A guess from a few bytes of a request spares hashing its strings.
  @exclusivity(unchecked) private var guesses = [FontChain?](repeating: nil, count: FontCache.guessCount)

  init(library: FontLibrary) {
    self.library = library
    addedFamilies = library.addedFamilies
    followsSize = library.followsSize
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
  func chain(for request: FontRequest) throws -> FontChain {
    let guess: Int = request.roughHash & (FontCache.guessCount - 1)
    if let known = guesses[guess], known.request == request { return known }
    let chain: FontChain = try chains[request] ?? FontChain(request, cache: self)
    chains[request] = chain
    guesses[guess] = chain
    return chain
  }
}
