/// What `--format` and its options ask for.
package enum OutputFormat: Equatable {
  case bitmap(Bitmap.Encoding)
  case svg, pdf

  private enum Name: String, CaseIterable {
    case png, jpeg, webp, svg, pdf
  }

  package static let options: [Option] = [
    Option(
      "format", "NAME", choices: Name.allCases.map(\.rawValue), "Write png, jpeg, webp, svg or pdf. The default is png."
    ),
    Option("quality", "N", "From 1 to 100. Without it, JPEG takes 85 and WebP is lossless."),
    Option("small", nil, "Compress a PNG or a WebP harder, for images that are kept."),
  ]

  package init(_ arguments: Arguments) throws {
    let given: String = arguments.value("format") ?? "png"
    let name: Name = try withKey("--format") { given.lowercased() == "jpg" ? .jpeg : try Name.named(given) }
    let quality: Int? = try arguments.number("quality", in: 1...100).map { Int($0.rounded()) }
    let compression: Bitmap.Compression = arguments.has("small") ? .small : .fast
    switch name {
    case .png:
      guard quality == nil else { throw arguments.usage("PNG is lossless, so --quality needs --format jpeg or webp") }
      self = .bitmap(.png(compression: compression))
    case .jpeg:
      guard compression == .fast else { throw arguments.usage("a JPEG is made smaller by --quality, not by --small") }
      self = .bitmap(quality.map { .jpeg(quality: $0) } ?? .jpeg())
    case .webp:
      self = .bitmap(.webp(quality: quality, compression: compression))
    case .svg, .pdf:
      guard quality == nil, compression == .fast else {
        throw arguments.usage("--quality and --small are for png, jpeg and webp")
      }
      self = name == .svg ? .svg : .pdf
    }
  }

  package var fileExtension: String {
    if case .bitmap(let encoding) = self { encoding.fileExtension } else { self == .svg ? "svg" : "pdf" }
  }

  package func file(of drawing: Drawing, scale: Double, renderer: Renderer) throws -> [UInt8] {
    switch self {
    case .bitmap(let encoding): try renderer.render(drawing, scale: scale).encoded(as: encoding)
    case .svg: Array(try renderer.svg(drawing, scale: scale).utf8)
    case .pdf: try renderer.pdf(drawing, scale: scale)
    }
  }
}
