/// The exit status of a command.
package enum Status: Int32, Comparable {
  case success, found, badInput

  package static func < (a: Status, b: Status) -> Bool { a.rawValue < b.rawValue }
}

/// One command of a program, with what its help says of it.
package struct Command: Sendable {
  package var name: String
  package var usage: String
  package var summary: String
  package var options: [Option]
  /// The words that the command's operand may be, where that is no file.
  package var choices: [String] = []
  package var run: @Sendable (Arguments) throws -> Status

  package init(
    name: String, usage: String, summary: String, options: [Option], choices: [String] = [],
    run: @escaping @Sendable (Arguments) throws -> Status
  ) {
    self.name = name
    self.usage = usage
    self.summary = summary
    self.options = options
    self.choices = choices
    self.run = run
  }

  package var synopsis: String {
    [name, usage, options.isEmpty ? "" : "[options]"].filter { !$0.isEmpty }.joined(separator: " ")
  }
}
