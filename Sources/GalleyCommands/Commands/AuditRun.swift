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
    /// What to print, which is nothing if the cell is sound.
    package var output: [UInt8]

    var hasFindings: Bool { !verdict.problems.isEmpty }
  }

  let reports: RunReports
  private let audit: Audit
  private let printsJSON: Bool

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
      output: printsJSON
        ? json(of: results, named: name)
        : groups.flatMap { (Console.escaped($0.line(for: name), keepsNewlines: false) + "\n").utf8 })
  }

  private func json(of results: [AuditedVariant], named name: String) -> [UInt8] {
    var seen: Set<[UInt8]> = []
    let lines: [[UInt8]] = results.flatMap { result in
      result.findings.map { finding in
        JSONWriter.line { json in
          json.write("name", name)
          json.write("rule", finding.rule.rawValue)
          json.write("variant", result.name)
          json.write("message", finding.message)
          if let label = finding.label { json.write("label", label) }
        }
      }
    }
    return lines.filter { seen.insert($0).inserted }.flatMap { $0 }
  }

  private static func names(areStandard: Bool) -> String {
    AuditRule.allCases.filter { AuditRule.standard.contains($0) == areStandard }.map(\.rawValue).joined(separator: ", ")
  }
}
