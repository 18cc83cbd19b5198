/// What cells are drawn with, wherever they come from: fonts, catalogs, images and traits.
package struct CellSetup: Sendable {
  package static let options: [Option] = [
    Option(
      "font", "PATH", repeatable: true, "Add a font file, or a folder of them, ahead of the bundled fonts. Repeatable."),
    Option(
      "language-font", "TAG=NAME", repeatable: true,
      "Set text of one language in a font, and keep that font from other languages. Repeatable."),
    Option(
      "strings", "PATH", repeatable: true,
      "Load an .xcstrings file, or a folder of them or of .lproj folders. Repeatable."),
    Option(
      "assets", "PATH", repeatable: true, "Load the colour sets and image sets of an .xcassets folder. Repeatable."),
    Option(
      "dictionaries", "DIR", "Take hyph_*.dic files from a folder, ahead of the usual hyphenation dictionaries."),
    Option(
      "metrics", "NAME", choices: TextMetrics.allCases.map(\.rawValue),
      "With ios, cells that do not say take the widths and line heights of iOS."),
    Option("allow-outside-images", nil, "Let image paths lead out of the document's folder."),
    Option("no-fast-paths", nil, "Turn every cache and fast path off. Layouts and pixels are the same."),
  ]

  package let renderer: Renderer
  package let assets: AssetCatalog?
  /// The paths of the fonts and catalogs that every cell may depend on.
  package let sharedFiles: [String]
  package private(set) var images: ImageFolder
  private let allowsOutsideImages: Bool
  private var traits = Traits()

  package init(_ arguments: Arguments, imageFolder: String, choice: ImageFolder.Choice = .any) throws {
    let ((fonts, strings, assets), files): ((FontLibrary, StringCatalog?, AssetCatalog?), [String]) =
      try InputFiles.listing {
        (
          try withKey("--font") { try FontLibrary(paths: arguments.all("font")) },
          try arguments.has("strings")
            ? withKey("--strings") { try StringCatalog(paths: arguments.all("strings")) } : nil,
          try arguments.has("assets")
            ? withKey("--assets") { try AssetCatalog(paths: arguments.all("assets"), decodesOnDemand: true) } : nil
        )
      }
    sharedFiles = files
    self.assets = assets
    // The decoder finds the colour sets itself. The theme has them so that a misspelt name gets a suggestion.
    if let assets { traits.theme.colors = assets.colors.filter { Color($0.key).storage == .named($0.key) } }
    var options = Renderer.Options(usesFastPaths: !arguments.has("no-fast-paths"))
    if let packed = Installation.hyphenation { options.hyphenationFolder = packed }
    if let own = arguments.all("dictionaries").last {
      guard Files.isFolder(own) else { throw GalleyError(.invalidValue, key: "--dictionaries", "\(own) is no folder") }
      options.firstHyphenationFolders = [own]
    }
    renderer = Renderer(fonts: fonts, options: options)
    allowsOutsideImages = arguments.has("allow-outside-images")
    images = ImageFolder(
      path: imageFolder, allowsOutsidePaths: allowsOutsideImages, decodesOnDemand: true, assets: assets, choice: choice)
    for pair in arguments.all("language-font") {
      let parts: [String] = pair.split(separator: "=", maxSplits: 1).map(String.init)
      guard parts.count == 2 else {
        throw GalleyError(
          .invalidValue, key: "--language-font",
          "expected a tag and a name, as in ur=Awami, not \(pair.debugDescription)")
      }
      _ = try LanguageTag(validating: parts[0], key: "--language-font")
      traits.theme.familiesByLanguage[parts[0], default: []].append(parts[1])
    }
    traits.metrics = try withKey("--metrics") { try arguments.value("metrics").map(TextMetrics.named) } ?? .font
    if let strings { traits.strings = strings }
  }

  package mutating func readImages(from folder: String, choice: ImageFolder.Choice) {
    images = ImageFolder(
      path: folder, allowsOutsidePaths: allowsOutsideImages, decodesOnDemand: true, assets: assets, choice: choice)
  }

  /// A job for the document in each variant, or one job where there are no variants.
  package func jobs(for document: CellDocument, named name: String, in variants: [Variant], from source: RawCell? = nil)
    throws
    -> [CellJob]
  {
    _ = try document.waivedRules()
    let plain = CellJob(
      cellName: name, request: try document.request(images: images, traits: traits), document: document, source: source)
    guard !variants.isEmpty else { return [plain] }
    return variants.map { variant in
      var job: CellJob = plain
      job.variant = variant
      job.request = variant.applied(to: plain.request)
      return job
    }
  }
}
