import GalleyBatch
import GalleyBook

/// The options and the output that auditing documents and auditing a book share.
package struct AuditRun: Sendable {
  package static let ruleOptions: [Option] = [
    Option("rules", "LIST", "Check only these of: " + names(areStandard: true) + "."),
    Option("also", "LIST", "Also check these of: " + names(areStandard: false) + "."),
    Option("margin", "PERCENT", "Audit as if the text were this much wider, or narrower if negative."),
  ]
  package static let options: [Option] =
    [Option("json", nil, "Print one JSON line for each finding.")] + ruleOptions + RunReports.options

  /// What the audit makes of one cell in its variants.
  package struct Outcome: Sendable {
    var verdict: Verdict
    /// The lines to print, each with its finding's `commonCause`. A sound cell has none.
    var lines: [(text: String, commonCause: String?)]

    /// All the lines, for a cell that is told of by itself.
    package var output: [UInt8] { lines.flatMap { ($0.text + "\n").utf8 } }

    var hasFindings: Bool { !verdict.problems.isEmpty }
  }

  let reports: RunReports
  private let audit: Audit
  private let printsJSON: Bool
  private let common: Locked<CommonFindings> = Locked(CommonFindings())

  package init(_ arguments: Arguments, printsJSON: Bool = false) throws {
    let rules: [AuditRule] = try arguments.list("rules", AuditRule.named)
    audit = Audit(
      rules: rules.isEmpty ? AuditRule.standard : Set(rules), extras: Set(try arguments.list("also", AuditRule.named)),
      margin: try arguments.number("margin", in: Audit.margins) ?? 0
    )
    self.printsJSON = printsJSON || arguments.has("json")
    reports = try RunReports(arguments, command: "audit")
  }

  package func outcome(
    for name: String, in variants: [(Variant?, RenderRequest)], waiving waived: Set<AuditRule>, renderer: Renderer
  ) throws -> Outcome {
    let audit: Audit = audit.waiving(waived)
    let results: [AuditedVariant] = try variants.map {
      AuditedVariant(name: $0?.name ?? "default", request: $1, findings: try audit.findings(in: $1, renderer: renderer))
    }
    let groups: [FindingGroup] = FindingGroup.all(in: results)
    let problems: [Verdict.Problem] = groups.map {
      Verdict.Problem(text: $0.description, cause: FailureCause(description: $0.description))
    }
    return Outcome(
      verdict: Verdict(name: name, problems: problems),
      lines: printsJSON
        ? json(of: results, named: name)
        : groups.map { (Console.escaped($0.line(for: name), keepsNewlines: false), $0.finding.commonCause) })
  }

  /// What to print for some cells of a run. A cause that many share is left to `summary`, or in JSON told only once.
  func output(of outcomes: some Sequence<Outcome>) -> [UInt8] {
    common.withLock { common in
      outcomes.flatMap { outcome in
        outcome.lines.filter { line in
          line.commonCause.map { common.add($0, of: outcome.verdict.name, line: line.text) && printsJSON } ?? true
        }.flatMap { ($0.text + "\n").utf8 }
      }
    }
  }

  /// What to print at the end of a run.
  var summary: [UInt8] { printsJSON ? [] : common.withLock { $0.lines.flatMap { ($0 + "\n").utf8 } } }

  private func json(of results: [AuditedVariant], named name: String) -> [(text: String, commonCause: String?)] {
    var seen: Set<String> = []
    return results.flatMap { result in
      result.findings.map { finding in
        let line: [UInt8] = JSONWriter.line { json in
          json.write("name", name)
          json.write("rule", finding.rule.rawValue)
          json.write("variant", result.name)
          json.write("message", finding.message)
          if let label = finding.label { json.write("label", label) }
        }
        return (String(decoding: line.dropLast(), as: UTF8.self), finding.commonCause)
      }
    }.filter { seen.insert($0.0).inserted }
  }

  private static func names(areStandard: Bool) -> String {
    AuditRule.allCases.filter { AuditRule.standard.contains($0) == areStandard }.map(\.rawValue).joined(separator: ", ")
  }
}
