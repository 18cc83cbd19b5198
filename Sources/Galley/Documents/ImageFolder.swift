/// The folder from which a document's images are read. Each is decoded once, and again if its file changes.
public final class ImageFolder: Sendable {
  private let path: String
  private let allowsOutsidePaths: Bool
  private let decodesOnDemand: Bool
  private let decoded = ImageCache<FileStamp>()
  private let measured = ImageCache<FileStamp>()
  private let requested: Locked<Set<String>> = Locked([])

  /// Creates a source of images. Unless it is allowed, no path may lead out of the folder, even through a link.
  public init(path: String, allowsOutsidePaths: Bool = false) {
    self.path = path
    self.allowsOutsidePaths = allowsOutsidePaths
    decodesOnDemand = false
  }

  /// With `decodesOnDemand`, an image is only measured until it is drawn, and a cell that is kept holds no pixels.
  package init(path: String, allowsOutsidePaths: Bool, decodesOnDemand: Bool) {
    self.path = path
    self.allowsOutsidePaths = allowsOutsidePaths
    self.decodesOnDemand = decodesOnDemand
  }

  /// Every path that has been asked for, found or not, for a watcher.
  package var requestedPaths: [String] { requested.withLock { Array($0) } }

  package func path(of relative: String) -> String { relative.hasPrefix("/") ? relative : "\(path)/\(relative)" }

  func image(at relative: String) throws -> Image {
    let given: String = path(of: relative)
    requested.withLock { if $0.count < 4_096 { $0.insert(given) } }
    let file: String = try Files.resolved(given)
    let folder: String = try Files.resolved(path)
    guard allowsOutsidePaths || file.utf8.starts(with: (folder == "/" ? folder : folder + "/").utf8) else {
      throw GalleyError(.file, "\(relative) is outside the document's folder; --allow-outside-images permits that")
    }
    let stamp = try FileStamp(of: file)
    let decode: @Sendable () throws -> Image = { [decoded] in
      try decoded.image(named: stamp) { try Image(file: Files.read(file, isPlainOnly: true), name: relative) }
    }
    guard decodesOnDemand else { return try decode() }
    return try measured.image(named: stamp) {
      let (width, height): (Int, Int) = try Image.size(ofFile: Files.read(file, isPlainOnly: true), name: relative)
      return Image(width: width, height: height) {
        let image: Image = try withKey("image", decode)
        guard (image.width, image.height) == (width, height) else {
          throw GalleyError(.file, key: "image", "\(relative) was replaced while it was being drawn")
        }
        return image
      }
    }
  }
}

extension CellDocument {
  /// The paths of all its images, as it spells them.
  package var imagePaths: [String] {
    func paths(in runs: [RunDocument]) -> [String] {
      runs.flatMap { run in
        let arguments: [RunsDocument] = (run.arguments ?? []).compactMap {
          if case .runs(let runs) = $0 { runs } else { nil }
        }
        return (run.image.map { [$0] } ?? []) + (arguments + (run.list ?? [])).flatMap { paths(in: $0.runs) }
      }
    }
    return [backgroundImage, leadingImage?.image].compactMap { $0 } + paths(in: (runs ?? []) + (token?.runs ?? []))
  }
}
