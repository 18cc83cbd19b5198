/// One cell's image, for a stream or for another language.
package struct CellFile {
  package struct Fault: Error {
    package var name: String
    package var complaint: String
  }

  package let name: String
  package let width, height: Int
  package let bytes: [UInt8]
  package let notes: PictureNotes

  package init(_ job: CellJob, as format: OutputFormat, renderer: Renderer) throws {
    let drawing: Drawing = try renderer.drawing(for: job.request)
    name = job.name
    bytes = try format.file(of: drawing, scale: job.request.scale, renderer: renderer)
    (width, height) = try Rasterizer.pixelSize(of: drawing.size, scale: job.request.scale)
    notes = try PictureNotes(of: drawing, for: job)
  }
}

extension CellInput {
  /// The image of the cell's first variant, or why there is none.
  package func file(of cell: RawCell, as format: OutputFormat) -> Result<CellFile, CellFile.Fault> {
    let document: Result<CellDocument, any Error> = Result { try cell.document(assets: assets) }
    let name: String = (try? document.get().name) ?? cell.writtenName ?? NameRegistry.name(at: cell.index)
    do {
      return .success(try CellFile(jobs(for: document.get(), named: name)[0], as: format, renderer: renderer))
    } catch {
      return .failure(
        CellFile.Fault(name: name, complaint: complaint(about: error, in: cell, document: try? document.get()).line))
    }
  }
}
