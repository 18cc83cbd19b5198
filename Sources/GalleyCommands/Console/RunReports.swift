import GalleyBatch
import GalleyBook

/// How one cell or golden fared in a check or an audit.
struct Verdict: Sendable {
  struct Problem: Sendable {
    var text: String
    /// What the problem shares with those of other cells, if that is known.
    var cause: FailureCause?
  }

  var name: String
  var problems: [Problem]
}

/// The files that a check or an audit writes for a pull request.
struct RunReports: Sendable {
  static let options: [Option] = [
    Option("junit", "FILE", "Write JUnit XML, with a case for each cell."),
    Option("summary", "FILE", "Write Markdown for a pull request, with the failures of one cause together."),
  ]

  /// The most bytes of a summary, which stays within what a comment on a pull request may hold.
  private static let summaryBytes: Int = 60_000
  private static let listedNames: Int = 20
  private static let incomplete: String = "Not every cell could be drawn. The log says why."

  private let title: String
  private let junitPath, summaryPath: String?

  /// Reads the paths of the reports, and refuses those at which one file of the run would replace another.
  init(_ arguments: Arguments, command: String) throws {
    self.init(
      title: "\(arguments.program) \(command)", junitPath: arguments.value("junit"),
      summaryPath: arguments.value("summary"))
    var options: [String: String] = [:]
    let page: String? = arguments.value("report").map(Goldens.reportPath)
    for case (let option, let path?) in [("--junit", junitPath), ("--summary", summaryPath), ("--report", page)]
    where (try? FileStamp(of: path))?.isPlainFile != false {
      let file: String = Files.route(from: "/", to: path)
      guard !file.lowercased().hasSuffix(".png") else {
        throw arguments.usage("\(option) writes text, and \(path) may be a golden; choose another name")
      }
      if let other = options.updateValue(option, forKey: file) {
        throw arguments.usage("\(other) and \(option) would both write \(path)")
      }
    }
  }

  private init(title: String, junitPath: String?, summaryPath: String?) {
    self.title = title
    self.junitPath = junitPath
    self.summaryPath = summaryPath
  }

  /// Makes the reports of an earlier run say that this one is incomplete, in case it never gets to write its own.
  /// It reads the words of the command line itself, since those may be what is wrong.
  static func withdrawEarlier(namedIn words: ArraySlice<String>, title: String) {
    func paths(of option: String) -> [String] {
      let prefix: String = option + "="
      let following: [String] = Array(words.dropFirst()) + [""]
      return zip(words, following).compactMap { (word: String, next: String) -> String? in
        word == option ? next : word.hasPrefix(prefix) ? String(word.dropFirst(prefix.count)) : nil
      }
    }
    let earlier: [RunReports] =
      paths(of: "--junit").filter(isReport).map { RunReports(title: title, junitPath: $0, summaryPath: nil) }
      + paths(of: "--summary").filter(isReport).map { RunReports(title: title, junitPath: nil, summaryPath: $0) }
    // An error is ignored here, since writing the real reports will meet it too, and report it.
    for reports in earlier { try? reports.write([], isComplete: false) }
    for folder in paths(of: "--report") { Goldens.withdrawReport(in: folder) }
  }

  private static func isReport(at path: String) -> Bool {
    guard (try? FileStamp(of: path))?.isPlainFile == true, let bytes = try? Files.read(path, isOutput: true) else {
      return false
    }
    let lines: [String] = bytes.prefix(500).split(separator: 0x0A).map { String(decoding: $0, as: UTF8.self) }
    return lines.first.map { $0.hasPrefix("### `") && $0.hasSuffix(" failed") } == true
      || lines.dropFirst().first?.hasPrefix("<testsuites name=") == true
  }

  var areWanted: Bool { junitPath != nil || summaryPath != nil }

  /// Whether a file that is no report stands at the path of one of the reports.
  var wouldReplaceOtherFiles: Bool {
    [junitPath, summaryPath].compactMap(\.self).contains {
      (try? FileStamp(of: $0))?.isPlainFile == true && !RunReports.isReport(at: $0)
    }
  }

