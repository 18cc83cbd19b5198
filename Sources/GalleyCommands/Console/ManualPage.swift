import GalleyBatch
import GalleyBook

/// A program's help in the macros of `man`.
struct ManualPage {
  var name, summary, notes: String
  var commands: [Command]

  var source: String {
    var lines: [String] = [
      ".TH \"\(text(name.uppercased()))\" 1 \"\" \"Galley \(Versions.galley)\"", ".nh", ".ad l", ".SH NAME",
      "\(text(name)) \\- \(text(summary))", ".SH SYNOPSIS", ".B \(text(name))", "COMMAND [options]",
    ]
    if !notes.isEmpty { lines.append(".SH DESCRIPTION") }
    for line in notes.split(separator: "\n").map(String.init) {
      lines += line.hasPrefix(" ") ? [".PP", ".EX", text(line), ".EE"] : [text(line)]
    }
    // Options that most commands take are listed once.
    let shared: [Option] = (commands.first?.options ?? []).filter { option in
      commands.count { $0.takes(option) } > commands.count / 2
    }
    lines.append(".SH COMMANDS")
    for command in commands {
      lines += [".SS \(text(name)) \(text(command.synopsis))", text(command.summary)]
      let common: [String] = shared.filter(command.takes).map { "--" + $0.name }
      if !common.isEmpty { lines.append(text("It takes the shared options \(common.joined(separator: ", ")).")) }
      lines += command.options.filter { own in !shared.contains { $0.help == own.help } }.flatMap(entry)
    }
    if !shared.isEmpty { lines += [".SH SHARED OPTIONS"] + shared.flatMap(entry) }
    return (lines + [".SH EXIT STATUS", text(Program.statuses)]).joined(separator: "\n")
  }

  private func entry(for option: Option) -> [String] { [".TP", ".B " + text(option.spelling), text(option.help)] }

  /// `plain` escaped for `man`, so that no line is read as a request, and hyphens and quotes can be pasted into a
  /// shell.
  private func text(_ plain: String) -> String {
    let names: [Unicode.Scalar: String] = ["\\": "\\e", "-": "\\-", "\"": "\\(dq", "'": "\\(aq", "\n": " "]
    return (plain.hasPrefix(".") ? "\\&" : "") + plain.unicodeScalars.map { names[$0] ?? String($0) }.joined()
  }
}

extension Command {
  fileprivate func takes(_ option: Option) -> Bool { options.contains { $0.help == option.help } }
}
