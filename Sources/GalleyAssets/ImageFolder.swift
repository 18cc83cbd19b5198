/// The folder from which a document's images are read. Each is decoded once, and again if its file changes.
public final class ImageFolder: Sendable {
  /// Which files a value in a row of data may name.
  package enum Choice: Sendable {
    /// A row may name any file in the folder. This is for rows that are the user's own.
    case any
    /// Where the template writes a folder before the value, a row may name only the files in that folder. This is for
    /// rows that come from other people.
    case withinWrittenFolder
    /// A row may name no file, unless the template writes a folder before the value. This is for rows that come from
    /// other people, where nobody has chosen a folder of images for them.
    case onlyWithinWrittenFolder
  }

  private let path: String
  private let choice: Choice
  private let allowsOutsidePaths: Bool
  /// The cache of pixels that are decoded on demand, or nil where images are decoded as they are read.
  let decoded: Image.PixelCache?
  let embedded = ImageCache<String>(budget: Image.embeddedBytes)
  private let assets: AssetCatalog?
  private let opened = ImageCache<FileStamp>()
  private let requested: Locked<Set<String>> = Locked([])

  /// Creates a source of the images in a folder, and of the image sets of `assets` by their names. Without
  /// `allowsOutsidePaths`, no path may lead out of the folder, even through a link.
  public convenience init(path: String, assets: AssetCatalog? = nil, allowsOutsidePaths: Bool = false) {
    self.init(path: path, allowsOutsidePaths: allowsOutsidePaths, decodesOnDemand: false, assets: assets)
  }

  /// Creates a source of the images in a folder. With `decodesOnDemand`, an image is only measured until it is drawn,
  /// and a cell that is kept holds no pixels.
  package init(
    path: String, allowsOutsidePaths: Bool, decodesOnDemand: Bool, assets: AssetCatalog? = nil, choice: Choice = .any
  ) {
    self.path = path
    self.choice = choice
    self.assets = assets
    self.allowsOutsidePaths = allowsOutsidePaths
    decoded = decodesOnDemand ? Image.PixelCache() : nil
  }

  /// Every path that has been asked for, found or not, for a watcher.
  package var requestedPaths: [String] { requested.withLock { Array($0) } }

  /// The files that a document's image stands for.
  package func paths(of image: String) -> [String] { assets?.paths(ofImage: image) ?? [path(of: image)] }

  package func path(of relative: String) -> String { relative.hasPrefix("/") ? relative : "\(path)/\(relative)" }

  /// The resolved path of a file that may be read. A path that leads outside the folder has one error whether or not
  /// its file exists, since a server may pass the error on.
  private func permittedFile(at relative: String) throws -> String {
    let file: Result<String, any Error> = Result {
      try ImageFolder.calling(path(of: relative), relative) { try Files.resolved(path(of: relative)) }
    }
    guard !allowsOutsidePaths else { return try file.get() }
    let folder: String = try ImageFolder.calling(path, "the folder of images") { try Files.resolved(path) }
    let isInside: Bool =
      switch file {
      case .success(let file): file.utf8.starts(with: (folder == "/" ? folder : folder + "/").utf8)
      // `Files.route` takes a step for each part of a missing path, so a very long one is judged by its text alone.
      case .failure where relative.utf8.count > 1_024: !relative.hasPrefix("/") && !relative.contains("..")
      case .failure: !Files.route(from: folder, to: path(of: relative)).hasPrefix("../")
      }
    guard isInside else {
      throw GalleyError(.file, "\(relative) is outside the document's folder; --allow-outside-images permits that")
    }
    return try file.get()
  }

  /// Throws unless a row of data may name `relative`, of which its template writes `start`.
  private func checkChoice(of relative: String, after start: String) throws {
    guard choice != .any, !allowsOutsidePaths else { return }
    guard let slash = start.utf8.lastIndex(of: UInt8(ascii: "/")) else {
      guard choice == .onlyWithinWrittenFolder else { return }
      throw GalleyError(
        .file,
        "a row may not choose the file \(relative); the template allows that by writing a folder before the "
          + "placeholder, or by being given a folder of images")
    }
    let folder: Substring.UTF8View = start.utf8[...slash]
    guard
      relative.utf8.dropFirst(folder.count).split(separator: UInt8(ascii: "/")).contains(where: {
        $0.elementsEqual("..".utf8)
      })
    else { return }
    throw GalleyError(.file, "\(relative) is outside \(String(Substring(folder))), which the template names")
  }

  /// Returns the image at a path. Where a row of data has supplied some of the path, `writtenStart` is what the
  /// template itself writes before the first value. Otherwise it is nil.
  ///
  /// An error names the file as the document does, since a server may pass the error on. Only image sets pass
  /// `readsPDF`, for a file that is a PDF.
  package func image(at relative: String, chosenAfter writtenStart: String? = nil, readsPDF: Bool = false) throws
    -> Image
  {
    let given: String = path(of: relative)
    // A name with no extension and no file is most likely a misspelt image set, so the catalog gives the error.
    if let assets,
      assets.paths(ofImage: relative) != nil || (!relative.contains(".") && (try? FileStamp(of: given)) == nil)
    {
      return try assets.image(named: relative)
    }
    guard !relative.hasPrefix("https://"), !relative.hasPrefix("http://") else {
      throw GalleyError(.file, "\(relative) is not fetched; give a file, or a data: URI")
    }
    if let writtenStart { try checkChoice(of: relative, after: writtenStart) }
    requested.withLock { if $0.count < 4_096 { $0.insert(given) } }
    let file: String = try permittedFile(at: relative)
    let stamp: FileStamp = try ImageFolder.calling(file, relative) { try FileStamp(of: file) }
    let image: Image = try opened.image(named: stamp) {
      try Image(name: relative, decodingOnDemandInto: decoded) {
        let bytes: [UInt8] = try ImageFolder.calling(file, relative) { try Files.read(file, isPlainOnly: true) }
        return readsPDF ? try PDFImage.svg(of: bytes, name: relative) : bytes
      }
    }
    try image.payForReading(byteCount: stamp.size, identifier: stamp.hashValue)
    return image
  }

  /// Runs `body`, and replaces `path` with `name` in the message of any error from it.
  private static func calling<Result>(_ path: String, _ name: String, _ body: () throws -> Result) throws -> Result {
    do { return try body() } catch let error as GalleyError {
      throw GalleyError(error.kind, key: error.key, error.message.replacing(path, with: name))
    }
  }
}
