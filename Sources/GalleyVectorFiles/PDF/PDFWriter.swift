/// Writes drawings as the pages of one PDF, each as it comes. Pages share their fonts and their images.
///
/// Equal pages give equal bytes. A writer is for one task at a time.
public final class PDFWriter {
  /// The longest side that a page may have, in PDF's units. A longer page has a unit of several points.
  private static let longestSide: Double = 14_400

  private let renderer: Renderer
  private let file: PDFFile
  private let resources: PDFResources
  private let tree: PDFFile.Reference
  private var pages: [PDFFile.Reference] = []
  private var isFinished: Bool = false

  /// Creates a writer that hands the file's bytes to `output`, a part at a time.
  public init(renderer: Renderer = .shared, output: @escaping ([UInt8]) throws -> Void) {
    self.renderer = renderer
    file = PDFFile(output: output)
    resources = PDFResources(file: file, renderer: renderer)
    tree = file.reserve()
  }

  /// How many pages the PDF has so far.
  package var pageCount: Int { pages.count }

  /// Lays a request out, and adds it as a page.
  ///
  /// - Throws: What laying the content out throws, or what `addPage(_:scale:)` does.
  public func addPage(_ request: RenderRequest) throws {
    try addPage(renderer.drawing(for: request), scale: request.scale)
  }

  /// Adds a page of the drawing's size in points. If the drawing has a fault, the file goes on without it.
  ///
  /// Baselines and edges stand where they do in an image of `scale` pixels to a point, whose limits hold too.
  ///
  /// - Throws: A `GalleyError` for a PDF that has been finished, a scale that is out of range, a drawing over the
  ///   limits on size or work, or an image that cannot be decoded; or what `output` throws.
  public func addPage(_ drawing: Drawing, scale: Double = 2) throws {
    try checkIsOpen()
    try Scene.checking(drawing, scale: scale, renderer: renderer) { try addPage(drawing, in: $0) }
  }

  private func addPage(_ drawing: Drawing, in scene: Scene) throws {
    let unit: Double = (max(scene.page.width, scene.page.height) / PDFWriter.longestSide).rounded(.up)
    let flip = Drawing.Matrix(a: 1 / unit, d: -1 / unit, f: scene.page.height / unit)
    var content = PDFContent(resources: resources, scene: scene)
    try content.add(scene.onPaper.marks(of: drawing), in: scene.page)
    let stream: PDFFile.Reference = file.addStream("", ("\(flip) cm\n\(content.code)" as Code).bytes)
    let links: Code = try drawing.links.flatMap { link -> [Code] in
      guard let url = link.safeURL else { return [] }
      try scene.spend(100 * Double(url.count * link.frames.count))
      return link.frames.map {
        "\(file.add("<</Type/Annot/Subtype/Link/Rect\(box: flip.apply(to: $0))/Border[0 0 0]/A<</S/URI/URI\(string: url)>>>>"))"
      }
    }.joined(separator: " ")
    let box = Rect(x: 0, y: 0, width: scene.page.width / unit, height: scene.page.height / unit)
    var page: Code = "/Type/Page/Parent \(tree)/MediaBox\(box: box)/Contents \(stream)/Resources\(content.names)"
    if unit > 1 { page += "/UserUnit \(unit)" }
    if content.isTranslucent { page += "/Group<</S/Transparency/CS/DeviceRGB>>" }
    if !links.isEmpty { page += "/Annots[\(links)]" }
    pages.append(file.add("<<\(page)>>"))
    try file.flush(ifOver: 1 << 16)
  }

  /// Writes the fonts and ends the file.
  ///
  /// - Throws: A `GalleyError` for a PDF that has no page or has been finished already, or what `output` throws.
  public func finish() throws {
    try checkIsOpen()
    guard !pages.isEmpty else { throw GalleyError(.invalidValue, "a PDF needs a page, and there is none") }
    isFinished = true
    try resources.fonts.finish()
    file.add(
      "<</Type/Pages/Count \(pages.count)/Kids[\(pages.lazy.map { "\($0)" }.joined(separator: " "))]>>", as: tree)
    try file.finish(root: file.add("<</Type/Catalog/Pages \(tree)>>"))
  }

  private func checkIsOpen() throws {
    guard !isFinished else { throw GalleyError(.invalidValue, "the PDF has been finished") }
  }
}
