/// Lends contexts to any number of threads, with one set of fonts.
package final class Typesetter: Sendable {
  let usesFastPaths: Bool
  /// Whether a text keeps its glyphs when it shrinks.
  let scalesByArithmetic: Bool
  private let pool: ContextPool<TextContext>

  package init(fonts: FontLibrary, hyphenationFolders: [String], cacheBytes: Int, usesFastPaths: Bool) {
    let hyphenation = HyphenationLibrary(folders: hyphenationFolders)
    self.usesFastPaths = usesFastPaths
    scalesByArithmetic = usesFastPaths && !fonts.followsSize
    pool = ContextPool(budget: usesFastPaths ? cacheBytes : 0) {
      TextContext(library: fonts, hyphenation: hyphenation, usesFastPaths: usesFastPaths)
    }
  }

  package var cacheByteCount: Int { pool.byteCount }

  package func prepare(_ text: AttributedText, traits: Traits) throws -> PreparedText {
    PreparedText(
      measured: try withContext(forBytes: text.byteCount) { try $0.prepare(text, traits: traits) }, typesetter: self)
  }

  /// The first choice of font for text with these attributes.
  package func primaryFont(for attributes: TextAttributes, traits: Traits) throws -> FontInstance {
    try withContext(forBytes: 1) { try $0.primaryFont(for: attributes, traits: traits) }
  }

  func withContext<Result>(forBytes byteCount: Int, _ body: (TextContext) throws -> Result) throws -> Result {
    try pool.withContext { context in
      defer { context.finish(textByteCount: byteCount) }
      return try body(context)
    }
  }
}