  /// Writes the reports that were asked for. `remedy` gives the command that settles all problems of a cause.
  func write(_ verdicts: [Verdict], isComplete: Bool, remedy: (FailureCause) -> String? = { _ in nil }) throws {
    if let junitPath { try Files.create(Array(junit(verdicts, isComplete: isComplete).markup.utf8), at: junitPath) }
    if let summaryPath {
      try Files.create(Array(summary(verdicts, isComplete: isComplete, remedy: remedy).utf8), at: summaryPath)
    }
  }

  private func junit(_ verdicts: [Verdict], isComplete: Bool) -> HTML {
    // XML has no way to hold a control character, U+FFFE or U+FFFF.
    func plain(_ text: String) -> String {
      Console.escaped(text, keepsNewlines: false).unicodeScalars.map {
        (0xFFFE...0xFFFF).contains($0.value) ? $0.escaped(asASCII: true) : String($0)
      }.joined()
    }
    let suite: String = plain(title)
    var cases: [HTML] = verdicts.map { verdict in
      let lines: [String] = verdict.problems.map { plain($0.text) }
      let failure: HTML =
        lines.first.map { "<failure message=\"\($0)\">\(lines.joined(separator: "\n"))</failure>" } ?? ""
      return "<testcase classname=\"\(suite)\" name=\"\(plain(verdict.name))\">\(failure)</testcase>\n"
    }
    if !isComplete {
      cases.append(
        "<testcase classname=\"\(suite)\" name=\"(input)\"><error message=\"\(RunReports.incomplete)\"/></testcase>\n")
    }
    let counts: HTML =
      "name=\"\(suite)\" tests=\"\(cases.count)\" failures=\"\(verdicts.count { !$0.problems.isEmpty })\" errors=\"\(isComplete ? 0 : 1)\""
    return
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites \(counts)>\n<testsuite \(counts)>\n\(cases)</testsuite>\n</testsuites>\n"
  }

  private func summary(_ verdicts: [Verdict], isComplete: Bool, remedy: (FailureCause) -> String?) -> String {
    let failed: Int = verdicts.count { !$0.problems.isEmpty }
    var text: String = "### \(RunReports.code(title)): \(failed) of \(verdicts.count) failed\n\n"
    if !isComplete { text += "**\(RunReports.incomplete)**\n\n" }
    let problems: [(name: String, problem: Verdict.Problem)] = verdicts.flatMap { own in
      own.problems.map { (own.name, $0) }
    }
    let groups: [(cause: FailureCause?, items: [(name: String, problem: Verdict.Problem)])] = FailureCause.groups(
      of: problems, by: \.problem.cause)
    for (index, (cause, items)) in groups.enumerated() {
      var entry: String = "- \(RunReports.code(items[0].name)): \(RunReports.code(items[0].problem.text))\n"
      if let cause, items.count > 1 {
        let names: String = items.prefix(RunReports.listedNames).map { RunReports.code($0.name) }.joined(
          separator: ", ")
        entry = "- **\(items.count) with one cause:** \(RunReports.code(cause.description))\n  - \(names)"
        entry += items.count > RunReports.listedNames ? " and \(items.count - RunReports.listedNames) more\n" : "\n"
        if let command = remedy(cause) { entry += "  - To accept them: \(RunReports.code(command))\n" }
      }
      guard text.utf8.count + entry.utf8.count <= RunReports.summaryBytes else {
        return text + "- and \(groups.count - index) more\n"
      }
      text += entry
    }
    return text
  }

  /// `text` as a Markdown code span, in which nothing is markup, a mention or a link.
  private static func code(_ text: String) -> String {
    let shown: String = Console.escaped(text, keepsNewlines: false)
    let longest: Int = shown.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: longest + 1)
    return longest == 0 ? fence + shown + fence : "\(fence) \(shown) \(fence)"
  }
}
