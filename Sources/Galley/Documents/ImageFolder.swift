/// The folder from which a document's images are read. Each is decoded once.
public final class ImageFolder: Sendable {
  private let path: String
  private let allowsOutsidePaths: Bool
  private let decoded = ImageCache()
  private let requested: Locked<Set<String>> = Locked([])

  /// Creates a source of images. Unless it is allowed, no path may lead out of the folder, even through a link.
  public init(path: String, allowsOutsidePaths: Bool = false) {
    self.path = path
    self.allowsOutsidePaths = allowsOutsidePaths
  }

  /// Every path that has been asked for, found or not, for a watcher.
  package var requestedPaths: [String] { requested.withLock { Array($0) } }

  func image(at relative: String) throws -> Image { try decoded.image(named: relative) { try load(relative) } }

  private func load(_ relative: String) throws -> Image {
    let given: String = relative.hasPrefix("/") ? relative : "\(path)/\(relative)"
    requested.withLock { if $0.count < 4_096 { $0.insert(given) } }
    let file: String = try Files.resolved(given)
    let folder: String = try Files.resolved(path)
    guard allowsOutsidePaths || file.utf8.starts(with: (folder == "/" ? folder : folder + "/").utf8) else {
      throw GalleyError(.file, "\(relative) is outside the document's folder; --allow-outside-images permits that")
    }
    return try Image(file: Files.read(file, isPlainOnly: true), name: relative)
  }
}
