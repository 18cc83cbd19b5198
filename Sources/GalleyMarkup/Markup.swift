/// Text, Markdown or HTML with values in it, which are only ever text.
package struct Markup: Hashable, Sendable {
  package enum Part: Hashable, Sendable {
    case source(String)
    case value(AttributedText)

    var string: String {
      switch self {
      case .source(let source): source
      case .value(let value): value.string
      }
    }
  }

  package var parts: [Part]

  package init(parts: [Part]) { self.parts = parts }
  package init(_ source: String) { parts = [.source(source)] }

  /// The markup with its values written into it.
  package var string: String {
    if parts.count == 1, case .source(let source) = parts[0] { return source }
    return parts.map(\.string).joined()
  }

  /// This markup with each value isolated for bidi where its direction differs from that of the words around it, so
  /// that a name cannot turn its sentence round.
  package var isolatingValues: Markup {
    guard parts.count > 1 else { return self }
    let sources: [String] = parts.compactMap { if case .source(let source) = $0 { source } else { nil } }
    guard let isRightToLeft = sources.lazy.compactMap(\.startsRightToLeft).first else { return self }
    return Markup(
      parts: parts.indices.map { index in
        guard case .value(let value) = parts[index], value.string.startsRightToLeft == !isRightToLeft,
          !isInWord(at: index, isRightToLeft: !isRightToLeft)
        else { return parts[index] }
        return .value(value.isolated())
      })
  }

  /// Whether a value is only a part of a word of its own direction, as in `{{user}}@example.com` or
  /// `{{owner}}/{{name}}`.
  private func isInWord(at index: Int, isRightToLeft: Bool) -> Bool {
    func direction(of neighbours: some Collection<Part>, isBefore: Bool) -> Bool? {
      let scalars: [Unicode.Scalar] = neighbours.prefix(2).flatMap { part in
        let own: String.UnicodeScalarView = part.string.unicodeScalars
        return isBefore ? Array(own.reversed().prefix(8)) : Array(own.prefix(8))
      }
      let word: ArraySlice<Unicode.Scalar> = scalars.prefix {
        $0.isASCII ? !" \t\r\n(<[".unicodeScalars.contains($0) : !$0.properties.isWhitespace
      }
      return String(String.UnicodeScalarView(word)).startsRightToLeft
    }
    return direction(of: parts[..<index].reversed(), isBefore: true) == isRightToLeft
      || direction(of: parts[index...].dropFirst(), isBefore: false) == isRightToLeft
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
  /// Whether the string's first letter is right-to-left, or nil where it has no letter.
  var startsRightToLeft: Bool? {
    unicodeScalars.first {
      $0.isASCII ? ("a"..."z").contains(Unicode.Scalar(UInt8($0.value) | 0x20)) : $0.properties.isAlphabetic
    }?.isInRightToLeftBlock
  }
}
