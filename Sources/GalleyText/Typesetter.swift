/// Prepares text for any number of threads, with one set of fonts.
package final class Typesetter: Sendable {
  private let pool: ContextPool<TextContext>

  package init(fonts: FontLibrary, hyphenationFolder: String, cacheBytes: Int, usesFastPaths: Bool) {
    let hyphenation = HyphenationLibrary(folder: hyphenationFolder)
    pool = ContextPool(budget: usesFastPaths ? cacheBytes : 0) {
      TextContext(library: fonts, hyphenation: hyphenation, usesFastPaths: usesFastPaths)
    }
  }

  package var cacheByteCount: Int { pool.byteCount }

  package func prepare(_ text: AttributedText, traits: Traits) throws -> PreparedText {
    PreparedText(shaped: try shape(text, traits: traits, fontScale: 1), typesetter: self)
  }

  func shape(_ text: AttributedText, traits: Traits, fontScale: Double) throws -> ShapedText {
    try pool.withContext { context in
      defer { context.endText(byteCount: text.byteCount) }
      return try TextPreparer.prepare(text, traits: traits, fontScale: fontScale, context: context)
    }
  }
}
