import GalleyPlatform

/// Cell documents with placeholders, conditions and repeats, which rows of data fill.
public struct CellTemplate: Sendable {
  let cells: [(raw: RawCell, value: JSON)]
  private let assets: AssetCatalog?

  /// Reads JSON Lines, one JSON object, or an array of them. A colour may be the name of one of the sets of `assets`.
  ///
  /// - Throws: A `GalleyError` for JSON that is not valid or is over a limit. Keys and values are checked only when the
  ///   template is filled.
  public init(json: some Sequence<UInt8>, assets: AssetCatalog? = nil) throws {
    try self.init(json: Array(json), assets: assets, describing: CellDocument.describe)
  }

  package init(json: [UInt8], assets: AssetCatalog?, describing describe: (GalleyError, RawCell) -> GalleyError) throws
  {
    self.assets = assets
    cells = try DocumentSplitter.cells(in: json).map { cell in
      do throws(GalleyError) { return (cell, try cell.json.get()) } catch {
        throw describe(error, cell)
      }
    }
  }

  /// All the template's strings, with their placeholders.
  package var texts: [String] { cells.flatMap(\.value.texts) }

  /// The documents for one row of data, which is anything that encodes as an object.
  ///
  /// - Throws: What encoding `row` throws, or a `GalleyError` for a field that it lacks, a filled cell that is over a
  ///   limit, an unknown key or a wrong value.
  public func documents(for row: some Encodable) throws -> [CellDocument] {
    try documents(forRowsIn: JSONEncoder().encode(row))
  }

  /// The documents for each row of data in CSV, JSON Lines or a JSON array.
  ///
  /// - Throws: A `GalleyError` for data that cannot be read, a field that a row lacks, a filled cell that is over a
  ///   limit, an unknown key or a wrong value. Its message starts with the number of the row.
  public func documents(forRowsIn data: some Sequence<UInt8>) throws -> [CellDocument] {
    var splitter = TemplateSplitter(self, format: nil)
    splitter.append(Array(data))
    splitter.finish()
    return try sequence(state: splitter) { $0.next() }.map { cell in
      do { return try cell.document(assets: assets) } catch let error as GalleyError {
        throw GalleyError(error.kind, key: error.key, "row \(cell.row?.number ?? 0): \(error.message)")
      }
    }
  }
}
