/// The string of a `text`, a `markdown` or an `html`, with any values that a template has put into it.
struct TextSource: Hashable, Sendable {
  private(set) var markup: Markup
  /// The values that have been through a filter, by the index of their part of the markup.
  private var formatted: [Int: FormattedValue] = [:]
  /// The locale in which those are written.
  private var locale: String?

  init(_ string: String) { markup = Markup(string) }

  var followsLocale: Bool { !formatted.isEmpty }

  /// This string with its values as `locale` writes them, or nil where they are written so already.
  func rewritten(for locale: String?) throws -> TextSource? {
    guard followsLocale, locale != self.locale else { return nil }
    var own: TextSource = self
    own.locale = locale
    for (index, value) in formatted { own.markup.parts[index] = .value(try value.text(in: LocaleFormats(locale))) }
    return own
  }
}

extension TextSource: DocumentValue {
  init(document source: DocumentSource) throws {
    guard case .joined(let pieces) = source.json.value else {
      self.init(try String(document: source))
      return
    }
    self.init("")
    markup.parts = []
    for piece in pieces {
      switch piece {
      case .written(let text): markup.parts.append(.source(text))
      case .inserted(let text): markup.parts.append(.value(AttributedText(value: text)))
      case .formatted(let string, let index):
        let own: (value: FormattedValue, text: AttributedText)? = source.insertions?.formatted[index]
        formatted[markup.parts.count] = own?.value
        locale = source.insertions?.locale
        markup.parts.append(.value(own?.text ?? AttributedText(value: string)))
      }
    }
  }

  var json: JSON {
    get throws {
      guard markup.parts.contains(where: { if case .value = $0 { true } else { false } }) else {
        return markup.string.json
      }
      throw GalleyError(
        .invalidValue, "markup that a template has filled cannot be written, since its values would become markup")
    }
  }
}
