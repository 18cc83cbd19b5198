/// The string of a `text`, a `markdown` or an `html`, with any values that a template has put into it.
struct TextSource: Hashable, Sendable {
  /// A value that has been through a filter.
  private struct Formatted: Hashable {
    var value: FormattedValue
    /// The index of its part of the markup, and the locale in which that is written.
    var part: Int
    var locale: String?
  }

  private(set) var markup: Markup
  private var formatted: [Formatted] = []

  init(_ string: String) { markup = Markup(string) }

  var followsLocale: Bool { !formatted.isEmpty }

  /// This string with its values as `locale` writes them, or nil where they are written so already.
  func rewritten(for locale: String?) throws -> TextSource? {
    guard formatted.contains(where: { $0.locale != locale }) else { return nil }
    var own: TextSource = self
    for (index, old) in formatted.enumerated() {
      own.markup.parts[old.part] = .value(try old.value.text(in: LocaleFormats(locale)))
      own.formatted[index].locale = locale
    }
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
      case .formatted(_, let index):
        guard let insertions = source.context.insertions else { throw source.mismatch(expecting: "a string") }
        let (value, text): (FormattedValue, AttributedText) = insertions.formatted[index]
        formatted.append(Formatted(value: value, part: markup.parts.count, locale: insertions.locale))
        markup.parts.append(.value(text))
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
