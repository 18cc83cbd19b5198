import Galley
import GalleyPlatform

/// A program of several commands, with its help and its exit statuses.
struct Program {
  var name: String
  var summary: String
  /// What the overview says after the list of commands.
  var notes: String
  var commands: [Command]

  func run(_ arguments: [String]) -> Int32 {
    // A closed pipe or a file-size limit then shows as an error from write, which is handled.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    do {
      return try InputFiles.guarding { try dispatch(arguments) }.rawValue
    } catch {
      Console.complain("\(name): \(error)")
      return Status.badInput.rawValue
    }
  }

  private func dispatch(_ arguments: [String]) throws -> Status {
    guard let word = arguments.first else {
      Console.complain(overview)
      return .badInput
    }
    if word == "--version" {
      let libraries: [String] = Versions.all.filter { $0.key != "Galley" }.map { "\($0.key) \($0.value)" }.sorted()
      return try Console.say("galley \(Versions.galley) (\(libraries.joined(separator: ", ")))")
    }
    if ["--help", "-h", "help"].contains(word) {
      return try arguments.count > 1 ? dispatch([arguments[1], "--help"]) : Console.say(overview)
    }
    guard let command = commands.first(where: { $0.name == word }) else {
      throw GalleyError.unknown("command", word, key: nil, known: commands.map(\.name) + ["--help", "--version"])
    }
    if arguments.contains("--help") || arguments.contains("-h") { return try Console.say(help(for: command)) }
    return try command.run(Arguments(arguments.dropFirst(), program: name, command: word, options: command.options))
  }

  private var overview: String {
    """
    \(summary)

    Usage: \(name) COMMAND [options]

    \(Console.table(commands.map { ($0.name, $0.summary) }))

    \(notes)Run "\(name) COMMAND --help" for a command's options, or "\(name) --version".
    """
  }

  private func help(for command: Command) -> String {
    """
    \(command.summary)

    Usage: \([name, command.name, command.usage, "[options]"].filter { !$0.isEmpty }.joined(separator: " "))

    \(Console.table(command.options.map { ("--\($0.name)" + ($0.value.map { " " + $0 } ?? ""), $0.help) }))

    Exit status: 0 for success, 1 where a check found something, 2 for bad input or usage.
    """
  }
}

enum Status: Int32, Comparable {
  case success, found, badInput

  static func < (a: Status, b: Status) -> Bool { a.rawValue < b.rawValue }
}

struct Command: Sendable {
  var name: String
  var usage: String
  var summary: String
  var options: [Option]
  var run: @Sendable (Arguments) throws -> Status
}
