import Foundation
import Galley
import UIKitEnvironment

/// Replaces each `PendingPlural` that has been given its arguments by the form that they choose.
struct PluralResolver {
  private let environment: Environment
  private let localizesNumbers: Bool

  init(_ environment: Environment, localizesNumbers: Bool = false) {
    self.environment = environment
    self.localizesNumbers = localizesNumbers
  }

  static func isPending(_ string: String) -> Bool {
    string.unicodeScalars.contains { Character($0) == PendingPlural.start }
  }

  func resolved(_ string: String) throws -> String { try resolved(NSAttributedString(string: string)).string }

  /// `text` with each pending plural replaced by its form. A form takes the attributes of its start, and an argument
  /// that has others keeps them.
  func resolved(_ text: NSAttributedString) throws -> NSAttributedString {
    guard PluralResolver.isPending(text.string) else { return text }
    let result = NSMutableAttributedString(attributedString: text)
    // The last plural goes first, so that one that is another's argument is resolved before that other.
    while case let string = NSString(string: result.string),
      case let start = string.range(of: String(PendingPlural.start), options: [.backwards, .literal]).location,
      start != NSNotFound
    {
      let rest = NSRange(start..<string.length)
      let end: Int = string.range(of: String(PendingPlural.end), options: .literal, range: rest).location
      guard end != NSNotFound else { throw GalleyError(.invalidValue, "a plural was cut before its form was chosen") }
      var fields: [NSAttributedString] = []
      var position: Int = start + 1
      for field in string.substring(with: NSRange(position..<end)).utf16.split(
        separator: PendingPlural.separator.utf16.first ?? 0, omittingEmptySubsequences: false)
      {
        fields.append(result.attributedSubstring(from: NSRange(location: position, length: field.count)))
        position += field.count + 1
      }
      let form = NSMutableAttributedString(
        string: try form(for: fields.map(\.string)), attributes: result.attributes(at: start, effectiveRange: nil))
      for argument in fields.dropFirst(4) where argument.length > 0 {
        let place: NSRange = NSString(string: form.string).range(of: argument.string, options: .literal)
        if place.location != NSNotFound { form.replaceCharacters(in: place, with: argument) }
      }
      result.replaceCharacters(in: NSRange(start...end), with: form)
    }
    return result
  }

  private func form(for fields: [String]) throws -> String {
    guard fields.count >= 4 else { throw GalleyError(.invalidValue, "a plural was changed before its form was chosen") }
    let key: StringCatalog.Key = PendingPlural.key(table: fields[0], name: fields[1])
    let arguments: [any FormatArgument] = try zip(fields[3].lowercased(), fields.dropFirst(4)).map { type, field in
      if type == "@" { return field }
      guard let number: any FormatArgument = Int(field) ?? Double(field) else {
        throw GalleyError(
          .invalidValue,
          "\(key.name.debugDescription) is a plural; give it its number with String.localizedStringWithFormat")
      }
      return number
    }
    var translator = try Translator(key, traits: environment.traits)
    if !localizesNumbers { translator.locale = LanguageTag("en-US-u-va-posix") }
    environment.note(translator.faults)
    let form: String = try translator.text(filledWith: arguments, isolates: localizesNumbers).string
    return switch fields[2] {
    case PendingPlural.caseWitness: form
    case PendingPlural.caseWitness.uppercased(): form.uppercased()
    case PendingPlural.caseWitness.lowercased(): form.lowercased()
    default: form.capitalized
    }
  }
}

extension Translator {
  /// The text with its arguments filled in. As on iOS, arguments to spare are no fault, and only text with
  /// right-to-left letters gets Unicode's isolates.
  func text(filledWith arguments: [any FormatArgument], isolates: Bool, isMarkdown: Bool = false) throws
    -> AttributedText
  {
    let text: AttributedText = try text(
      arguments: arguments.prefix(argumentCount).map(\.formatValue), isMarkdown: isMarkdown)
    return isolates ? text.withIsolateControls : text
  }
}

extension AttributedText {
  /// This text with Unicode's controls around each isolate, if it has right-to-left letters.
  var withIsolateControls: AttributedText {
    guard string.unicodeScalars.contains(where: \.isInRightToLeftBlock) else { return self }
    let controls: [(byte: Int, text: String)] =
      isolates.map { ($0.upperBound, "\u{2069}") } + isolates.map { ($0.lowerBound, "\u{2068}") }
    var (marked, start): (AttributedText, Int) = (AttributedText(), 0)
    for (byte, control) in controls.sorted(by: { $0.byte < $1.byte }) {
      marked.append(slice(exchange(&start, with: byte)..<byte))
      marked.append(
        AttributedText(control, attributes: attributes(at: index(atByte: max(byte - 1, 0))).forSurroundingText))
    }
    marked.append(slice(start..<byteCount))
    return marked
  }
}
