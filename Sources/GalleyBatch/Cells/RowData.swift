/// What `--data` and its options say: where the rows are, how they are written, and the template that they fill.
package struct RowData: Sendable {
  package static let localeOption = Option(
    "data-locale", "TAG", "The locale that the data was saved in, which decides what 1,234 and 01/02/2026 mean.")
  static let options: [Option] = [
    Option(
      "data", "FILE", "Make the cells once for each row of CSV, JSON Lines or a JSON array, with {{field}} filled in."),
    Option("encoding", "NAME", "The encoding of data that is not UTF-8, such as windows-1252, utf-16 or shift_jis."),
    localeOption,
  ]

  package let path: String
  let template: CellTemplate
  private let reading: TemplateSplitter.Reading

  /// Reads the options, and the template at `templatePath`. The result is nil without `--data`.
  init?(_ arguments: Arguments, templatePath: String, assets: AssetCatalog?) throws {
    guard let path = arguments.value("data") else {
      guard let stray = RowData.options.first(where: { arguments.has($0.name) }) else { return nil }
      throw arguments.usage("--\(stray.name) needs --data")
    }
    guard path != "-" || templatePath != "-" else {
      throw arguments.usage("the cells and their data cannot both be standard input")
    }
    self.path = path
    reading = TemplateSplitter.Reading(
      conventions: try DataConventions(arguments, optionName: "--data-locale"), encoding: arguments.value("encoding"))
    let json: [UInt8] = try Files.read(templatePath == "-" ? "/dev/stdin" : templatePath)
    template = try CellTemplate(json: json, assets: assets) { error, cell in
      GalleyError(error.kind, "\(CellInput.displayName(of: templatePath)):\(cell.place(of: error)): \(error)")
    }
    _ = try transcoder()
  }

  /// A reader of the rows' cells. `copy` is the path of a copy of the rows. With `answersEachLine`, standard input has
  /// one row of JSON on each line.
  func reader(ofCopy copy: String?, answersEachLine: Bool = false) throws -> CellReader {
    let formats: [Substring: TemplateSplitter.Format] = [
      "csv": .csv, "tsv": .csv, "json": .json, "jsonl": .json, "ndjson": .json,
    ]
    let format: TemplateSplitter.Format? =
      answersEachLine && path == "-" ? .lines : path.lowercased().split(separator: ".").last.flatMap { formats[$0] }
    return try CellReader(
      path: copy ?? path, splitter: TemplateSplitter(template, format: format, reading: reading),
      transcoder: transcoder())
  }

  func transcoder() throws -> Transcoder? { try withKey("--encoding") { try reading.encoding.map(Transcoder.init) } }
}

extension DataConventions {
  /// The conventions that `--data-locale` names. A message about an ambiguous value asks for `optionName`.
  package init(_ arguments: Arguments, optionName: String) throws {
    self.init(optionName: optionName)
    if let locale = arguments.value("data-locale") { try withKey("--data-locale") { try follow(locale: locale) } }
  }
}
