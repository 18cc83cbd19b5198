/// Holds the fonts and the caches. One renderer serves any number of threads and tasks at once.
///
/// Its calls do their work on the calling thread and never wait for one another.
public final class Renderer: Sendable {
  /// How a renderer works. Only `hyphenationFolder` can change a result.
  public struct Options: Hashable, Sendable {
    /// The most memory that the caches of all threads keep between calls.
    public var cacheBytes: Int
    /// False turns every cache and fast path off, to show that they change nothing.
    public var usesFastPaths: Bool
    /// Where the `hyph_*.dic` dictionaries are.
    public var hyphenationFolder: String
    /// Folders whose dictionaries come before those of `hyphenationFolder`.
    package var firstHyphenationFolders: [String] = []

    /// Creates options.
    public init(cacheBytes: Int = 96 << 20, usesFastPaths: Bool = true, hyphenationFolder: String = "/usr/share/hyphen")
    {
      self.cacheBytes = cacheBytes
      self.usesFastPaths = usesFastPaths
      self.hyphenationFolder = hyphenationFolder
    }
  }

  /// The renderer with the bundled fonts that calls use unless they are given another.
  public static let shared = Renderer()

  /// The fonts that text can use.
  public let fonts: FontLibrary
  package let typesetter: Typesetter
  package let rasterizer: Rasterizer
  package let usesFastPaths: Bool
  package let identifier: Int = uniqueIdentifier()

  /// Creates a renderer. Keep it: its caches are what make it fast.
  public init(fonts: FontLibrary = FontLibrary(), options: Options = Options()) {
    self.fonts = fonts
    usesFastPaths = options.usesFastPaths
    let share: Int = max(options.cacheBytes, 0) / 3
    typesetter = Typesetter(
      fonts: fonts, hyphenationFolders: options.firstHyphenationFolders + [options.hyphenationFolder],
      cacheBytes: share,
      usesFastPaths: options.usesFastPaths)
    rasterizer = Rasterizer(cacheBytes: 2 * share, loops: options.usesFastPaths ? .fastest : .scalar)
  }

  /// Analyses and shapes text once, for measuring and layout at any width.
  ///
  /// - Throws: A `GalleyError` for an unknown font, icon or colour, an attribute that is invalid or out of range, text
  ///   over a limit, a missing hyphenation dictionary, or a fault from building the text.
  @_disfavoredOverload
  public func prepare(_ text: some TextContent, traits: Traits = Traits()) throws -> PreparedText {
    try prepare(text.attributedText, traits: traits)
  }

  /// Turns a drawing into pixels, `scale` to a point.
  ///
  /// - Throws: A `GalleyError` for a scale that is out of range, an image over the limits of size or work, or a picture
  ///   or a font that cannot be drawn.
  public func render(_ drawing: Drawing, scale: Double = 2) throws -> Bitmap {
    try rasterizer.bitmap(of: drawing, scale: scale)
  }

  /// Lays out and draws a request.
  ///
  /// - Throws: A `GalleyError` for content that cannot be laid out, a scale that is out of range, an image over the
  ///   limits of size or work, or a picture or a font that cannot be drawn.
  public func render(_ request: RenderRequest) throws -> Bitmap {
    try render(drawing(for: request), scale: request.scale)
  }

  package func drawing(for request: RenderRequest) throws -> Drawing {
    try request.budgeted {
      try request.content.drawing(width: request.width, scale: request.scale, traits: request.traits, renderer: self)
    }
  }

  /// The outlines or the picture that this renderer paints for a glyph, for a back end of your own.
  ///
  /// - Throws: A `GalleyError` for a glyph that the face lacks, a font that FreeType cannot open, or a colour glyph of
  ///   too many parts.
  public func artwork(of glyph: UInt16, in face: Drawing.Face) throws -> Drawing.GlyphArtwork {
    try rasterizer.artwork(of: glyph, in: face, palette: 0, textColor: RGBA(red: 0, green: 0, blue: 0))
  }

  /// The outlines or the picture that this renderer paints for a glyph in a run's face and palette. A paint that asks
  /// for the text's colour has the run's, without its opacity.
  ///
  /// - Throws: A `GalleyError` for a glyph that the face lacks, a font that FreeType cannot open, or a colour glyph of
  ///   too many parts.
  public func artwork(of glyph: UInt16, in run: Drawing.GlyphRun) throws -> Drawing.GlyphArtwork {
    try rasterizer.artwork(
      of: glyph, in: run.face, palette: run.palette,
      textColor: RGBA(red: run.color.red, green: run.color.green, blue: run.color.blue))
  }

  /// Lays out and draws `content`, and returns the bytes of a PNG file. A nil `width` fits the text without wrapping.
  ///
  /// - Throws: A `GalleyError` for content that cannot be laid out, a scale that is out of range, an image over the
  ///   limits of size or work, or a picture or a font that cannot be drawn.
  public func png(_ content: some Renderable, width: Double? = 375, scale: Double = 2, traits: Traits = Traits()) throws
    -> [UInt8]
  {
    try content.render(width: width, scale: scale, traits: traits, renderer: self).png()
  }

  /// Renders many requests on every core. The results are in their order, and one that fails does not stop the rest.
  public func pngs(_ requests: [RenderRequest]) async -> [Result<[UInt8], any Error>] {
    await files(requests, as: .png())
  }

  /// Renders many requests on every core, to files in the format of `encoding`. The results are in their order, and one
  /// that fails does not stop the rest.
  public func files(_ requests: [RenderRequest], as encoding: Bitmap.Encoding) async -> [Result<[UInt8], any Error>] {
    let size: Int = min(requests.count / 64 + 1, 32)
    return await withTaskGroup(of: (Int, [Result<[UInt8], any Error>]).self) { group in
      for start in stride(from: 0, to: requests.count, by: size) {
        group.addTask {
          let results: [Result<[UInt8], any Error>] = requests[start...].prefix(size).map { request in
            Result {
              try Task.checkCancellation()
              return try self.render(request).encoded(as: encoding)
            }
          }
          return (start, results)
        }
      }
      var parts: [(Int, [Result<[UInt8], any Error>])] = []
      for await part in group { parts.append(part) }
      return parts.sorted { $0.0 < $1.0 }.flatMap(\.1)
    }
  }
}
