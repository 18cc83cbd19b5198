/// What the audit found in one variant of a cell.
package struct AuditedVariant: Sendable {
  package var name: String
  package var request: RenderRequest
  package var findings: [Audit.Finding]

  package init(name: String, request: RenderRequest, findings: [Audit.Finding]) {
    self.name = name
    self.request = request
    self.findings = findings
  }
}

/// The findings of one cell that have one cause.
package struct FindingGroup: Sendable {
  /// The first finding of the group. `variant` is the index of the variant that it was found in.
  package var finding: Audit.Finding
  package var variant: Int
  /// Where the fault starts, as in "cut off in de from xl up, at widths under 360".
  package var summary: String

  package var description: String { "\(finding.rule.rawValue): \(summary): \(finding.message)" }

  /// The line that the command and a failed assertion both print.
  package func line(for name: String) -> String { "\(name): \(description)" }

  private struct Setting: Hashable {
    var size: ContentSize
    var appearance: Appearance
    var direction: Direction?
    var increasesContrast: Bool
    var width: Double?

    init(_ request: RenderRequest) {
      size = request.traits.contentSize
      appearance = request.traits.appearance
      direction = request.traits.direction
      increasesContrast = request.traits.increasesContrast
      width = request.width
    }
  }

  package static func all(in variants: [AuditedVariant]) -> [FindingGroup] {
    guard variants.contains(where: { !$0.findings.isEmpty }) else { return [] }
    // Where text is cut or split changes with every size, and is still one fault.
    func cause(_ finding: Audit.Finding) -> String {
      "\(finding.label ?? -1)" + finding.rule.rawValue
        + ([.truncated, .clipped, .overlap, .brokenWord].contains(finding.rule) ? "" : finding.message)
    }
    var seen: Set<String> = []
    let causes: [Set<String>] = variants.map { Set($0.findings.map(cause)) }
    var descriptions: [[Bool]: String] = [:]
    return variants.enumerated().flatMap { index, variant in
      variant.findings.filter { seen.insert(cause($0)).inserted }.map { finding in
        let fails: [Bool] = causes.map { $0.contains(cause(finding)) }
        let places: String = descriptions[fails] ?? describe(Array(zip(variants.map(\.request), fails)))
        descriptions[fails] = places
        return FindingGroup(finding: finding, variant: index, summary: "\(finding.phrase) \(places)")
      }
    }
  }

  /// Describes each locale alone, and then names together those that fail alike.
  private static func describe(_ variants: [(request: RenderRequest, fails: Bool)]) -> String {
    let byLocale: [String: [(request: RenderRequest, fails: Bool)]] = Dictionary(grouping: variants) {
      $0.request.traits.locale ?? "the default locale"
    }
    var localesByPlace: [String: [String]] = [:]
    for (locale, own) in byLocale where own.contains(where: \.fails) {
      let failing: Set<Setting> = Set(own.filter(\.fails).map { Setting($0.request) })
      localesByPlace[
        describe(failing: failing, passing: Set(own.map { Setting($0.request) }).subtracting(failing)), default: []
      ].append(locale)
    }
    return localesByPlace.map { place, locales in
      let parts: [String] = [
        locales.count == byLocale.count ? "" : "in " + locales.sorted().joined(separator: ", "), place,
      ]
      return parts.allSatisfy(\.isEmpty) ? "in every variant" : parts.filter { !$0.isEmpty }.joined(separator: " ")
    }.sorted().joined(separator: "; ")
  }

  private static func describe(failing: Set<Setting>, passing: Set<Setting>) -> String {
    /// The values of one trait that fail, and those that never do, if changing it alone ever cures the fault.
    func split<Value: Hashable>(by path: WritableKeyPath<Setting, Value>) -> (bad: Set<Value>, good: Set<Value>)? {
      let bad: Set<Value> = Set(failing.map { $0[keyPath: path] })
      let good: Set<Value> = Set(passing.map { $0[keyPath: path] }).subtracting(bad)
      let matters: Bool = failing.contains { setting in
        good.contains { value in
          var changed: Setting = setting
          changed[keyPath: path] = value
          return passing.contains(changed)
        }
      }
      return matters ? (bad, good) : nil
    }
    var parts: [String] = []
    if let (bad, good) = split(by: \.size) {
      let larger: ArraySlice<ContentSize> = ContentSize.allCases.drop { !bad.contains($0) }
      let names: [String] = larger.filter(bad.contains).map(\.rawValue)
      parts.append(
        larger.contains(where: good.contains) ? "at " + names.joined(separator: ", ") : "from \(names[0]) up")
    }
    if let bad = split(by: \.appearance)?.bad.first { parts.append("in the \(bad.rawValue) appearance") }
    if let bad = split(by: \.direction)?.bad {
      parts.append(bad.contains(.rightToLeft) ? "right to left" : "left to right")
    }
    if let bad = split(by: \.increasesContrast)?.bad.first {
      parts.append((bad ? "with" : "without") + " increased contrast")
    }
    if let (bad, good) = split(by: \.width) {
      let widths: [Double] = bad.compactMap { $0 }.sorted()
      let least: Double = good.compactMap { $0 }.min() ?? 0
      parts.append(
        widths.allSatisfy { $0 < least }
          ? "at widths under \(least.plain)" : "at width " + widths.map(\.plain).joined(separator: ", "))
    }
    return parts.isEmpty && !passing.isEmpty
      ? "in \(failing.count) of \(failing.count + passing.count) variants" : parts.joined(separator: ", ")
  }
}

extension Audit.Finding {
  fileprivate var phrase: String {
    switch rule {
    case .needsReview: "unreviewed"
    case .unnamedImage: "unnamed"
    case .truncated: "cut off"
    case .clipped: "clipped"
    case .overlap: "overprinted"
    case .brokenWord: "split"
    case .missingGlyph: "missing"
    case .contrast, .imageContrast: "faint"
    case .untranslated: "untranslated"
    }
  }
}
