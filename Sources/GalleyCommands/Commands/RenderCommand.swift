import Galley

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
    return try Batch<Void>.run(input) { jobs in
      for job in jobs {
        try input.renderer.render(job.request).writePNG(to: "\(folder)/\(job.name).png", compression: compression)
      }
    }
  }
}
