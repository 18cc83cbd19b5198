/// One option of a command, with what the help says of it.
package struct Option: Sendable {
  package let name: String
  /// What the option's value is called in the help, or nil for a switch.
  package let value: String?
  package let help: String
  package let isRepeatable: Bool
  /// The values that a shell may complete the option with.
  package let choices: [String]

  package init(_ name: String, _ value: String? = nil, repeatable: Bool = false, choices: [String] = [], _ help: String)
  {
    self.choices = choices
    self.name = name
    self.value = value
    self.help = help
    isRepeatable = repeatable
  }

  /// The option as the help shows it, as in `--out DIR`.
  package var spelling: String { "--\(name)" + (value.map { " " + $0 } ?? "") }
}

/// A command's arguments, checked against its options.
package struct Arguments: Sendable {
  package let program: String
  private let command: String
  private var values: [String: [String]] = [:]
  private var operands: [String] = []

  package init(_ words: ArraySlice<String>, program: String, command: String, options: [Option]) throws {
    self.program = program
    self.command = command
    var rest: ArraySlice<String> = words
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      guard word.hasPrefix("-"), word != "-" else {
        operands.append(word)
        continue
      }
      let parts: [String] = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      guard let option = options.first(where: { "--" + $0.name == parts[0] }) else {
        throw GalleyError.unknown("option", parts[0], key: nil, known: options.map { "--" + $0.name })
      }
      guard values[option.name] == nil || option.isRepeatable else { throw usage("\(parts[0]) is given twice") }
      guard let placeholder = option.value else {
        guard parts.count == 1 else { throw usage("\(parts[0]) takes no value") }
        values[option.name] = []
        continue
      }
      guard let value = parts.count == 2 ? parts[1] : rest.first?.hasPrefix("--") == true ? nil : rest.popFirst(),
        !value.isEmpty
      else {
        throw usage("\(parts[0]) needs a \(placeholder)")
      }
      values[option.name, default: []].append(value)
    }
  }

  package func has(_ name: String) -> Bool { values[name] != nil }
  package func all(_ name: String) -> [String] { values[name] ?? [] }
  package func value(_ name: String) -> String? { values[name]?.first }

  package func required(_ name: String) throws -> String {
    guard let value = value(name) else { throw usage("--\(name) is required") }
    return value
  }

  /// The items of a list with commas, each read by `read`.
  package func list<Item: Equatable>(_ name: String, _ read: (String) throws -> Item) throws -> [Item] {
    let items: [Item] = try withKey("--\(name)") {
      try (value(name) ?? "").split { $0 == "," || $0 == " " }.map { try read(String($0)) }
    }
    guard !items.isEmpty || !has(name) else { throw usage("--\(name) lists nothing") }
    return items.enumerated().filter { !items[..<$0.offset].contains($0.element) }.map(\.element)
  }

  package func number(_ name: String, in range: ClosedRange<Double>) throws -> Double? {
    try value(name).map { text in try withKey("--\(name)") { try Arguments.number(text, in: range) } }
  }

  package static func number(_ text: String, in range: ClosedRange<Double>) throws -> Double {
    guard let number = Double(text), range.contains(number) else {
      throw GalleyError(
        .invalidValue,
        "expected a number from \(range.lowerBound.plain) to \(range.upperBound.plain), not \(text.debugDescription)")
    }
    return number
  }

  package func file() throws -> String { try operand("FILE") }

  /// The command's only operand, which the help calls `name`.
  package func operand(_ name: String) throws -> String {
    guard operands.count == 1 else {
      throw usage(operands.isEmpty ? "\(name) is missing" : "give one \(name), not \(operands.count)")
    }
    return operands[0]
  }

  package func refuseOperands() throws {
    if let stray = operands.first { throw usage("\(stray.debugDescription) is not expected") }
  }

  package func usage(_ problem: String) -> GalleyError {
    GalleyError(.invalidValue, "\(problem); see \"\(program) \(command) --help\"")
  }
}
