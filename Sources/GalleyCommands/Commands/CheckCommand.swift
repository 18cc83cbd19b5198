import GalleyBook

enum CheckCommand {
  static let command = Command(
    name: "check", usage: "FILE --goldens DIR", summary: "Compare each cell with DIR/<name>.png, and say what changed.",
    options: options, run: run)

  static let options: [Option] = GoldenCheck.options + CellInput.options

  private static func run(_ arguments: Arguments) throws -> Status {
    let input = try CellInput(arguments)
    let check = try GoldenCheck(arguments, folder: arguments.required("goldens"))
    let results: Locked<[GoldenResult]> = Locked([])
    let cellNames: Locked<Set<String>> = Locked([])
    let status: Status = try Batch<[GoldenResult]>.run(input) { jobs in
      _ = cellNames.withLock { $0.insert(jobs[0].cellName) }
      return try jobs.filter { check.includes($0.name) }.map {
        try check.goldens.check($0.request, named: $0.name, renderer: input.renderer)
      }
    } deliver: { found in
      results.withLock { $0 += found.joined() }
      return true
    }
    // A document owns no subfolder, and a cell keeps its goldens in the variants that this run left out.
    let found: [GoldenResult] = results.withLock { $0 }
    let cells: Set<String> = cellNames.withLock { $0 }
    return try check.finish(found, status: status) { name in
      !name.contains("/") && !cells.contains(name)
        && !name.indices.contains { name[$0...].hasPrefix("__") && cells.contains(String(name[..<$0])) }
    }
  }
}

/// The options and the summary that checking documents and checking a book share.
struct GoldenCheck: Sendable {
  static let goldensOption = Option("goldens", "DIR", "The folder of golden images.")
  static let filterOption = Option("filter", "TEXT", "Take only the names that hold TEXT.")
  static let options: [Option] = [
    goldensOption, Option("record", nil, "Write the missing and changed goldens. GALLEY_RECORD chooses other modes."),
    Option("report", "OUT", "Write OUT/index.html, with the expected and actual images and their difference."),
    filterOption,
    Option("shard", "I/N", "Check only part I of N, such as 2/8."),
    Option("prune", nil, "Delete the goldens that nothing drew. It is refused with --filter or --shard."),
    Option("tolerance", "N", "Let a channel be off by N out of 255. The default is 0."),
    Option("tolerated-share", "PERCENT", "Let this share of the pixels be off by more. The default is 0."),
  ]

  let goldens: Goldens
  private let arguments: Arguments
  private let isWholeRun: Bool
  private let shard: Shard?
  private let report: String?
  private let prunes: Bool
  private let acceptCommand: String

  /// `narrowing` names the other options that leave goldens out of a run.
  init(_ arguments: Arguments, folder: String, narrowing: [String] = []) throws {
    let tolerance = Tolerance(
      channel: Int(try arguments.number("tolerance", in: 0...255) ?? 0),
      share: (try arguments.number("tolerated-share", in: 0...100) ?? 0) / 100)
    goldens = Goldens(
      folder: folder, mode: try arguments.has("record") ? .failed : RecordMode.named() ?? .never, tolerance: tolerance)
    self.arguments = arguments
    isWholeRun = !(["filter", "shard"] + narrowing).contains(where: arguments.has)
    shard = try withKey("--shard") { try arguments.value("shard").map(Shard.init) }
    report = arguments.value("report")
    prunes = arguments.has("prune")
    acceptCommand =
      "\(arguments.program) accept" + (arguments.value("goldens").map { " --goldens \(Console.quoted($0))" } ?? "")
    guard !prunes || isWholeRun else {
      throw arguments.usage(
        "--prune needs a whole run: after a filtered or sharded one, goldens in use would look stale")
    }
  }

  func includes(_ name: String) -> Bool { arguments.passesFilter(name) && (shard?.contains(name) ?? true) }

  /// `mayBeStale` says which of the goldens that nothing drew this run can speak for.
  func finish(_ results: [GoldenResult], status: Status, mayBeStale: (String) -> Bool = { _ in true }) throws -> Status
  {
    if let filter = arguments.value("filter"), results.isEmpty, shard == nil, status == .success {
      throw arguments.usage("no name holds \(filter.debugDescription)")
    }
    let drawn: Set<String> = Set(results.map(\.name))
    var lines: [String] = results.compactMap { result in result.problem.map { "\(result.name): \($0)" } }
    let failed: Int = lines.count
    let recorded: Int = results.count { if case .recorded = $0.outcome { true } else { false } }
    // A cell that could not be drawn still owns its golden.
    if isWholeRun && status == .success {
      for name in try goldens.names() where !drawn.contains(name) && mayBeStale(name) {
        let isPruned: Bool = try prunes && !results.isEmpty && goldens.prune(name)
        lines.append(
          "\(name): "
            + (isPruned
              ? "pruned"
              : prunes
                ? "stale, but kept: Galley did not record it, or nothing was checked" : "stale; --prune deletes it"))
      }
    } else if prunes {
      lines.append("Nothing was pruned, since some cells could not be drawn.")
    }
    lines.append("\(results.count - failed - recorded) matched, \(failed) failed, \(recorded) recorded")
    if let report { lines.append("Report: " + (try goldens.writeReport(to: report))) }
    if failed > 0 { lines.append("To accept what is drawn now: \(acceptCommand)") }
    try Console.say(lines.joined(separator: "\n"))
    return max(status, failed > 0 ? .found : .success)
  }
}

enum AcceptCommand {
  static let command = Command(
    name: "accept", usage: "--goldens DIR",
    summary: "Make the images that failed their last check the goldens, without rendering.", options: options, run: run)

  static let options: [Option] = [GoldenCheck.goldensOption, GoldenCheck.filterOption]

  private static func run(_ arguments: Arguments) throws -> Status {
    try accept(in: arguments.required("goldens"), arguments)
  }

  static func accept(in folder: String, _ arguments: Arguments) throws -> Status {
    try arguments.refuseOperands()
    guard Files.isFolder(folder) else { throw GalleyError(.file, "there is no folder \(folder)") }
    let check = try GoldenCheck(arguments, folder: folder)
    let names: [String] = try check.goldens.failures().filter(check.includes)
    for name in names { try check.goldens.accept(name) }
    return try Console.say((names.map { "\($0): accepted" } + ["\(names.count) accepted"]).joined(separator: "\n"))
  }
}

extension Arguments {
  func passesFilter(_ name: String) -> Bool { value("filter").map { name.firstRange(of: $0) != nil } ?? true }
}
