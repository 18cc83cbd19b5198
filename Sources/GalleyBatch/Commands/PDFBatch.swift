/// Writes every cell of a file as a page of one PDF, whole or not at all.
enum PDFBatch {
  private struct Page: Sendable {
    var name: String
    var drawing: Drawing
    var scale: Double
    var notes: PictureNotes
  }

  /// The PDF that is being written. It needs no lock, since the batch delivers to one thread at a time.
  private final class Output: @unchecked Sendable {
    private(set) lazy var writer = PDFWriter(renderer: renderer) { [unowned self] bytes in
      guard !Files.writeAll(bytes, to: descriptor) else { return }
      hasFailed = true
      throw Files.failure("write", path)
    }
    private(set) var hasFailed: Bool = false
    var status: Status = .success
    private let renderer: Renderer
    private let descriptor: Int32
    private let path: String

    init(descriptor: Int32, path: String, renderer: Renderer) {
      self.descriptor = descriptor
      self.path = path
      self.renderer = renderer
    }
  }

  static func write(_ input: CellInput, to path: String) throws -> Status {
    try Files.makeFolder(Files.folder(of: path))
    var status: Status = .success
    try FileDraft.write(to: path) { descriptor in
      let output = Output(descriptor: descriptor, path: path, renderer: input.renderer)
      status = try Batch<[Page]>.run(input, namesFiles: false) { jobs in
        try jobs.map { job in
          let drawing: Drawing = try input.renderer.drawing(for: job.request)
          // A fault that is found here is reported with its place in the file.
          try Rasterizer.checkedWork(of: drawing, scale: job.request.scale)
          return Page(
            name: job.name, drawing: drawing, scale: job.request.scale, notes: try PictureNotes(of: drawing, for: job))
        }
      } deliver: { pages in
        for page in pages.joined() { try add(page, to: output, from: input.displayName) }
        return true
      }
      status = max(status, output.status)
      try output.writer.finish()
    }
    return status
  }

  private static func add(_ page: Page, to output: Output, from file: String) throws {
    output.status = max(output.status, page.notes.report(on: page.name, of: file))
    do { try output.writer.addPage(page.drawing, scale: page.scale) } catch  where !output.hasFailed {
      Console.complain("\(file): \(page.name): \(error)")
      output.status = .badInput
    }
  }
}
