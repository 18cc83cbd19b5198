import GalleyPlatform

/// The `render` command, which writes a file for each cell, or one PDF of them all.
package enum RenderCommand {
  package static let command = Command(
    name: "render", usage: "FILE --out DIR", summary: "Write DIR/<name>.png, .jpg, .webp, .svg or .pdf for each cell.",
    options: options, run: run)

  package static let options: [Option] =
    [
      Option(
        "out", "DIR",
        "The folder to write to, which is created if it is missing. With -, the one image goes to standard output. With --format pdf and FILE.pdf, each cell is a page of that file."
      )
    ] + OutputFormat.options + CellInput.options

  private static func run(_ arguments: Arguments) throws -> Status {
    var input = try CellInput(arguments)
    let folder: String = try arguments.required("out")
    let format = try OutputFormat(arguments)
    guard folder != "-" else { return try writeOne(of: input, as: format, arguments) }
    if format == .pdf && folder.lowercased().hasSuffix(".pdf") && !Files.isFolder(folder) {
      return try PDFBatch.write(input, to: folder)
    }
    if !Files.isFolder(folder)
      && [".png", ".jpg", ".jpeg", ".webp", ".svg", ".pdf"].contains(where: folder.lowercased().hasSuffix)
    {
      Console.complain(
        "warning: \(folder) is made as a folder; for one file, give \(folder.lowercased().hasSuffix(".pdf") ? "--format pdf" : "--out - and redirect it")"
      )
    }
    try Files.makeFolder(folder)
    let present: [String] = Files.names(in: folder)
    FileDraft.removeAbandoned(in: folder, among: present)
    if present.contains(where: { $0.hasSuffix("." + format.fileExtension) }) { try input.protectImages() }
    let worst: Locked<Status> = Locked(.success)
    let status: Status = try Batch<[(name: String, notes: PictureNotes)]>.run(input) { [input] jobs in
      try jobs.map { job in
        let drawing: Drawing = try input.renderer.drawing(for: job.request)
        try Files.write(
          format.file(of: drawing, scale: job.request.scale, renderer: input.renderer),
          to: "\(folder)/\(job.name).\(format.fileExtension)")
        return (job.name, try PictureNotes(of: drawing, for: job))
      }
    } deliver: { [input] pictures in
      for (name, notes) in pictures.joined() where notes.report(on: name, of: input.displayName) != .success {
        worst.withLock { $0 = .found }
      }
      return true
    }
    return max(status, worst.withLock { $0 })
  }

  /// Writes the input's one image to standard output. Nothing is written until it is known that there is no second
  /// image.
  private static func writeOne(of input: CellInput, as format: OutputFormat, _ arguments: Arguments) throws
    -> Status
  {
    guard isatty(STDOUT_FILENO) == 0 else {
      throw arguments.usage("standard output is a terminal; send it to a file or a pipe")
    }
    var reader: CellReader = try input.reader()
    guard let cell = try reader.next(limit: 1).first else {
      throw arguments.usage("--out - needs a cell, and there is none")
    }
    guard input.variants.count <= 1, try reader.next(limit: 1).isEmpty else {
      throw arguments.usage("--out - takes one image, and there is a second; give a folder")
    }
    switch input.file(of: cell, as: format) {
    case .success(let file):
      _ = try Console.write(file.bytes)
      return file.notes.report(on: file.name, of: input.displayName)
    case .failure(let fault): throw GalleyError(.invalidValue, fault.complaint)
    }
  }
}
