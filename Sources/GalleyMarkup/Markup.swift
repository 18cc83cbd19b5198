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
        if case .value(let value) = $0, value.string.runsRightToLeft == !isRightToLeft {
          .value(value.isolated())
        } else {
          $0
        }
      })
  }

  /// Whether the markup itself has a newline with something after it.
  var hasSeveralLines: Bool {
    parts.enumerated().contains { index, part in
      guard case .source(let source) = part else { return false }
      let rest: String.UTF8View.SubSequence = source.utf8.drop { $0 != 0x0A && $0 != 0x0D }
      return !rest.isEmpty && (index + 1 < parts.count || rest.contains { $0 > 0x20 })
    }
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
  func source(isInline: Bool) -> MarkupSource {
    var source = MarkupSource(guardsBlocks: isInline)
    for part in parts {
      switch part {
      // A byte order mark is no text, and would keep the first line from being a heading or a doctype.
      case .source(let text) where source.byteCount == 0 && text.unicodeScalars.first == "\u{FEFF}":
        source.append(markup: String(text.unicodeScalars.dropFirst()))
      case .source(let text): source.append(markup: text)
      case .value(let value): source.append(value: value)
      }
    }
    return source
  }
}

extension String {
  /// The direction of a value: that of its first letter, or left to right for digits in several groups, as a date or a
  /// phone number has. It is nil for a plain number, and for signs alone.
  fileprivate var runsRightToLeft: Bool? {
    // A locale's own formats say with a mark that they run right to left.
    let isMarked: Bool = unicodeScalars.contains { $0 == "\u{200F}" || $0 == "\u{61C}" }
    return startsRightToLeft
      ?? (!isMarked && split { $0 == " " || $0 == "-" }.count { $0.contains(where: \.isNumber) } > 1 ? false : nil)
  }

  /// Whether the string's first letter is right-to-left, or nil where it has no letter.
  var startsRightToLeft: Bool? {
    unicodeScalars.first {
      $0.isASCII ? ("a"..."z").contains(Unicode.Scalar(UInt8($0.value) | 0x20)) : $0.properties.isAlphabetic
    }?.isInRightToLeftBlock
  }
}
