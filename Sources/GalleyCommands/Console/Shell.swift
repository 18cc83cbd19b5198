import GalleyBatch

/// A shell that a program can write its completions for.
enum Shell: String, CaseIterable {
  case bash, zsh, fish

  func completions(for program: String, commands: [Command]) -> String {
    let function: String = "_" + String(program.map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "_" })
    switch self {
    case .bash: return Shell.bashScript(function, commands) + "\ncomplete -o filenames -F \(function) \(quote(program))"
    case .zsh: return zshScript(function, program, commands)
    case .fish: return fishScript(program, commands)
    }
  }

  /// The completion function for Bash, which must allow for Bash splitting a word at its equals sign.
  private static func bashScript(_ function: String, _ commands: [Command]) -> String {
    func flags(_ values: Values) -> String {
      switch values {
      case .files: "-f"
      case .folders: "-d"
      case .words(let words): "-W '\(words.joined(separator: " "))'"
      }
    }
    let cases: [String] = commands.flatMap { command -> [String] in
      let names: [String] = command.options.map { "--" + $0.name } + ["--help"]
      let valued: [String] = command.options.compactMap { option in
        option.values.map { "\(command.name):--\(option.name):*) what=(\(flags($0))) ;;" }
      }
      return valued + [
        "\(command.name):*:-*) what=(\(flags(.words(names)))) ;;",
        "\(command.name):*) what=(\(flags(command.operands))) ;;",
      ]
    }
    return """
      \(function)() {
        local word=$2 before=$3 what=(-W '')
        [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}
        [[ $word != = ]] || word=
        ((COMP_CWORD > 1)) || what=(\(flags(.words(commands.map(\.name) + ["--help", "--version"]))))
        ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]}:$before:$word in
          \(cases.joined(separator: "\n    "))
        esac
        mapfile -t COMPREPLY < <(compgen "${what[@]}" -- "$word")
      }
      """
  }

  private func zshScript(_ function: String, _ program: String, _ commands: [Command]) -> String {
    func action(_ values: Values) -> String {
      switch values {
      case .files: "_files"
      case .folders: "_files -/"
      case .words(let words): words.isEmpty ? " " : "(\(words.joined(separator: " ")))"
      }
    }
    let cases: [String] = commands.map { command in
      let options: [String] = command.options.map { option in
        let help: String = option.help.map { "[]\\".contains($0) ? "\\\($0)" : String($0) }.joined()
        let value: String? = option.values.map { ":\(option.value ?? ""):\(action($0))" }
        return "\(option.isRepeatable ? "*" : "")--\(option.name)\(value == nil ? "" : "=")[\(help)]\(value ?? "")"
      }
      let all: [String] = options + ["--help[Show the options.]", "*: :\(action(command.operands))"]
      return "\(command.name)) _arguments \(all.map(quote).joined(separator: " ")) ;;"
    }
    return """
      #compdef \(quote(program))
      \(function)() {
        local commands=(\(commands.map { quote("\($0.name):\($0.summary)") }.joined(separator: " ")))
        ((CURRENT > 2)) || { _describe command commands; return }
        shift words
        ((CURRENT--))
        case $words[1] in
          \(cases.joined(separator: "\n    "))
        esac
      }
      if [[ $funcstack[1] == \(function) ]]; then \(function) "$@"; else compdef \(function) \(quote(program)); fi
      """
  }

  private func fishScript(_ program: String, _ commands: [Command]) -> String {
    func flags(_ values: Values) -> String {
      switch values {
      case .files: "-F"
      case .folders: "-f -a '(__fish_complete_directories)'"
      case .words(let words): "-f -a \(quote(words.joined(separator: " ")))"
      }
    }
    let start: String = "complete -c \(quote(program))"
    let lines: [String] = commands.flatMap { command -> [String] in
      let own: String = "\(start) -n '__fish_seen_subcommand_from \(command.name)'"
      let options: [String] = command.options.map { option in
        "\(own) -l \(option.name) \(option.values.map { "-r \(flags($0)) " } ?? "")-d \(quote(option.help))"
      }
      return [
        "\(start) -n __fish_use_subcommand -f -a \(command.name) -d \(quote(command.summary))",
        "\(own) \(flags(command.operands))",
      ] + options
    }
    return lines.joined(separator: "\n")
  }

  /// `word` quoted for this shell. Fish alone reads a backslash inside single quotes.
  private func quote(_ word: String) -> String {
    word.isEmpty ? "''" : Console.quoted(self == .fish ? word.replacing("\\", with: "\\\\") : word)
  }
}

/// What a word may be completed to.
private enum Values {
  case files, folders
  case words([String])
}

extension Option {
  /// What the option's value may be completed to, or nil for a switch.
  fileprivate var values: Values? {
    switch value {
    case nil: nil
    case "FILE", "PATH", "CELL": .files
    case "DIR", "OUT": .folders
    default: .words(choices)
    }
  }
}

extension Command {
  fileprivate var operands: Values {
    usage.split(separator: " ").contains { $0.hasPrefix("FILE") } ? .files : .words(choices)
  }
}
