/// Text, Markdown or HTML with values in it, which are only ever text.
package struct Markup: Hashable, Sendable {
  package enum Part: Hashable, Sendable {
    case source(String)
    case value(AttributedText)
  }

  package var parts: [Part]

  package init(parts: [Part]) { self.parts = parts }
  package init(_ source: String) { parts = [.source(source)] }

  /// The markup with its values written into it.
  package var string: String {
    if parts.count == 1, case .source(let source) = parts[0] { return source }
    return parts.map {
      switch $0 {
      case .source(let source): source
      case .value(let value): value.string
      }
    }.joined()
  }

  /// Sets a value apart for bidi where it runs against the words around it, so that a name cannot turn its sentence
  /// round.
  package var isolatingValues: Markup {
    guard parts.count > 1 else { return self }
    let sources: [String] = parts.compactMap { if case .source(let source) = $0 { source } else { nil } }
    guard let isRightToLeft = sources.lazy.compactMap(\.startsRightToLeft).first else { return self }
    return Markup(
      parts: parts.map {
        if case .value(let value) = $0, value.string.startsRightToLeft == !isRightToLeft {
          .value(value.isolated())
        } else {
          $0
        }
      })
  }

  package var plainText: AttributedText {
    parts.reduce(into: AttributedText()) { text, part in
      switch part {
      case .source(let source): text.append(source)
      case .value(let value): text.append(value)
      }
    }
  }

  /// The markup with a placeholder for each value. `isInline` keeps Markdown's blocks from being read as such.
  package func source(isInline: Bool) -> MarkdownSource {
    var source = MarkdownSource(guardsBlocks: isInline)
    for part in parts {
      switch part {
      case .source(let text): source.append(markup: text)
      case .value(let value): source.append(value: value)
      }
    }
    return source
  }
}

extension String {
  /// Whether the string's first letter is right-to-left, or nil where it has no letter.
  fileprivate var startsRightToLeft: Bool? {
    unicodeScalars.first(where: \.properties.isAlphabetic)?.isInRightToLeftBlock
  }
}
