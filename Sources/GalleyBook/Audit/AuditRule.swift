/// A fault that the audit looks for.
public enum AuditRule: String, CaseIterable, Sendable {
  /// Text is hidden by a line or height limit.
  case truncated
  /// Ink lies beyond the cell, or text that cannot be scrolled is under a bar, the keyboard or another view.
  case clipped
  /// Other text, a border or an image is drawn over text, or its lines print over each other.
  case overlap
  /// A word is split for lack of room.
  case brokenWord = "broken-word"
  /// No font has a character.
  case missingGlyph = "missing-glyph"
  /// Text is below WCAG AA against what is behind it.
  case contrast
  /// A catalog key fell back to the source language, lacks a plural form, or drops or mistypes an argument.
  case untranslated
}

/// A fault that the audit looks for only on request. Each extends one of the rules.
public struct AuditExtra: Hashable, CaseIterable, Sendable {
  /// Its name in `--rules`, in `waive` and in findings.
  public let name: String
  /// What `Finding.rule` gives for it.
  public let rule: AuditRule

  /// A translation is marked for review in its `.xcstrings` file.
  public static let needsReview = AuditExtra(name: "needs-review", rule: .untranslated)
  /// An icon or an image has no accessible name, not even the empty one that marks it as decoration.
  public static let unnamedImage = AuditExtra(name: "unnamed-image", rule: .missingGlyph)
  /// An icon, or an image with transparency, is below 3:1 against what is behind it.
  public static let imageContrast = AuditExtra(name: "image-contrast", rule: .contrast)

  /// All of them.
  public static let allCases: [AuditExtra] = [needsReview, unnamedImage, imageContrast]
}

/// A rule or an extra.
package enum AuditCheck: Hashable, CaseIterable, RawRepresentable, Sendable {
  case rule(AuditRule)
  case extra(AuditExtra)

  package static let allCases: [AuditCheck] = AuditRule.allCases.map(rule) + AuditExtra.allCases.map(extra)

  package init?(rawValue: String) {
    guard let found = AuditCheck.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
    self = found
  }

  var rule: AuditRule {
    switch self {
    case .rule(let rule): rule
    case .extra(let extra): extra.rule
    }
  }

  package var rawValue: String {
    switch self {
    case .rule(let rule): rule.rawValue
    case .extra(let extra): extra.name
    }
  }
}
