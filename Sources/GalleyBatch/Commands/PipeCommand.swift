import GalleyPlatform

/// The `pipe` command, which answers each line of input with an image in a line of JSON.
package enum PipeCommand {
  package static let command = Command(
    name: "pipe", usage: "[TEMPLATE --data FILE]",
    summary: "Answer each cell on a line of standard input, or each row of data, with its image in a line of JSON.",
    options: options, run: run)

  package static let options: [Option] = OutputFormat.options + RowData.options + CellSetup.options

  private static func run(_ arguments: Arguments) throws -> Status {
    if !arguments.has("data") { try arguments.refuseOperands() }
    let input = try CellInput(
      arguments, path: arguments.has("data") ? nil : "-", multiplies: false, choice: .withinWrittenFolder)
    let format = try OutputFormat(arguments)
    var reader: CellReader =
      if let data = input.data { try data.reader(ofCopy: nil, answersEachLine: true) } else {
        try CellReader(path: "-", splitter: LineSplitter())
      }
    while let cell = try reader.next(limit: 1).first {
      let answer: [UInt8] = JSONWriter.line { json in
        switch input.file(of: cell, as: format) {
        case .success(let file):
          json.write("name", file.name)
          json.write("width", file.width)
          json.write("height", file.height)
          _ = file.notes.report(on: file.name, of: input.displayName)
          if let lost = file.notes.lostText {
            json.array("findings", of: [lost]) { json, message in
              json.write("rule", AuditRule.clipped.rawValue)
              json.write("message", message)
            }
          }
          json.write("data", base64: Data(file.bytes).base64EncodedData())
        case .failure(let fault):
          json.write("name", fault.name)
          json.write("error", fault.complaint)
        }
      }
      guard try Console.write(answer) else { break }
    }
    return .success
  }
}
