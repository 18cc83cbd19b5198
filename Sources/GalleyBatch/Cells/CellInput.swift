import GalleyPlatform

/// What the options that every command shares say: the file, its data, the setup, the variants and the threads.
package struct CellInput: Sendable {
  static let dataOption = Option(
    "data", "FILE", "Make the cells once for each row of CSV, JSON Lines or a JSON array, with {{field}} filled in.")
  package static let options: [Option] =
    [dataOption] + CellSetup.options
    + [Option("jobs", "N", "Use N threads. The default is every core, and the output is the same.")] + Variant.options

  package let path: String
  /// The file whose rows of data fill the cells, and those cells as a template. It is nil without `--data`.
  package let data: (path: String, template: CellTemplate)?
  package let setup: CellSetup
  let threadCount: Int
  let variants: [Variant]
  /// The streamed file in a form that can be read again, once `protectImages()` has read it ahead.
  private var rereadable: RereadableFile?

  package var renderer: Renderer { setup.renderer }
  package var images: ImageFolder { setup.images }
  package var assets: AssetCatalog? { setup.assets }
  /// The file that is read piece by piece: the rows of a template, or else the cells.
  var streamedPath: String { data?.path ?? path }

  /// Reads the shared options. Without `multiplies` there is one job for each cell, and the variant options are left to
  /// the caller.
  package init(_ arguments: Arguments, path: String? = nil, multiplies: Bool = true) throws {
    let path: String = try path ?? arguments.file()
    let setup = try CellSetup(arguments, imageFolder: Files.folder(of: path))
    self.path = path
    self.setup = setup
    data = try arguments.value("data").map { rows in
      guard rows != "-" || path != "-" else {
        throw arguments.usage("the cells and their data cannot both be standard input")
      }
      let json: [UInt8] = try Files.read(path == "-" ? "/dev/stdin" : path)
      let template = try CellTemplate(json: json, assets: setup.assets) { error, cell in
        GalleyError(error.kind, "\(CellInput.displayName(of: path)):\(cell.place(of: error)): \(error)")
      }
      return (rows, template)
    }
    threadCount =
      try arguments.number("jobs", in: 1...1_024).map { Int($0) } ?? ProcessInfo.processInfo.activeProcessorCount
    variants = multiplies ? try Variant.all(in: arguments) : []
  }

  package func reader() throws -> CellReader {
    let path: String? = rereadable?.path
    guard let data else { return try CellReader(path: path ?? self.path) }
    let formats: [Substring: TemplateSplitter.Format] = [
      "csv": .csv, "tsv": .csv, "json": .json, "jsonl": .json, "ndjson": .json,
    ]
    let format: TemplateSplitter.Format? = data.path.lowercased().split(separator: ".").last.flatMap { formats[$0] }
    return try CellReader(path: path ?? data.path, splitter: TemplateSplitter(data.template, format: format))
  }

  /// Keeps the images of every cell, good or bad, from being replaced. So a pipe is read to its end before the first
  /// file is written.
  package mutating func protectImages() throws {
    let file = try RereadableFile(streamedPath)
    rereadable = file
    try ImageGuard(images: images, template: data?.template).protectImages(
      in: reader(), of: file, assets: assets)
  }

  /// What messages call the file.
  package var displayName: String { CellInput.displayName(of: path) }

  package static func displayName(of path: String) -> String { path == "-" ? "<stdin>" : path }

  package func jobs(for document: CellDocument, named name: String, from source: RawCell? = nil) throws -> [CellJob] {
    try setup.jobs(for: document, named: name, in: variants, from: source)
  }

  /// One line that says where a cell is wrong: `file:line:column: key: cause`. For a template, the place of the row of
  /// data comes first.
  package func complaint(about found: any Error, in cell: RawCell, document: CellDocument?) -> String {
    guard let given = found as? GalleyError else { return "\(displayName):\(cell.start): \(found)" }
    let error: GalleyError = cell.locating(given, in: document)
    let isOfRow: Bool = cell.isFaultOfRow(error)
    let row: String =
      cell.row.map { row in
        let place: String = (isOfRow ? error.place?.description : nil) ?? String(row.line)
        return "\(CellInput.displayName(of: data?.path ?? "")):\(place): row \(row.number): "
      } ?? ""
    let place: String = isOfRow ? "" : "\(displayName):\(cell.place(of: error)): "
    return Console.escaped("\(row)\(place)\(error)", keepsNewlines: false)
  }
}

extension Variant {
  package static let options: [Option] = [
    Option("variants", "LIST", "Multiply each cell by content sizes (xs to ax5), dark, light, rtl or contrast."),
    Option("locales", "LIST", "Multiply each cell by BCP 47 locales."),
    Option("widths", "LIST", "Multiply each cell by widths in points."),
  ]

  /// The variants that `--variants`, `--locales` and `--widths` multiply to. `standard` stands for `--variants` where
  /// that is not given.
  package static func all(in arguments: Arguments, default standard: [Variant] = []) throws -> [Variant] {
    Variant.product(
      try arguments.has("variants") ? arguments.list("variants", Variant.named) : standard,
      try arguments.list("locales") { tag in
        _ = try LanguageTag(validating: tag, key: "locale")
        return .locale(tag)
      }, try arguments.list("widths") { .width(try Arguments.number($0, in: Limits.extent)) })
  }
}
