import GalleyBatch
import GalleyBook

/// The `check` command, which compares a file's cells with their goldens.
enum CheckCommand {
  static let command = Command(
    name: "check", usage: "FILE --goldens DIR", summary: "Compare each cell with DIR/<name>.png, and say what changed.",
    options: options, run: run)

  static let options: [Option] = GoldenCheck.options + CellInput.options

  private static func run(_ arguments: Arguments) throws -> Status {
    var given = try CellInput(arguments)
    let folder: String = try arguments.required("goldens")
    let sources = CellSources(given, goldensFolder: folder)
    let check = try GoldenCheck(arguments, folder: folder, owner: sources.document.map { "document:" + $0 })
    let changesGoldens: Bool = (check.goldens.mode != .never || check.prunes) && !Files.names(in: folder).isEmpty
    if changesGoldens || check.reports.wouldReplaceOtherFiles { try given.protectImages() }
    let input: CellInput = given
    let results: Locked<[GoldenResult]> = Locked([])
    let cellNames: Locked<Set<String>> = Locked([])
    let status: Status = try Batch<[GoldenResult]>.run(input) { jobs in
      _ = cellNames.withLock { $0.insert(jobs[0].cellName) }
      return try jobs.filter { check.includes($0.name) }.map { job in
        try check.goldens.check(job.request, named: job.name, renderer: input.renderer) { sources.note(for: job) }
      }
    } deliver: { found in
      results.withLock { $0 += found.joined() }
      return true
    }
    // A document owns no subfolder, and a cell keeps its goldens in the variants that this run left out.
    let found: [GoldenResult] = results.withLock { $0 }
    let cells: Set<String> = cellNames.withLock { $0 }
    return try check.finish(found, status: status, isEmpty: cells.isEmpty) { name in
      !name.contains("/") && !cells.contains(name)
        && !name.indices.contains { name[$0...].hasPrefix("__") && cells.contains(String(name[..<$0])) }
    }
  }
}
