import GalleyBatch
import GalleyBook
import GalleyPlatform

/// A program of several commands, with its help and its exit statuses.
struct Program: Sendable {
  static let statuses: String = "0 for success, 1 where a check found something, 2 for bad input or usage."

  var name: String
  var summary: String
  /// What the overview says after the list of commands.
  var notes: String
  var commands: [Command]

  /// The program's commands, followed by `completions` and `manual`, which describe it.
  private var allCommands: [Command] {
    let shells: [String] = Shell.allCases.map(\.rawValue)
    return commands + [
      Command(
        name: "completions", usage: "SHELL", summary: "Print completions for bash, zsh or fish.", options: [],
        choices: shells
      ) { try Console.say(Shell.named($0.operand("SHELL")).completions(for: name, commands: self.allCommands)) },
      Command(name: "manual", usage: "", summary: "Print the manual page, for man.", options: []) { arguments in
        try arguments.refuseOperands()
        return try Console.say(
          ManualPage(name: name, summary: summary, notes: notes, commands: self.allCommands).source)
      },
    ]
  }

  func run(_ arguments: [String]) -> Int32 {
    // A closed pipe or a file-size limit then shows as an error from write, which is handled.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    do {
      return try InputFiles.guarding { try withDeepStack { try dispatch(arguments) } }.rawValue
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
    let helpWords: [String] = ["--help", "-h", "help"]
    if helpWords.contains(word) {
      guard arguments.count > 1, !helpWords.contains(arguments[1]) else { return try Console.say(overview) }
      return try dispatch([arguments[1], "--help"])
    }
    guard let command = allCommands.first(where: { $0.name == word }) else {
      throw GalleyError.unknown("command", word, key: nil, known: allCommands.map(\.name) + ["--help", "--version"])
    }
    if arguments.contains("--help") || arguments.contains("-h") { return try Console.say(help(for: command)) }
    if command.options.contains(where: { $0.name == "junit" }) {
      RunReports.withdrawEarlier(namedIn: arguments.dropFirst(), title: "\(name) \(word)")
    }
    return try command.run(Arguments(arguments.dropFirst(), program: name, command: word, options: command.options))
  }

  private var overview: String {
    """
    \(summary)

    Usage: \(name) COMMAND [options]

    \(Console.table(allCommands.map { ($0.name, $0.summary) }))

    \(notes)Run "\(name) COMMAND --help" for a command's options, or "\(name) --version".
    """
  }

  private func help(for command: Command) -> String {
    [
      command.summary, "Usage: \(name) \(command.synopsis)",
      Console.table(command.options.map { ($0.spelling, $0.help) }), "Exit status: " + Program.statuses,
    ].filter { !$0.isEmpty }.joined(separator: "\n\n")
  }
}
