import Foundation
import Galley
import UIKitEnvironment

/// Turns an `NSAttributedString` into the text that UIKit would show.
struct TextConverter {
  enum Purpose: Equatable {
    case label
    case measuring(usesLeading: Bool)
  }

  private let environment: Environment
  private let purpose: Purpose

  init(_ environment: Environment, for purpose: Purpose) {
    self.environment = environment
    self.purpose = purpose
  }

  /// The traits to lay the text out under. A locale mirrors the interface, and each paragraph still follows its own
  /// first letter.
  var traits: Traits {
    var traits: Traits = environment.traits
    traits.direction = traits.direction ?? .automatic
    return traits
  }

  func text(of given: NSAttributedString) throws -> AttributedText {
    try given.checkRuns()
    var text = AttributedText()
    for (string, values) in try PluralResolver(environment).resolved(given).pieces {
      if traits.extras[.checksTranslations] == true {
        environment.noteIfRawKey(string.trimmingCharacters(in: .whitespacesAndNewlines))
      }
      let startsParagraph: Bool = text.string.unicodeScalars.last.map(TextConverter.endsParagraph) ?? true
      text.append(try run(string, values: values, startsParagraph: startsParagraph))
    }
    return text
  }

  private static func endsParagraph(_ scalar: Unicode.Scalar) -> Bool { ["\n", "\r", "\u{2029}"].contains(scalar) }

  private func run(_ string: String, values: [NSAttributedString.Key: Any], startsParagraph: Bool) throws
    -> AttributedText
  {
    let reader = RunReader(values, environment: environment)
    var attributes: TextAttributes = try reader.attributes(
      defaultFont: .systemFont(ofSize: purpose == .label ? UIFont.labelFontSize : UIFont.smallSystemFontSize),
      usesLeading: purpose != .measuring(usesLeading: false))
    let style: NSParagraphStyle? = try reader[.paragraphStyle]?.of(NSParagraphStyle.self)
    try ParagraphReader(style, traits: environment.traits, isInLabel: purpose == .label).apply(to: &attributes)

    // Unicode's own controls say what the attributes do.
    let mark: Unicode.Scalar? = [.leftToRight: "\u{200E}", .rightToLeft: "\u{200F}"][
      style?.baseWritingDirection ?? .natural]
    let controls: [Unicode.Scalar] = try reader.directionControls()
    guard mark != nil || !controls.isEmpty else { return AttributedText(string, attributes: attributes) }
    var marked = String.UnicodeScalarView()
    var needsMark: Bool = startsParagraph
    var isOpen: Bool = false
    for scalar in string.unicodeScalars {
      let isEnd: Bool = TextConverter.endsParagraph(scalar)
      if !isEnd && !isOpen { marked += (needsMark ? mark.map { [$0] } ?? [] : []) + controls }
      marked.append(scalar)
      isOpen = !isEnd
      needsMark = isEnd
    }
    if isOpen { marked += repeatElement("\u{202C}", count: controls.count) }
    return AttributedText(String(marked), attributes: attributes)
  }
}
