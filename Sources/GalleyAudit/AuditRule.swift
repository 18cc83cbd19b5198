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
  ///
  /// A plural needs each form that a number from 1 to 200 takes, unless it has only `other` and `zero`. A form may
  /// spell its number out if it serves at most two numbers, so Russian's `one`, which also serves 21, may not.
  case untranslated
  /// A translation is marked for review in its `.xcstrings` file. It is checked only on request.
  case needsReview = "needs-review"
  /// An icon or an image has no accessible name, not even the empty one that marks it as decoration. It is checked only
  /// on request.
  case unnamedImage = "unnamed-image"
  /// An icon, or an image with transparency, is below 3:1 against what is behind it. It is checked only on request.
  case imageContrast = "image-contrast"

  /// The rules that an audit checks unless it is given others.
  public static let standard: Set<AuditRule> = Set(allCases).subtracting([.needsReview, .unnamedImage, .imageContrast])
}
