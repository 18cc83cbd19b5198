/// A fault that the audit looks for.
public enum AuditRule: String, CaseIterable, Sendable {
  /// Text is hidden by a line or height limit.
  case truncated
  /// Ink lies beyond the cell, or text that cannot be scrolled is under a bar, the keyboard or another view.
  case clipped
  /// A word is split for lack of room.
  case brokenWord = "broken-word"
  /// No font has a character.
  case missingGlyph = "missing-glyph"
  /// Text is below WCAG AA against what is behind it.
  case contrast
  /// A catalog key fell back to the source language.
  case untranslated
}

/// Looks for faults in a layout. It never rasterises.
public struct Audit: Sendable {
  /// One fault of one cell.
  public struct Finding: Hashable, Sendable {
    /// The rule that is broken.
    public let rule: AuditRule
    /// What is wrong, and where.
    public let message: String
    /// The place in the cell, where the fault has one.
    public let frame: Rect?
  }

  /// The rules to check.
  public var rules: Set<AuditRule>
  /// Audits as if the text were this many percent wider, as a margin for fonts that differ from Galley's.
  public var margin: Double

  /// Creates an audit.
  public init(rules: Set<AuditRule> = Set(AuditRule.allCases), margin: Double = 0) {
    self.rules = rules
    self.margin = margin
  }

  package func waiving(_ waived: Set<AuditRule>) -> Audit { Audit(rules: rules.subtracting(waived), margin: margin) }

  /// The faults of one request, at most one for each rule and cause.
  public func findings(in request: RenderRequest, renderer: Renderer = .shared) throws -> [Finding] {
    try margin.checked(in: 0...1_000, key: "margin")
    var traits: Traits = request.traits
    if margin > 0 { traits.extras[.textWidening] = ExtraValue(1 + margin / 100) }
    let drawing: Drawing = try request.content.drawing(width: request.width, traits: traits, renderer: renderer)
    var findings: [Finding] = []
    for rule in AuditRule.allCases where rules.contains(rule) {
      for fault in faults(for: rule, in: drawing, traits: request.traits)
      where !findings.contains(where: { $0.rule == rule && $0.message == fault.message }) {
        findings.append(Finding(rule: rule, message: fault.message, frame: fault.frame))
      }
    }
    return findings
  }

  typealias Fault = (message: String, frame: Rect?)

  private func faults(for rule: AuditRule, in drawing: Drawing, traits: Traits) -> [Fault] {
    func quote(_ line: TextLayout.Line, of text: TextLayout) -> String {
      text.text(of: line).suffix(40).debugDescription
    }
    func eachText(_ find: (TextLayout) -> [Fault]) -> [Fault] {
      drawing.texts.flatMap { text in find(text.layout).map { ($0.message, $0.frame?.moved(by: text.offset)) } }
    }
    switch rule {
    case .truncated:
      return eachText { text in
        text.lines.filter(\.isTruncated).map { ("text is cut off at \(quote($0, of: text))", $0.frame) }
      }
    case .brokenWord:
      return eachText { text in
        text.lines.filter(\.splitsWord).prefix(1).map {
          ("a word is split after \(quote($0, of: text)) for lack of room", $0.frame)
        }
      }
    case .untranslated:
      return eachText { text in
        text.text.untranslatedKeys.map { ("\($0.debugDescription) has no translation", text.frame) }
      }
    case .missingGlyph: return eachText { Audit.missingGlyphs(in: $0).map { [$0] } ?? [] }
    case .clipped: return Audit.overhangs(of: drawing) + Audit.coveredTexts(in: drawing)
    case .contrast: return ContrastCheck(drawing, traits: traits).faults()
    }
  }

  /// What to say of the first text that has a character without a font.
  package static func missingGlyphs(in drawing: Drawing) -> String? {
    drawing.texts.lazy.compactMap { missingGlyphs(in: $0.layout)?.message }.first
  }

  private static func missingGlyphs(in text: TextLayout) -> Fault? {
    guard text.placed.contains(where: { $0.id == 0 }) else { return nil }
    let missing: [TextLayout.Glyph] = text.lines.flatMap(text.glyphs).filter { $0.id == 0 && $0.family != nil }
    guard let first = missing.first else { return nil }
    let offsets: Set<Int?> = Set(missing.map(\.cluster))
    let names: [String] = offsets.compactMap { $0 }.sorted().prefix(5).map { offset in
      let scalar: Unicode.Scalar = text.text.string.unicodeScalars[text.text.index(atByte: offset)]
      let digits = String(scalar.value, radix: 16, uppercase: true)
      return "\(scalar) (U+\(String(repeating: "0", count: max(4 - digits.count, 0)))\(digits))"
    }
    let list: String = names.isEmpty ? "a character of the token" : names.joined(separator: ", ")
    let frame = Rect(
      x: first.position.x, y: first.position.y - first.advance, width: first.advance, height: first.advance)
    return ("no font has \(list); add one that does", frame)
  }

  private static func coveredTexts(in drawing: Drawing) -> [Fault] {
    guard drawing.regions.contains(where: \.isOpaque) else { return [] }
    return drawing.texts.filter { !$0.scrolls }.compactMap { text in
      text.samplePoints.lazy.compactMap { drawing.region(covering: text, at: $0, isOpaqueOnly: true) }.first.map {
        let quoted: String = text.layout.accessibilityLabel.prefix(40).debugDescription
        return ("\(quoted) is covered by \($0.name ?? "another view")", text.visibleFrame)
      }
    }
  }

  /// A soft shadow may fade out past the edge, and antialiasing hides a quarter of a point.
  private static func overhangs(of drawing: Drawing) -> [Fault] {
    // One fault for each cell, row or view that cuts something off.
    var cuts: [(reach: Rect, ink: Rect)] = []
    for leaf in drawing.leaves {
      if case .shadow = leaf.item { continue }
      guard let ink = leaf.item.inkBounds?.moved(by: leaf.offset),
        leaf.reach.overhangs(of: ink).contains(where: { $1 > 0.25 })
      else { continue }
      if cuts.last?.reach != leaf.reach { cuts.append((leaf.reach, ink)) }
      cuts[cuts.count - 1].ink = cuts[cuts.count - 1].ink.union(ink)
    }
    return cuts.map { reach, ink in
      let over: [String] = reach.overhangs(of: ink).filter { $1 > 0.25 }.map {
        "\((($1 * 10).rounded() / 10).plain) pt past the \($0) edge"
      }
      return ("ink reaches " + over.joined(separator: " and "), ink)
    }
  }
}

extension Rect {
  fileprivate func overhangs(of ink: Rect) -> [(side: String, length: Double)] {
    [("top", y - ink.y), ("bottom", ink.maxY - maxY), ("left", x - ink.x), ("right", ink.maxX - maxX)]
  }
}

extension TextLayout.Line {
  fileprivate var frame: Rect { Rect(x: x, y: top, width: width, height: height) }
}
