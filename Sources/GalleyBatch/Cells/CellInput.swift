import GalleyPlatform

/// What the options that every command shares say: the file, its data, the setup, the variants and the threads.
package struct CellInput: Sendable {
  package static let options: [Option] =
    RowData.options + CellSetup.options
    + [Option("jobs", "N", "Use N threads. The default is every core, and the output is the same.")] + Variant.options

  package let path: String
  /// The rows of data that fill the cells. It is nil without `--data`.
  package let data: RowData?
  package let setup: CellSetup
  let threadCount: Int
  let variants: [Variant]
  /// The streamed file in a form that can be read again, once `protectImages()` has read it ahead.
  private var rereadable: RereadableFile?

  package var renderer: Renderer { setup.renderer }
  package var images: ImageFolder { setup.images }
  package var assets: AssetCatalog? { setup.assets }
  /// The file that is read piece by piece: the rows of a template, or else the cells.
  private var streamedPath: String { data?.path ?? path }

  /// Reads the shared options. Without `multiplies` there is one job for each cell, and the variant options are left to
  /// the caller. `choice` says which images a row of data may name.
  package init(_ arguments: Arguments, path: String? = nil, multiplies: Bool = true, choice: ImageFolder.Choice = .any)
    throws
  {
    let path: String = try path ?? arguments.file()
    let setup = try CellSetup(arguments, imageFolder: Files.folder(of: path), choice: choice)
    self.path = path
    self.setup = setup
    data = try RowData(arguments, templatePath: path, assets: setup.assets)
    threadCount =
      try arguments.number("jobs", in: 1...1_024).map { Int($0) } ?? ProcessInfo.processInfo.activeProcessorCount
    variants = multiplies ? try Variant.all(in: arguments) : []
  }

  package func reader() throws -> CellReader {
    guard let data else { return try CellReader(path: rereadable?.path ?? path) }
    return try data.reader(ofCopy: rereadable?.path)
  }

  /// Keeps the images of every cell, good or bad, from being replaced. That takes reading all the cells, so a pipe is
  /// read to its end before the first file is written.
  package mutating func protectImages() throws {
    let file = try RereadableFile(streamedPath)
    rereadable = file
    try ImageGuard(images: images, data: data).protectImages(
      in: reader(), of: file, assets: assets)
  }

  /// What messages call the file.
  package var displayName: String { CellInput.displayName(of: path) }

  /// What messages call the file of data.
  package var dataName: String { CellInput.displayName(of: data?.path ?? "") }

  package static func displayName(of path: String) -> String { path == "-" ? "<stdin>" : path }

  package func jobs(for document: CellDocument, named name: String, from source: RawCell? = nil) throws -> [CellJob] {
    try setup.jobs(for: document, named: name, in: variants, from: source)
  }

  /// Says where a cell is wrong, and why.
  package func complaint(about found: any Error, in cell: RawCell, document: CellDocument?) -> Complaint {
    guard let given = found as? GalleyError else {
      return Complaint(line: "\(displayName):\(cell.start): \(found)", repeatable: nil)
    }
    let error: GalleyError = cell.locating(given, in: document)
    let isOfRow: Bool = cell.isFaultOfRow(error)
    let row: String =
      cell.row.map { row in
        let place: String = (isOfRow ? error.place?.description : nil) ?? String(row.line)
        return "\(dataName):\(place): " + (row.number.map { "row \($0): " } ?? "")
      } ?? ""
    let place: String = isOfRow ? "" : "\(displayName):\(cell.place(of: error)): "
    let isOfEncoding: Bool = isOfRow && error.sharedCause == GalleyError.encodingCause
    let advice: String = isOfEncoding ? ", or name its encoding with --encoding" : ""
    // Rows that cannot be read each need their own place told, unless they have one cause.
    let cause: String? = error.sharedCause ?? (isOfRow ? nil : String("\(place)\(error)".prefix(400)))
    return Complaint(
      line: Console.escaped("\(row)\(place)\(error)\(advice)", keepsNewlines: false),
      repeatable: cell.row?.number.flatMap { number in cause.map { (number, $0) } })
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
