/// A fault that the audit looks for.
public enum AuditRule: String, CaseIterable, Sendable {
  /// Text is hidden by a line or height limit.
  case truncated
  /// Ink lies beyond the cell.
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

  /// The faults of one request, at most one for each rule and cause.
  public func findings(in request: RenderRequest, renderer: Renderer = .shared) throws -> [Finding] {
    try margin.checked(in: 0...1_000, key: "margin")
    var drawing: Drawing = try request.content.drawing(width: request.width, traits: request.traits, renderer: renderer)
    if margin > 0, let width = request.width, let room = drawing.texts.map(\.frame.width).max() {
      // Wider text in the same room wraps as the same text does in less.
      drawing = try request.content.drawing(
        width: width - room + room / (1 + margin / 100), traits: request.traits, renderer: renderer)
    }
    var findings: [Finding] = []
    for rule in AuditRule.allCases where rules.contains(rule) {
      for message in messages(for: rule, in: drawing, traits: request.traits)
      where !findings.contains(Finding(rule: rule, message: message)) {
        findings.append(Finding(rule: rule, message: message))
      }
    }
    return findings
  }

  private func messages(for rule: AuditRule, in drawing: Drawing, traits: Traits) -> [String] {
    switch rule {
    case .truncated:
      drawing.texts.flatMap { text in
        text.lines.filter(\.isTruncated).map { "text is cut off at \(text.text(of: $0).suffix(40).debugDescription)" }
      }
    case .brokenWord:
      drawing.texts.compactMap { text in
        text.lines.first(where: \.splitsWord).map {
          "a word is split after \(text.text(of: $0).suffix(40).debugDescription) for lack of room"
        }
      }
    case .untranslated:
      drawing.texts.flatMap(\.text.untranslatedKeys).map {
        "\($0.debugDescription) has no translation for \(traits.locale ?? "the locale")"
      }
    case .missingGlyph: drawing.texts.compactMap(Audit.missingGlyphs)
    case .clipped: Audit.overhang(of: drawing).map { [$0] } ?? []
    case .contrast: ContrastCheck(drawing, traits: traits).messages()
    }
  }

  private static func missingGlyphs(in text: TextLayout) -> String? {
    guard text.placed.contains(where: { $0.id == 0 }) else { return nil }
    let offsets: Set<Int?> = Set(
      text.lines.flatMap(text.glyphs).filter { $0.id == 0 && $0.family != nil }.map(\.cluster))
    guard !offsets.isEmpty else { return nil }
    let names: [String] = offsets.compactMap { $0 }.sorted().prefix(5).map { offset in
      let scalar: Unicode.Scalar = text.text.string.unicodeScalars[text.text.index(atByte: offset)]
      let digits = String(scalar.value, radix: 16, uppercase: true)
      return "\(scalar) (U+\(String(repeating: "0", count: max(4 - digits.count, 0)))\(digits))"
    }
    return
      "no font has \(names.isEmpty ? "a character of the token" : names.joined(separator: ", ")); add one that does"
  }

  /// A soft shadow may fade out past the edge, and antialiasing hides a quarter of a point.
  private static func overhang(of drawing: Drawing) -> String? {
    let ink: Rect? = drawing.items.flatMap(\.leaves).filter { if case .shadow = $0 { false } else { true } }.compactMap(
      \.inkBounds
    ).union
    guard let ink else { return nil }
    let sides: [(String, Double)] = [
      ("top", -ink.y), ("bottom", ink.maxY - drawing.size.height), ("left", -ink.x),
      ("right", ink.maxX - drawing.size.width),
    ]
    let over: [String] = sides.filter { $1 > 0.25 }.map { "\((($1 * 10).rounded() / 10).plain) pt past the \($0) edge" }
    return over.isEmpty ? nil : "ink reaches " + over.joined(separator: " and ")
  }
}
