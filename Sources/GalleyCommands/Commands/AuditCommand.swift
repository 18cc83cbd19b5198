import GalleyBook
import Synchronization

enum AuditCommand {
  static let command = Command(
    name: "audit", usage: "FILE", summary: "Find text that is cut off, clipped, split, missing, faint or untranslated.",
    options: options, run: run)

  static let options: [Option] = AuditRun.options + CellInput.options

  private static func run(_ arguments: Arguments) throws -> Status {
    let input = try CellInput(arguments)
    let run = try AuditRun(arguments)
    let hasFindings: Atomic<Bool> = Atomic(false)
    let status: Status = try Batch<[UInt8]>.run(input) { jobs in
      let waived: Set<AuditRule> = try jobs[0].document.waivedRules()
      var variants: [(Variant?, RenderRequest)] = jobs.map { ($0.variant, $0.request) }
      if input.variants.isEmpty {
        // The standard sizes take the place of the cell's own, which must be audited too.
        let own: Variant = .contentSize(jobs[0].request.traits.contentSize)
        variants = (Variant.standard.contains(own) ? Variant.standard : [own] + Variant.standard).map {
          ($0, $0.applied(to: jobs[0].request))
        }
      }
      let output: [UInt8] = try run.output(
        for: jobs[0].cellName, in: variants, waiving: waived, renderer: input.renderer)
      if !output.isEmpty { hasFindings.store(true, ordering: .relaxed) }
      return output
    } deliver: { lines in
      try Console.write(lines.flatMap { $0 })
    }
    return max(status, hasFindings.load(ordering: .relaxed) ? .found : .success)
  }
}

extension CellDocument {
  func waivedRules() throws -> Set<AuditRule> { Set(try withKey("waive") { try (waive ?? []).map(AuditRule.named) }) }
}

/// The options and the output that auditing documents and auditing a book share.
struct AuditRun: Sendable {
  static let options: [Option] = [
    Option("json", nil, "Print one JSON line for each finding."),
    Option("rules", "LIST", "Check only these of: " + AuditRule.allCases.map(\.rawValue).joined(separator: ", ") + "."),
    Option("margin", "PERCENT", "Audit as if the text were this much wider."),
  ]

  private let audit: Audit
  private let printsJSON: Bool

  init(_ arguments: Arguments) throws {
    let rules: [AuditRule] = try arguments.list("rules", AuditRule.named)
    audit = Audit(
      rules: Set(rules.isEmpty ? AuditRule.allCases : rules), margin: try arguments.number("margin", in: 0...1_000) ?? 0
    )
    printsJSON = arguments.has("json")
  }

  /// What to print of one cell in its variants, which is nothing if it is sound.
  func output(
    for name: String, in variants: [(Variant?, RenderRequest)], waiving waived: Set<AuditRule>, renderer: Renderer
  ) throws -> [UInt8] {
    let audit = Audit(rules: audit.rules.subtracting(waived), margin: audit.margin)
    let found: [(variant: String, finding: Audit.Finding)] = try variants.flatMap { variant, request in
      try audit.findings(in: request, renderer: renderer).map { (variant?.name ?? "default", $0) }
    }
    guard printsJSON else {
      // One line for each rule, with its first message and the variants that break it.
      return AuditRule.allCases.flatMap { rule -> [UInt8] in
        let own: [(variant: String, finding: Audit.Finding)] = found.filter { $0.finding.rule == rule }
        var seen: Set<String> = []
        let names: String = own.map(\.variant).filter { seen.insert($0).inserted }.joined(separator: ", ")
        return own.first.map { Array("\(name): \(rule.rawValue) in \(names): \($0.finding.message)\n".utf8) } ?? []
      }
    }
    return found.flatMap { variant, finding in
      JSONWriter.line { json in
        json.write("name", name)
        json.write("rule", finding.rule.rawValue)
        json.write("variant", variant)
        json.write("message", finding.message)
      }
    }
  }
}
