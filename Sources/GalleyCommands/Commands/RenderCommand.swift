import GalleyBook

enum RenderCommand {
  static let command = Command(
    name: "render", usage: "FILE --out DIR", summary: "Write DIR/<name>.png for each cell.", options: options, run: run)

  static let options: [Option] =
    [
      CatalogCommands.outOption,
      Option("small", nil, "Compress harder, for images that are kept."),
    ] + CellInput.options

  private static func run(_ arguments: Arguments) throws -> Status {
    let input = try CellInput(arguments)
    let folder: String = try arguments.required("out")
    let compression: PNGCompression = arguments.has("small") ? .small : .fast
    try Files.makeFolder(folder)
    let present: [String] = Files.names(in: folder)
    FileDraft.removeAbandoned(in: folder, among: present)
    if !present.isEmpty { try input.protectImages() }
    return try Batch<[String]>.run(input) { jobs in
      try jobs.compactMap { job in
        let drawing: Drawing = try input.renderer.drawing(for: job.request)
        try input.renderer.render(drawing, scale: job.request.scale).writePNG(
          to: "\(folder)/\(job.name).png", compression: compression)
        return Audit.missingGlyphs(in: drawing).map { "\(input.displayName): warning: \(job.name): \($0)" }
      }
    } deliver: { warnings in
      for warning in warnings.joined() { Console.complain(warning) }
      return true
    }
  }
}
