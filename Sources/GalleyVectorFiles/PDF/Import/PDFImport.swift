/// Copies the first page of a PDF into another file, as a form.
struct PDFImport {
  private var source: PDFReader
  private let file: PDFFile
  /// The number that each of the source's objects has in `file`.
  private var copies: [Int: PDFFile.Reference] = [:]
  /// The source's objects that have a number in `file`, and are not written yet.
  private var waiting: [Int] = []

  /// Copies the first page into `file`, and returns its form. Like an image, the form fills a square of one unit.
  static func form(ofPageIn bytes: [UInt8], into file: PDFFile) throws -> PDFFile.Reference {
    var copier = PDFImport(source: try PDFReader(bytes), file: file)
    return try copier.form()
  }

  private mutating func form() throws -> PDFFile.Reference {
    let nodes: [PDFObject] = try routeToFirstPage()
    // A page takes what it lacks from the nodes above it.
    func inherited(_ key: String) -> PDFObject? { nodes.last { $0[key] != nil }?[key] }
    let box: [Double] =
      try source.resolved(inherited("MediaBox"))?.items?.compactMap { $0.text.flatMap(Double.init) } ?? []
    guard box.count == 4, box[2] > box[0], box[3] > box[1] else {
      throw GalleyError.unreadablePDF("its page has no size")
    }
    let (width, height): (Double, Double) = (box[2] - box[0], box[3] - box[1])
    let matrix = Drawing.Matrix(a: 1 / width, d: 1 / height, e: -box[0] / width, f: -box[1] / height)
    let resources: Code = code(for: inherited("Resources") ?? .dictionary([]))
    try writeWaitingObjects()
    let entries: Code = """
      /Subtype/Form/BBox[\(box[0]) \(box[1]) \(box[2]) \(box[3])]/Matrix[\(matrix)]\
      /Group<</S/Transparency/I true/CS/DeviceRGB>>/Resources \(resources)
      """
    return file.addStream(entries, try content(of: nodes[nodes.count - 1]))
  }

  /// The nodes of the tree of pages, from its root to the first page.
  private mutating func routeToFirstPage() throws -> [PDFObject] {
    var nodes: [PDFObject] = []
    var next: PDFObject? = try source.resolved(source.root)?["Pages"]
    while let node = try source.resolved(next), nodes.count < Limits.nesting {
      nodes.append(node)
      next = try source.resolved(node["Kids"])?.items?.first
    }
    guard nodes.last?["Type"]?.text == "/Page" else { throw GalleyError.unreadablePDF("it has no page") }
    return nodes
  }

  /// The page's decoded content, which may be in several streams.
  private mutating func content(of page: PDFObject) throws -> [UInt8] {
    guard let contents = page["Contents"] else { return [] }
    var bytes: [UInt8] = []
    for case .reference(let number) in try source.resolved(contents)?.items ?? [contents] {
      if let stream = try source.object(number) { bytes += try source.decoded(stream) + [0x0A] }
    }
    return bytes
  }

  private mutating func writeWaitingObjects() throws {
    while let number = waiting.popLast() {
      let stored: PDFReader.Stored? = try source.object(number)
      let data: Code = stored?.data.map { "\nstream\n\(Code(bytes: $0))\nendstream" } ?? ""
      file.add("\(stored.map { code(for: $0.value) } ?? "null")\(data)", as: copies[number])
    }
  }

  /// A value as it is written in `file`. What it refers to is copied later.
  private mutating func code(for value: PDFObject) -> Code {
    switch value {
    case .atom(let bytes): return Code(bytes: bytes)
    case .array(let items): return "[\(items.map { code(for: $0) }.joined(separator: " "))]"
    case .dictionary(let entries):
      return "<<\(entries.map { "/\(Code(bytes: $0.key.utf8)) \(code(for: $0.value))" as Code }.joined())>>"
    case .reference(let number):
      if copies[number] == nil { waiting.append(number) }
      let copy: PDFFile.Reference = copies[number] ?? file.reserve()
      copies[number] = copy
      return "\(copy)"
    }
  }
}
