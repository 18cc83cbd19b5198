import GalleyPlatform

/// Cell documents with placeholders, conditions and repeats, which rows of data fill.
public struct CellTemplate: Sendable {
  let cells: [(raw: RawCell, node: TemplateNode)]
  let fields: TemplateFields
  private let assets: AssetCatalog?

  /// Reads JSON Lines, one JSON object, or an array of them. A colour may be the name of one of the sets of `assets`.
  ///
  /// - Throws: A `GalleyError` for JSON that is not valid or is over a limit, an unknown key, a wrong filter, or a
  ///   wrong value that has no placeholder. Its message starts with the line and column.
  public init(json: some Sequence<UInt8>, assets: AssetCatalog? = nil) throws {
    try self.init(json: Array(json), assets: assets, describing: CellDocument.describe)
  }

  package init(json: [UInt8], assets: AssetCatalog?, describing describe: (GalleyError, RawCell) -> GalleyError) throws
  {
    self.assets = assets
    (cells, fields) = try withDeepStack {
      let cells: [(raw: RawCell, node: TemplateNode)] = try DocumentSplitter.cells(in: json).map { cell in
        do {
          let node = try TemplateNode(cell.json.get())
          try TemplateCheck.check(node, colorSets: assets?.colors ?? [:])
          return (cell, node)
        } catch let error as GalleyError {
          throw describe(error, cell)
        }
      }
      return (cells, TemplateFields(of: cells.map(\.node)))
    }
  }

  /// All the template's strings, with their placeholders.
  package var texts: [String] { cells.flatMap { (try? $0.raw.json.get().texts) ?? [] } }

  /// Throws unless a table with these columns has exactly one for each field of the template. A field such as
  /// `author.name` may also lie inside its column.
  package func check(columns: [String]) throws {
    let folded: Set<String> = Set(columns.map(FieldName.folding))
    _ = try TableHeader(columns, for: fields.ofRow.map { folded.contains($0.folded) ? $0 : $0.steps.first ?? $0 })
      .columns()
  }

  /// The documents for one row of data, which is anything that encodes as an object. A `Date` in it is given to the
  /// template in ISO 8601, as the clocks of UTC show it.
  ///
  /// - Throws: What encoding `row` throws, or a `GalleyError` for a field that it lacks, a filled cell that is over a
  ///   limit, or a wrong value.
  public func documents(for row: some Encodable) throws -> [CellDocument] {
    let encoder = JSONEncoder()
    encoder.dateEncodingStrategy = .iso8601
    return try documents(forRowsIn: encoder.encode(row))
  }

  /// The documents for each row of data in CSV, JSON Lines or a JSON array.
  ///
  /// - Parameters:
  ///   - data: The bytes of the rows.
  ///   - encoding: The name of their encoding, such as "windows-1252", where that is not UTF-8.
  ///   - dataLocale: The locale that a spreadsheet was saved in, which decides what `1,234` and `01/02/2026` mean.
  ///
  /// - Throws: A `GalleyError` for data that cannot be read, a field that the header or a row lacks, a filled cell that
  ///   is over a limit, or a wrong value. Its message starts with the number of the row.
  public func documents(forRowsIn data: some Sequence<UInt8>, encoding: String? = nil, dataLocale: String? = nil) throws
    -> [CellDocument]
  {
    var reading = TemplateSplitter.Reading(conventions: DataConventions(optionName: "dataLocale"), encoding: encoding)
    if let dataLocale { try withKey("dataLocale") { try reading.conventions.follow(locale: dataLocale) } }
    var splitter = TemplateSplitter(self, format: nil, reading: reading)
    splitter.append(try encoding.map { try Transcoder(from: $0).utf8(of: Array(data), isLast: true) } ?? Array(data))
    splitter.finish()
    return try sequence(state: splitter) { $0.next() }.map { cell in
      do { return try cell.document(assets: assets) } catch let error as GalleyError {
        throw GalleyError(error.kind, key: error.key, (cell.row?.number.map { "row \($0): " } ?? "") + error.message)
      }
    }
  }
}
