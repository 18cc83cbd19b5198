import Galley
import Glibc

/// The `galley` command.
public enum CommandLineTool {
  /// Galley's version.
  public static let version: String = "0.1.0"

  private static let commands: [any Command.Type] = [RenderCommand.self, LayoutCommand.self]

  /// Runs the command that `arguments` name, and returns its exit status.
  ///
  /// The status is 0 for success, 1 where a check found something, and 2 for bad input or usage.
  public static func run(_ arguments: [String]) -> Int32 {
    // A closed pipe then shows as an error from write, which ends the command quietly.
    signal(SIGPIPE, SIG_IGN)
    do {
      return try dispatch(arguments).rawValue
    } catch {
      Console.complain("galley: \(error)")
      return Status.badInput.rawValue
    }
  }

  private static func dispatch(_ arguments: [String]) throws -> Status {
    guard let name = arguments.first else {
      Console.complain(overview)
      return .badInput
    }
    if name == "--version" { return try Console.say("galley \(version)") }
    if ["--help", "-h", "help"].contains(name) {
      return try arguments.count > 1 ? dispatch([arguments[1], "--help"]) : Console.say(overview)
    }
    guard let command = commands.first(where: { $0.name == name }) else {
      throw GalleyError.unknown("command", name, key: nil, known: commands.map { $0.name } + ["--help", "--version"])
    }
    if arguments.contains("--help") || arguments.contains("-h") { return try Console.say(help(for: command)) }
    return try command.run(Arguments(arguments.dropFirst(), command: name, options: command.options))
  }

  private static var overview: String {
    """
    Galley draws attributed-text cells to PNG.

    Usage: galley COMMAND FILE [options]

    \(Console.table(commands.map { ($0.name, $0.summary) }))

    FILE holds cells as JSON Lines, one JSON object or an array; - is standard input. For example:

      echo '{"name": "hello", "text": "Hello"}' | galley render - --out .

    Run "galley COMMAND --help" for a command's options, or "galley --version".
    """
  }

  private static func help(for command: any Command.Type) -> String {
    """
    \(command.summary)

    Usage: galley \(command.name) \(command.usage) [options]

    \(Console.table(command.options.map { ("--\($0.name)" + ($0.value.map { " " + $0 } ?? ""), $0.help) }))

    Exit status: 0 for success, 1 where a check found something, 2 for bad input or usage.
    """
  }
}

enum Status: Int32, Comparable {
  case success, found, badInput

  static func < (a: Status, b: Status) -> Bool { a.rawValue < b.rawValue }
}

protocol Command: SendableMetatype {
  static var name: String { get }
  static var usage: String { get }
  static var summary: String { get }
  static var options: [Option] { get }
  static func run(_ arguments: Arguments) throws -> Status
}
