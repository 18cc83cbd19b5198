import GalleyPlatform

/// An image loader for tests, which takes each image from a folder and never from the network.
///
/// For `https://example.com/posters/dune.jpg` it looks for a file named by the whole URL, then `dune.jpg`, then
/// `dune`. Each name is also tried with `.png`, `.jpg`, `.jpeg`, `.webp` and `.gif` after it. A file's name cannot hold
/// a slash, so in the whole URL each character but letters, digits, `.`, `-` and `_` becomes `_`.
public struct LocalImageLoader: ImageLoader {
  private let folder: String
  private let fallback: (@Sendable (String) async throws -> Image)?

  /// Creates a loader. Without a `fallback`, a URL with no file is an error that lists the names that were tried.
  public init(folder: String, fallback: (@Sendable (_ url: String) async throws -> Image)? = nil) {
    self.folder = folder
    self.fallback = fallback
  }

  /// The first file that stands for `url`, or else the fallback's image.
  ///
  /// - Throws: A `GalleyError` for a file that cannot be read or decoded, or for a URL with no file and no fallback; or
  ///   what the fallback throws.
  public func image(at url: String) async throws -> Image {
    let whole = String(url.map { $0.isLetter || $0.isNumber || ".-_".contains($0) ? $0 : "_" })
    let last: String = URL(string: url)?.lastPathComponent ?? ""
    let names: [String] = [whole, last, last.lastIndex(of: ".").map { String(last[..<$0]) } ?? last]
    // Only names that the folder lists are opened, so no URL can lead out of it.
    let present: Set<String> = Set(Files.names(in: folder).filter { !Files.isFolder("\(folder)/\($0)") })
    let candidates: [String] = names.flatMap { name in ["", ".png", ".jpg", ".jpeg", ".webp", ".gif"].map { name + $0 }
    }
    if let file = candidates.first(where: present.contains) { return try Image(contentsOfFile: "\(folder)/\(file)") }
    guard let fallback else {
      let tried: String = names.map(\.debugDescription).joined(separator: ", ")
      throw GalleyError(.file, key: "url", "\(folder) has no image for \(url); it looked for \(tried)")
    }
    return try await fallback(url)
  }
}
