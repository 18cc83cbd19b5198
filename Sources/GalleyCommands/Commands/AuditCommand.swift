import GalleyBatch
import GalleyBook
import Synchronization

/// The `audit` command, which looks for faults in a file's cells or in a catalog's strings.
enum AuditCommand {
  static let command = Command(
    name: "audit", usage: "FILE",
    summary: "Find text that is cut off, clipped, overprinted, split, missing, faint or untranslated.",
    options: options, run: run)

  static let options: [Option] =
    AuditRun.options + [
      Option(
        "template", "CELL",
        "Take FILE as a string catalog, and audit each key in each language in this cell's {\"key\": \"*\"} run.")
    ] + CellInput.options

  private static func run(_ arguments: Arguments) throws -> Status {
    var given = try CellInput(arguments, path: arguments.value("template"), multiplies: false)
    let run = try AuditRun(arguments)
    if run.reports.wouldReplaceOtherFiles { try given.protectImages() }
    let input: CellInput = given
    let catalog: StringCatalog? =
      arguments.has("template") ? try StringCatalog(paths: [arguments.file()] + arguments.all("strings")) : nil
    let variants = try AuditVariants(arguments)
    let hasFindings: Atomic<Bool> = Atomic(false)
    let verdicts: Locked<[Verdict]> = Locked([])
    let hasCells: Atomic<Bool> = Atomic(false)
    let status: Status = try Batch<[AuditRun.Outcome]>.run(input, namesFiles: false) { jobs in
      hasCells.store(true, ordering: .relaxed)
      let job: CellJob = jobs[0]
      let waived: Set<AuditRule> = try job.document.waivedRules()
      let all: [Variant] = try variants.all(for: job)
      var outcomes: [AuditRun.Outcome] = []
      if let catalog {
        let localized: [Variant] =
          arguments.has("locales") ? all : Variant.product(all, catalog.languages.map(Variant.locale))
        for key in catalog.reachableKeys {
          let requests: [RenderRequest] = try requests(for: key, of: catalog, in: job, images: input.images)
          let cases: [(Variant?, RenderRequest)] = requests.flatMap { request in
            localized.map { ($0, $0.applied(to: request)) }
          }
          let name: String = (key.table.map { $0 + "/" } ?? "") + key.name
          outcomes.append(try run.outcome(for: name, in: cases, waiving: waived, renderer: input.renderer))
        }
      } else {
        let cases: [(Variant?, RenderRequest)] = all.map { ($0, $0.applied(to: job.request)) }
        outcomes = [try run.outcome(for: job.cellName, in: cases, waiving: waived, renderer: input.renderer)]
      }
      if outcomes.contains(where: \.hasFindings) { hasFindings.store(true, ordering: .relaxed) }
      return outcomes
    } deliver: { outcomes in
      guard run.reports.areWanted else { return try Console.write(run.output(of: outcomes.joined())) }
      verdicts.withLock { $0 += outcomes.joined().map(\.verdict) }
      // The reports must have every cell, so the run goes on even if nothing reads standard output any more.
      _ = try Console.write(run.output(of: outcomes.joined()))
      return true
    }
    _ = try Console.write(run.summary)
    try run.reports.write(verdicts.withLock { $0 }, isComplete: status == .success)
    if status == .success && !hasCells.load(ordering: .relaxed) {
      Console.complain("\(input.displayName): warning: it holds no cell to audit")
    }
    return max(status, hasFindings.load(ordering: .relaxed) ? .found : .success)
  }

  /// The template with one key in its place, once for each set of sample arguments.
  private static func requests(
    for key: StringCatalog.Key, of catalog: StringCatalog, in job: CellJob, images: ImageFolder
  ) throws -> [RenderRequest] {
    let template: CellDocument = job.document
    guard let place = template.runs?.firstIndex(where: { $0.key == "*" }) else {
      throw GalleyError(.invalidValue, key: "runs", "a template needs a run {\"key\": \"*\"}, where each string goes")
    }
    var traits: Traits = job.request.traits
    traits.strings = catalog
    return try catalog.sampleArguments(for: key).map { arguments in
      var document: CellDocument = template
      document.runs?[place].key = key.name
      document.runs?[place].table = key.table
      document.runs?[place].arguments = arguments
      return try document.request(images: images, traits: traits)
    }
  }
}

/// The variants that a document's cells are audited in.
package struct AuditVariants: Sendable {
  private let arguments: Arguments
  private let usual: [Variant]

  package init(_ arguments: Arguments) throws {
    self.arguments = arguments
    usual = try Variant.all(in: arguments, default: Variant.standard)
  }

  /// The variants to audit `job` in. The standard sizes take the place of the cell's own, so that size is added to
  /// them.
  package func all(for job: CellJob) throws -> [Variant] {
    guard !arguments.has("variants") else { return usual }
    let own: Variant = .contentSize(job.request.traits.contentSize)
    let standard: [Variant] = Variant.standard.filter { $0 != .dark || !job.hasFixedBackground }
    return try Variant.all(in: arguments, default: standard.contains(own) ? standard : [own] + standard)
  }
}
