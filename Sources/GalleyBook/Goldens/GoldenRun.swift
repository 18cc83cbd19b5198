import GalleyPlatform

/// One assertion's check of some goldens, set up from the environment.
package struct GoldenRun: Sendable {
  private let goldens: Goldens
  private let shard: Shard?
  /// Whether recording a golden is a problem. A golden that nobody asked for fails once, so that somebody looks at it.
  private let reportsRecording: Bool

  package init(folder: String, tolerance: Tolerance) throws {
    let environment: [String: String] = ProcessInfo.processInfo.environment
    let asked: RecordMode? = try RecordMode.named(in: environment)
    let isCI: Bool = !["", "0", "false"].contains(environment["CI"]?.lowercased() ?? "")
    goldens = Goldens(folder: folder, mode: asked ?? (isCI ? .never : .missing), tolerance: tolerance)
    shard = try withKey("GALLEY_SHARD") { try environment["GALLEY_SHARD"].flatMap { $0.isEmpty ? nil : try Shard($0) } }
    reportsRecording = asked == nil
  }

  package func problems(in shots: [Book.Shot], of book: Book) -> [String] {
    var goldens: Goldens = goldens
    goldens.owner = book.owner
    let results: [Result<GoldenResult, any Error>] = goldens.check(
      shots.filter { shard?.contains($0.name) ?? true }, of: book)
    goldens.removeDrafts(beside: shots.map(\.name))
    return problems(in: results)
  }

  /// Checks each cell against its golden, and returns a message for each problem. It throws for a cell that cannot be
  /// drawn.
  package func problems(in cells: [(name: String, request: RenderRequest)], renderer: Renderer) throws -> [String] {
    goldens.removeDrafts(beside: cells.map(\.name))
    return problems(
      in: try cells.filter { shard?.contains($0.name) ?? true }.map { name, request in
        .success(try goldens.check(request, named: name, renderer: renderer))
      })
  }

  private func problems(in results: [Result<GoldenResult, any Error>]) -> [String] {
    var problems: [String] = []
    var hasFailures: Bool = false
    for result in results {
      switch result {
      case .failure(let error):
        problems.append("\(error)")
      case .success(let result):
        if let problem = result.problem {
          problems.append("\(result.name): \(problem)")
          hasFailures = true
        } else if case .recorded = result.outcome, reportsRecording {
          problems.append("\(result.name): recorded \(goldens.folder)/\(result.name).png; look at it, and run again")
        }
      }
    }
    guard hasFailures else { return problems }
    let checked: [GoldenResult] = results.compactMap { try? $0.get() }
    let report: String? = try? goldens.writeReport(to: goldens.failuresFolder, results: checked)
    problems[problems.count - 1] +=
      "\n\(report.map { "See \($0). " } ?? "")To record what is drawn now, run again with GALLEY_RECORD=failed."
    return problems
  }
}
