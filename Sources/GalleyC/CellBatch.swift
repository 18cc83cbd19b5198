import GalleyBatch
import GalleyCommands

/// Does one task for many cells, one cell to a call, so that the caller can stop between any two and go on after a bad
/// one. It is for one thread at a time.
final class CellBatch {
  private enum Task: String, CaseIterable {
    case render, layout, audit, pdf
  }

  private static let options: [Option] = [
    Option("rows-before", "N", "Number the rows as if so many had come before."),
    Option("skip", "N", "Pass over so many cells."),
  ]

  private let service: DocumentService
  private var work: DocumentService.Work
  private var counts: DocumentService.Counts
  private var cellsToSkip: Int
  private var waiting: ArraySlice<RawCell> = []
  private var pdf: PDFWriter?
  /// The bytes of the PDF that have not been handed on.
  private let pdfBytes: Locked<[UInt8]> = Locked([])

  init(of service: DocumentService, task name: String, options: [String]) throws {
    let task: Task = try Task.named(name)
    let own: [Option] =
      switch task {
      case .render: OutputFormat.options
      case .layout: [LayoutCommand.glyphsOption]
      case .audit: DocumentService.auditOptions
      case .pdf: []
      }
    let arguments = try Arguments(options, of: "render", among: CellBatch.options + own)
    self.service = service
    counts = DocumentService.Counts(rows: Int(try arguments.number("rows-before", in: 0...1e15) ?? 0))
    cellsToSkip = Int(try arguments.number("skip", in: 0...1e15) ?? 0)
    switch task {
    case .render: work = try service.rendering(arguments)
    case .layout: work = service.layingOut(arguments)
    case .audit: work = try service.auditing(arguments)
    case .pdf:
      let writer = PDFWriter(renderer: service.renderer) { [pdfBytes] more in pdfBytes.withLock { $0 += more } }
      pdf = writer
      work = { [pdfBytes] jobs in
        let drawing: Drawing = try service.renderer.drawing(for: jobs[0].request)
        let notes = try PictureNotes(of: drawing, for: jobs[0])
        try writer.addPage(drawing, scale: jobs[0].request.scale)
        return DocumentService.Item(
          name: jobs[0].name, bytes: pdfBytes.withLock { exchange(&$0, with: []) }, warning: notes.missingGlyphs,
          clipped: notes.lostText)
      }
    }
  }

  var waitingCount: Int { waiting.count }

  /// Takes in the cells or rows of `json`, and does the first cell that is waiting, if any is.
  func next(adding json: [UInt8]) throws -> [DocumentService.Item] {
    if !json.isEmpty { waiting = Array(waiting)[...] + service.cells(in: json, after: &counts) }
    let skipped: Int = min(cellsToSkip, waiting.count)
    waiting.removeFirst(skipped)
    cellsToSkip -= skipped
    guard let cell = waiting.popFirst() else { return [] }
    do { return [try service.item(for: cell, mayNameFile: pdf == nil, by: work)] } catch let error as GalleyError {
      throw DocumentService.Fault(index: cell.inputIndex, error: error)
    }
  }

  /// The end of a PDF. Other tasks have none.
  func finish() throws -> [DocumentService.Item] {
    guard let pdf else { return [] }
    try pdf.finish()
    return [DocumentService.Item(name: "", bytes: pdfBytes.withLock { exchange(&$0, with: []) })]
  }
}
