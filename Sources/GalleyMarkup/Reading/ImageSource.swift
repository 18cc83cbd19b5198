import GalleyPlatform

/// Finds the image of an `img` element among those that can be had without a network.
enum ImageSource {
  /// Returns nil for an image that is on the network or at a site's root, or that is missing, out of reach or broken.
  /// What is past a limit, or needs a library that the machine lacks, is still an error.
  static func image(of element: Element, source: MarkupSource, load: MarkupReader.ImageLoader) throws -> Image? {
    let url: String = element.attributes["src"] ?? element.attributes["srcset"]?.words.first ?? ""
    let whole: String = source.string(url)
    let path: String = DataURI.isOne(whole) ? whole : path(from: url, source: source)
    let isRemote: Bool = path.hasPrefix("/") || path.prefix { $0 != "/" }.contains(":")
    guard DataURI.isOne(path) || !(isRemote || path.isEmpty) else { return nil }
    do {
      try WorkBudget.spend(50_000, remedy: "give it fewer images")
      let start: Substring.UnicodeScalarView = url.unicodeScalars.prefix { $0 != MarkupSource.valueStart }
      return try load(
        path, start.endIndex == url.endIndex ? nil : ImageSource.path(from: String(start), source: source))
    } catch let error as GalleyError where error.kind != .limitExceeded && error.kind != .unavailable {
      return nil
    }
  }

  /// The path that a URL stands for, without its query. Only the markup's own percent escapes are read, since a value
  /// in it is a path already. A URL that is too long for a path keeps its escapes.
  private static func path(from url: String, source: MarkupSource) -> String {
    let path: String = String(url.prefix { $0 != "?" && $0 != "#" }).trimmingSpace
    guard path.utf8.count <= 4_096, path.utf8.contains(UInt8(ascii: "%")) else { return source.string(path) }
    return source.string(
      path.replacing(/(?:%[0-9A-Fa-f]{2})+/) { URLComponents(string: String($0.output))?.path ?? "" })
  }
}
