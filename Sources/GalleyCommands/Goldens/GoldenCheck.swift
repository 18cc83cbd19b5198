import GalleyBatch
import GalleyBook

/// The options and the summary that checking documents and checking a book share.
package struct GoldenCheck: Sendable {
  package static let goldensOption = Option("goldens", "DIR", "The folder of golden images.")
  static let filterOption = Option("filter", "TEXT", "Take only the names that hold TEXT.")
  package static let options: [Option] =
    [
      goldensOption, Option("record", nil, "Write the missing and changed goldens. GALLEY_RECORD chooses other modes."),
      Option("report", "OUT", "Write OUT/index.html, with the expected and actual images and their difference."),
      filterOption,
      Option("shard", "I/N", "Check only part I of N, such as 2/8."),
      Option(
        "prune", nil, "Delete the goldens of this owner that nothing drew. It is refused with --filter or --shard."),
      Option("prune-unowned", nil, "As --prune, and also delete those that name no owner, or a document that is gone."),
      Option("owner", "NAME", "Whose the goldens are. The default is the document's path, or the book's title."),
    ] + Tolerance.options + RunReports.options

  let goldens: Goldens
  private let arguments: Arguments
  private let isWholeRun: Bool
  private let shard: Shard?
  private let report: String?
  let reports: RunReports
  let prunes: Bool
  private let acceptCommand: String

  /// Reads the options of a check. `narrowing` names the options, beside `--filter` and `--shard`, that leave goldens
  /// out of a run. `launcher` is what a user types before the program's name.
  init(_ arguments: Arguments, folder: String, owner: String?, narrowing: [String] = [], launcher: String = "") throws {
    let tolerance = try Tolerance(arguments)
    var goldens = Goldens(
      folder: folder, mode: try arguments.has("record") ? .failed : RecordMode.named() ?? .never, tolerance: tolerance)
    goldens.owner = arguments.value("owner").map { "name:" + $0 } ?? owner
    self.goldens = goldens
    self.arguments = arguments
    isWholeRun = !(["filter", "shard"] + narrowing).contains(where: arguments.has)
    shard = try withKey("--shard") { try arguments.value("shard").map(Shard.init) }
    report = arguments.value("report")
    reports = try RunReports(arguments, command: "check")
    prunes = arguments.has("prune") || arguments.has("prune-unowned")
    acceptCommand =
      "\(launcher)\(arguments.program) accept"
      + (arguments.value("goldens").map { " --goldens \(Console.quoted($0))" } ?? "")
      + narrowing.compactMap { name in arguments.value(name).map { " --\(name) \(Console.quoted($0))" } }.joined()
    guard !prunes || isWholeRun else {
      throw arguments.usage(
        "--prune needs a whole run: after a filtered or sharded one, goldens in use would look stale")
    }
  }

  func includes(_ name: String) -> Bool { arguments.passesFilter(name) && (shard?.contains(name) ?? true) }

  /// Prints the summary, prunes and writes the reports. Of the goldens that nothing drew, `mayBeStale` says which this
  /// run can call stale.
  func finish(_ results: [GoldenResult], status: Status, isEmpty: Bool, mayBeStale: (String) -> Bool = { _ in true })
    throws -> Status
  {
    if results.isEmpty, shard == nil, status == .success { try arguments.refuseUnmatchedFilter() }
    let drawn: Set<String> = Set(results.map(\.name))
    let failures: [GoldenResult] = results.filter { $0.problem != nil }
    var lines: [String] = FailureCause.groups(of: failures, by: \.cause).map { cause, own in
      guard let cause, own.count > 1 else { return "\(own[0].name): \(own[0].problem ?? "")" }
      return
        "\(own.map(\.name).joined(separator: ", ")): \(cause.description)\n  To accept these \(own.count): \(acceptCommand(for: cause))"
    }
    let failed: Int = failures.count
    let recorded: Int = results.count { if case .recorded = $0.outcome { true } else { false } }
    // An empty input, as from a script that failed to write its cells, must not pass for one in which nothing changed.
    let isMissingAll: Bool = try isEmpty && status == .success && !goldens.names().isEmpty
    if isMissingAll { Console.complain("There is no cell to check, but \(goldens.folder) holds goldens.") }
    let status: Status = isMissingAll ? .badInput : status
    // A cell that could not be drawn still owns its golden.
    if isWholeRun && status == .success {
      lines += try goldens.names().filter { !drawn.contains($0) && mayBeStale($0) }.compactMap(settle)
      for name in (try? goldens.failures()) ?? []
      where !drawn.contains(name) && mayBeStale(name) && (try? goldens.failure(name).owner == goldens.owner) == true {
        goldens.forgetFailure(name)
      }
    } else if prunes {
      lines.append("Nothing was pruned, since some cells could not be drawn.")
    }
    goldens.removeDrafts(beside: results.map(\.name))
    lines.append("\(results.count - failed - recorded) matched, \(failed) failed, \(recorded) recorded")
    if let report {
      lines.append("Report: " + (try goldens.writeReport(to: report, results: results, isComplete: status == .success)))
    }
    if let reason = results.lazy.compactMap(\.unkept?.reason).first {
      lines.append("What is drawn now could not be kept to be accepted: \(reason)")
    } else if failed > 0 {
      lines.append("To accept what is drawn now: \(acceptCommand)")
    }
    try Console.say(lines.joined(separator: "\n"))
    try reports.write(
      results.map(Verdict.init), isComplete: status == .success, remedy: acceptCommand(for:))
    return max(status, failed > 0 ? .found : .success)
  }

  private func acceptCommand(for cause: FailureCause) -> String { "\(acceptCommand) --cause \(cause.identifier)" }

  /// Prunes a golden that nothing drew, if that is asked for and safe. Returns what to say of it.
  private func settle(_ name: String) throws -> String? {
    let claim: Goldens.Claim = goldens.claim(on: name)
    if claim == .another { return nil }
    if claim == .foreign { return "\(name): stale, but kept: Galley did not record it" }
    guard !InputFiles.contains("\(goldens.folder)/\(name).png") else { return nil }
    guard claim == .own ? prunes : arguments.has("prune-unowned") else {
      return claim == .own
        ? "\(name): stale; --prune deletes it"
        : "\(name): stale or another's, since it has no owner; --prune-unowned deletes it"
    }
    try goldens.prune(name)
    return "\(name): pruned"
  }
}

extension Tolerance {
  package static let options: [Option] = [
    Option("tolerance", "N", "Let a channel be off by N out of 255. The default is 0."),
    Option("tolerated-share", "PERCENT", "Let this share of the pixels be off by more. The default is 0."),
  ]

  package init(_ arguments: Arguments) throws {
    self.init(
      channel: Int(try arguments.number("tolerance", in: 0...255) ?? 0),
      share: (try arguments.number("tolerated-share", in: 0...100) ?? 0) / 100)
  }
}

extension Verdict {
  fileprivate init(_ result: GoldenResult) {
    self.init(name: result.name, problems: result.problem.map { [Problem(text: $0, cause: result.cause)] } ?? [])
  }
}

extension Arguments {
  func passesFilter(_ name: String) -> Bool { value("filter").map { name.firstRange(of: $0) != nil } ?? true }

  /// Call this when a run has nothing to do, so that a mistyped filter does not pass for a success.
  func refuseUnmatchedFilter() throws {
    if let filter = value("filter") { throw usage("no name holds \(filter.debugDescription)") }
  }
}
