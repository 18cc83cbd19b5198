/// One cell's image, for a stream or for another language.
package struct CellFile {
  package struct Fault: Error {
    package var name: String
    package var complaint: String
  }

  package let name: String
  package let width, height: Int
  package let bytes: [UInt8]
  /// A warning that says which glyphs are missing, if any are.
  package let warning: String?

  package init(_ job: CellJob, as format: OutputFormat, renderer: Renderer) throws {
    let drawing: Drawing = try renderer.drawing(for: job.request)
    name = job.name
    bytes = try format.file(of: drawing, scale: job.request.scale, renderer: renderer)
    (width, height) = try Rasterizer.pixelSize(of: drawing.size, scale: job.request.scale)
    warning = Audit.missingGlyphs(in: drawing)
  }
}

extension CellInput {
  /// The image of the cell's first variant, or why there is none. A warning goes to standard error.
  package func file(of cell: RawCell, as format: OutputFormat) -> Result<CellFile, CellFile.Fault> {
    let document: Result<CellDocument, any Error> = Result { try cell.document(assets: assets) }
    let name: String = (try? document.get().name) ?? cell.writtenName ?? NameRegistry.name(at: cell.index)
    do {
      let file = try CellFile(jobs(for: document.get(), named: name)[0], as: format, renderer: renderer)
      if let warning = file.warning { Console.complain("\(displayName): warning: \(name): \(warning)") }
      return .success(file)
    } catch {
      return .failure(
        CellFile.Fault(name: name, complaint: complaint(about: error, in: cell, document: try? document.get())))
    }
  }
}
