import FoundationEssentials
import GalleyBook

/// One image's worth of a document: a cell in one variant.
struct CellJob: Sendable {
  /// The cell's name, without the variant.
  var cellName: String
  var variant: Variant?
  var request: RenderRequest
  var cell: AttributedCell
  var document: CellDocument

  var name: String { variant.map { "\(cellName)__\($0.name)" } ?? cellName }

  func layout(with renderer: Renderer) throws -> CellLayout {
    try cell.layout(width: request.width, traits: request.traits, renderer: renderer)
  }
}

/// What the options that every command shares say: the file, the fonts, the variants and the threads.
struct CellInput: Sendable {
  static let options: [Option] =
    [
      Option(
        "font", "PATH", repeatable: true,
        "Add a font file, or a folder of them, ahead of the bundled fonts. Repeatable."),
      Option(
        "language-font", "TAG=NAME", repeatable: true,
        "Set text of one language in a font, and keep that font from other languages. Repeatable."),
      Option(
        "strings", "PATH", repeatable: true,
        "Load an .xcstrings file, or a folder of them or of .lproj folders. Repeatable."),
      Option("jobs", "N", "Use N threads. The default is every core, and the output is the same."),
      Option("allow-outside-images", nil, "Let image paths lead out of the document's folder."),
      Option("no-fast-paths", nil, "Turn every cache and fast path off. The output is the same."),
    ] + Variant.options

  let path: String
  let renderer: Renderer
  let threadCount: Int
  let variants: [Variant]
  let images: ImageFolder
  private var traits = Traits()

  /// Without `multiplies` there is one job for each cell, and the variant options are left to the caller.
  init(_ arguments: Arguments, path: String? = nil, multiplies: Bool = true) throws {
    let path: String = try path ?? arguments.file()
    self.path = path
    renderer = Renderer(
      fonts: try withKey("--font") { try FontLibrary(paths: arguments.all("font")) },
      options: Renderer.Options(usesFastPaths: !arguments.has("no-fast-paths")))
    threadCount =
      try arguments.number("jobs", in: 1...1_024).map { Int($0) } ?? ProcessInfo.processInfo.activeProcessorCount
    variants = multiplies ? try Variant.all(in: arguments) : []
    images = ImageFolder(path: Files.folder(of: path), allowsOutsidePaths: arguments.has("allow-outside-images"))
    for choice in arguments.all("language-font") {
      let parts: [String] = choice.split(separator: "=", maxSplits: 1).map(String.init)
      guard parts.count == 2 else {
        throw GalleyError(
          .invalidValue, key: "--language-font",
          "expected a tag and a name, as in ur=Awami, not \(choice.debugDescription)")
      }
      _ = try LanguageTag(validating: parts[0], key: "--language-font")
      traits.theme.familiesByLanguage[parts[0], default: []].append(parts[1])
    }
    if arguments.has("strings") {
      traits.strings = try withKey("--strings") { try StringCatalog(paths: arguments.all("strings")) }
    }
  }

  /// What messages call the file.
  var displayName: String { path == "-" ? "<stdin>" : path }

  func jobs(for document: CellDocument, named name: String) throws -> [CellJob] {
    _ = try document.waivedRules()
    let cell: AttributedCell = try document.cell(images: images)
    let plain = CellJob(
      cellName: name, request: document.request(for: cell, traits: traits), cell: cell, document: document)
    guard !variants.isEmpty else { return [plain] }
    return variants.map { variant in
      var job: CellJob = plain
      (job.variant, job.request) = (variant, variant.applied(to: plain.request))
      return job
    }
  }
}

extension Variant {
  static let options: [Option] = [
    Option("variants", "LIST", "Multiply each cell by content sizes (xs to ax5), dark, light, rtl or contrast."),
    Option("locales", "LIST", "Multiply each cell by BCP 47 locales."),
    Option("widths", "LIST", "Multiply each cell by widths in points."),
  ]

  /// `standard` stands for `--variants` where that is not given.
  static func all(in arguments: Arguments, default standard: [Variant] = []) throws -> [Variant] {
    Variant.product(
      try arguments.has("variants") ? arguments.list("variants", Variant.named) : standard,
      try arguments.list("locales") { tag in
        _ = try LanguageTag(validating: tag, key: "locale")
        return .locale(tag)
      }, try arguments.list("widths") { .width(try Arguments.number($0, in: Limits.extent)) })
  }
}
