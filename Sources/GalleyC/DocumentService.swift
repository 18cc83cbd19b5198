import GalleyBatch
import GalleyBook
import GalleyCommands
import GalleyPlatform

/// Does what the commands do, with their options, for documents in memory. It serves any number of threads at once.
package struct DocumentService: Sendable {
  /// What came of one cell.
  package struct Item: Sendable {
    package var name: String
    package var bytes: [UInt8]
    /// The width of an image in pixels. Like `height`, it is 0 for any other item.
    package var width: Int = 0
    package var height: Int = 0
    package var warning: String?
    package var clipped: String?
  }

  /// An error of one of several cells or rows of data.
  package struct Fault: Error {
    /// The index of the cell or the row of data, counted from 0.
    package var index: Int
    package var error: GalleyError
  }

  /// What is done with the variants of one cell.
  typealias Work = ([CellJob]) throws -> Item

  /// How many rows of data and cells have been read.
  struct Counts {
    var rows: Int = 0
    var cells: Int = 0
  }

  static let auditOptions: [Option] = AuditRun.ruleOptions + Variant.options
  private static let imagesOption = Option("images", "DIR", "The folder that image paths start from.")
  private static let templateOptions: [Option] = [
    imagesOption, RowData.localeOption,
    Option("folder", "DIR", "The template's own folder. Unlike --images, it is not one for the rows to choose from."),
    Option("untyped", nil, "Read a row's strings as the fields of CSV are read."),
  ]
  private static let checkOptions: [Option] =
    [GoldenCheck.goldensOption, Option("name", "NAME", "The golden's name.")] + Tolerance.options + Variant.options

  private var setup: CellSetup
  /// The template that each input fills as a row of data, or nil where the inputs are cells.
  private var template: (cells: CellTemplate, reading: TemplateSplitter.Reading)?
  /// The folder that `--images` gave the renderer.
  private let givenImageFolder: String?

  package init(options: [String]) throws {
    let arguments = try Arguments(options, of: "render", among: CellSetup.options + [DocumentService.imagesOption])
    givenImageFolder = arguments.value("images")
    setup = try CellSetup(arguments, imageFolder: givenImageFolder ?? ".")
  }

  var renderer: Renderer { setup.renderer }

  /// An empty item for each file that the service's fonts and catalogs were read from.
  package var files: [Item] { setup.sharedFiles.map { Item(name: $0, bytes: []) } }

  /// A service that fills a template from rows of data, and shares this one's fonts and caches.
  package func filling(template json: [UInt8], options: [String]) throws -> DocumentService {
    var service: DocumentService = self
    let arguments = try Arguments(options, of: "render", among: DocumentService.templateOptions)
    // A server's rows come from its visitors, so they may choose among a folder's files only where `--images` offers
    // that folder.
    let offered: String? = arguments.value("images") ?? (arguments.has("folder") ? nil : givenImageFolder)
    service.setup.readImages(
      from: offered ?? arguments.value("folder") ?? ".",
      choice: offered == nil ? .onlyWithinWrittenFolder : .withinWrittenFolder)
    var reading = TemplateSplitter.Reading(conventions: try DataConventions(arguments, optionName: "data_locale"))
    reading.areStringsUntyped = arguments.has("untyped")
    service.template = (try CellTemplate(json: json, assets: setup.assets) { $0.placed(in: $1) }, reading)
    return service
  }

  /// Throws unless a table with these columns has one for each field of the template.
  func check(columns: [String]) throws { try template?.cells.check(columns: columns) }

  package func render(_ json: [UInt8], options: [String]) throws -> [Item] {
    try map(cells(in: json), by: rendering(Arguments(options, of: "render", among: OutputFormat.options)))
  }

  package func layout(_ json: [UInt8], options: [String]) throws -> [Item] {
    try map(cells(in: json), by: layingOut(Arguments(options, of: "layout", among: [LayoutCommand.glyphsOption])))
  }

  package func audit(_ json: [UInt8], options: [String]) throws -> [Item] {
    try map(cells(in: json), by: auditing(Arguments(options, of: "audit", among: DocumentService.auditOptions)))
  }

  /// The work whose item is an image file.
  func rendering(_ arguments: Arguments) throws -> Work {
    let format = try OutputFormat(arguments)
    return { jobs in
      let file = try CellFile(jobs[0], as: format, renderer: renderer)
      return Item(
        name: file.name, bytes: file.bytes, width: file.width, height: file.height, warning: file.notes.missingGlyphs,
        clipped: file.notes.lostText)
    }
  }

  /// The work whose item is a line of `galley layout`.
  func layingOut(_ arguments: Arguments) -> Work {
    { [includesGlyphs = arguments.has("glyphs")] jobs in
      Item(
        name: jobs[0].name,
        bytes: try LayoutCommand.json(for: jobs[0], includesGlyphs: includesGlyphs, renderer: renderer))
    }
  }

  /// The work whose item holds a cell's lines of `galley audit --json`.
  func auditing(_ arguments: Arguments) throws -> Work {
    let run = try AuditRun(arguments, printsJSON: true)
    let variants = try AuditVariants(arguments)
    return { jobs in
      let job: CellJob = jobs[0]
      let outcome: AuditRun.Outcome = try run.outcome(
        for: job.name, in: variants.all(for: job).map { ($0, $0.applied(to: job.request)) },
        waiving: job.document.waivedRules(), renderer: renderer)
      return Item(name: job.name, bytes: outcome.output)
    }
  }

  /// Checks each cell against its goldens. Each item says what is wrong with a cell's goldens, and is empty where they
  /// match.
  package func check(_ json: [UInt8], options: [String]) throws -> [Item] {
    let arguments = try Arguments(options, of: "check", among: DocumentService.checkOptions)
    let run = try GoldenRun(folder: arguments.required("goldens"), tolerance: Tolerance(arguments))
    let name: String = try arguments.required("name")
    try withKey("--name") { try CellDocument.checkName(name) }
    let cells: [RawCell] = cells(in: json)
    guard !cells.isEmpty else { throw GalleyError(.invalidValue, "there is no cell to check") }
    // A cell's name becomes a part of its golden's name, so no two cells may share one.
    var names = NameRegistry()
    return try map(cells, variants: Variant.all(in: arguments)) { jobs in
      if let cell = jobs[0].source { _ = try names.claim(.success(jobs[0].document), for: cell) }
      let own: String = cells.count > 1 ? "\(name)-\(jobs[0].cellName)" : name
      let problems: [String] = try run.problems(
        in: jobs.map { job in (job.variant.map { "\(own)__\($0.name)" } ?? own, job.request) }, renderer: setup.renderer
      )
      return Item(name: own, bytes: Array(problems.joined(separator: "\n").utf8))
    }
  }

  /// The cells of `json`, which are numbered after those that `counts` has counted.
  func cells(in json: [UInt8], after counts: inout Counts) -> [RawCell] {
    guard let template else {
      var cells: [RawCell] = DocumentSplitter.cells(in: json)
      for index in cells.indices { cells[index].index += counts.cells }
      counts.cells += cells.count
      return cells
    }
    var splitter = TemplateSplitter(template.cells, format: .json, reading: template.reading)
    (splitter.rowCount, splitter.cellCount) = (counts.rows, counts.cells)
    splitter.append(json)
    splitter.finish()
    var cells: [RawCell] = []
    while let cell = splitter.next() { cells.append(cell) }
    counts = Counts(rows: splitter.rowCount, cells: splitter.cellCount)
    return cells
  }

  /// Does `work` for one cell. An error has its key and its place.
  func item(for cell: RawCell, variants: [Variant] = [], mayNameFile: Bool = true, by work: Work) throws -> Item {
    let document: Result<CellDocument, any Error> = Result {
      try cell.document(assets: setup.assets, mayNameFile: mayNameFile)
    }
    do {
      let name: String = try document.get().name ?? NameRegistry.name(at: cell.index)
      return try work(setup.jobs(for: document.get(), named: name, in: variants, from: cell))
    } catch let found as GalleyError {
      throw cell.locating(found, in: try? document.get()).placed(in: cell)
    }
  }

  private func cells(in json: [UInt8]) -> [RawCell] {
    var counts = Counts()
    return cells(in: json, after: &counts)
  }

  /// Does `work` for each cell in turn, and stops at the first bad cell.
  private func map(_ cells: [RawCell], variants: [Variant] = [], by work: Work) throws -> [Item] {
    try cells.map { cell in
      do { return try item(for: cell, variants: variants, by: work) } catch let error as GalleyError {
        guard (cells.last?.inputIndex ?? 0) > 0 else { throw error }
        throw Fault(index: cell.inputIndex, error: error)
      }
    }
  }
}

extension Arguments {
  init(_ words: [String], of command: String, among options: [Option]) throws {
    try self.init(words[...], program: "galley", command: command, options: options)
    try refuseOperands()
  }
}

extension RawCell {
  /// The index of the caller's cell or row of data that this cell comes from.
  var inputIndex: Int { row?.number.map { $0 - 1 } ?? index }
}

extension GalleyError {
  /// This error with its line and column in `cell`. A row of data that cannot be read has no place in its template.
  fileprivate func placed(in cell: RawCell) -> GalleyError {
    var error: GalleyError = self
    error.place = cell.isFaultOfRow(self) ? nil : cell.place(of: self)
    return error
  }
}
