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

  private static let imagesOption = Option("images", "DIR", "The folder that image paths start from.")
  private static let auditOptions: [Option] = AuditRun.ruleOptions + Variant.options
  private static let checkOptions: [Option] =
    [GoldenCheck.goldensOption, Option("name", "NAME", "The golden's name.")] + Tolerance.options + Variant.options

  private var setup: CellSetup
  /// The template that each input fills as a row of data, or nil where the inputs are cells.
  private var template: CellTemplate?

  package init(options: [String]) throws {
    let arguments = try Arguments(options, of: "render", among: CellSetup.options + [DocumentService.imagesOption])
    setup = try CellSetup(arguments, imageFolder: arguments.value("images") ?? ".")
  }

  /// An empty item for each file that the service's fonts and catalogs were read from.
  package var files: [Item] { setup.sharedFiles.map { Item(name: $0, bytes: []) } }

  /// A service that fills a template from rows of data, and shares this one's fonts and caches.
  package func filling(template json: [UInt8], options: [String]) throws -> DocumentService {
    var service: DocumentService = self
    if let folder = try Arguments(options, of: "render", among: [DocumentService.imagesOption]).value("images") {
      service.setup.readImages(from: folder)
    }
    service.template = try CellTemplate(json: json, assets: setup.assets) { $0.placed(in: $1) }
    return service
  }

  package func render(_ json: [UInt8], options: [String]) throws -> [Item] {
    let format = try OutputFormat(Arguments(options, of: "render", among: OutputFormat.options))
    return try map(cells(in: json)) { jobs in
      let file = try CellFile(jobs[0], as: format, renderer: setup.renderer)
      return Item(
        name: file.name, bytes: file.bytes, width: file.width, height: file.height, warning: file.notes.missingGlyphs,
        clipped: file.notes.lostText)
    }
  }

  /// Lays each cell out. Each item is a line of `galley layout`.
  package func layout(_ json: [UInt8], options: [String]) throws -> [Item] {
    let includesGlyphs: Bool = try Arguments(options, of: "layout", among: [LayoutCommand.glyphsOption]).has("glyphs")
    return try map(cells(in: json)) { jobs in
      Item(
        name: jobs[0].name,
        bytes: try LayoutCommand.json(for: jobs[0], includesGlyphs: includesGlyphs, renderer: setup.renderer))
    }
  }

  /// Audits each cell. Each item holds that cell's lines of `galley audit --json`.
  package func audit(_ json: [UInt8], options: [String]) throws -> [Item] {
    let arguments = try Arguments(options, of: "audit", among: DocumentService.auditOptions)
    let run = try AuditRun(arguments, printsJSON: true)
    let variants = try AuditVariants(arguments)
    return try map(cells(in: json)) { jobs in
      let job: CellJob = jobs[0]
      let outcome: AuditRun.Outcome = try run.outcome(
        for: job.name, in: variants.all(for: job).map { ($0, $0.applied(to: job.request)) },
        waiving: job.document.waivedRules(), renderer: setup.renderer)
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
    return try map(cells, variants: Variant.all(in: arguments)) { jobs in
      let own: String = cells.count > 1 ? "\(name)-\(jobs[0].cellName)" : name
      let problems: [String] = try run.problems(
        in: jobs.map { job in (job.variant.map { "\(own)__\($0.name)" } ?? own, job.request) }, renderer: setup.renderer
      )
      return Item(name: own, bytes: Array(problems.joined(separator: "\n").utf8))
    }
  }

  private func cells(in json: [UInt8]) -> [RawCell] {
    guard let template else { return DocumentSplitter.cells(in: json) }
    var splitter = TemplateSplitter(template, format: .json)
    splitter.append(json)
    splitter.finish()
    return Array(sequence(state: splitter) { $0.next() })
  }

  /// Runs `work` on the jobs of each cell in turn, and stops at the first bad cell.
  private func map(_ cells: [RawCell], variants: [Variant] = [], _ work: ([CellJob]) throws -> Item) throws -> [Item] {
    var names = NameRegistry()
    return try cells.map { cell in
      let document: Result<CellDocument, any Error> = Result { try cell.document(assets: setup.assets) }
      do {
        return try work(setup.jobs(for: document.get(), named: names.claim(document, for: cell), in: variants))
      } catch let found as GalleyError {
        let error: GalleyError =
          cell.locating(found, in: try? document.get()).placed(in: cell)
        guard (cells.last?.inputIndex ?? 0) > 0 else { throw error }
        throw Fault(index: cell.inputIndex, error: error)
      }
    }
  }
}

extension Arguments {
  fileprivate init(_ words: [String], of command: String, among options: [Option]) throws {
    try self.init(words[...], program: "galley", command: command, options: options)
    try refuseOperands()
  }
}

extension RawCell {
  /// The index of the caller's cell or row of data that this cell comes from.
  fileprivate var inputIndex: Int { row.map { $0.number - 1 } ?? index }
}

extension GalleyError {
  /// This error with its line and column in `cell`. A row of data that cannot be read has no place in its template.
  fileprivate func placed(in cell: RawCell) -> GalleyError {
    var error: GalleyError = self
    error.place = cell.isFaultOfRow(self) ? nil : cell.place(of: self)
    return error
  }
}
