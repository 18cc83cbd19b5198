/// Inline Markdown: emphasis, strong, code, strikethrough, links and line breaks.
///
/// A value that is interpolated into a literal stays text, whatever characters it holds:
///
///     Markdown("**\(user.name)** replied to [your post](\(url))")
///
/// Headings, lists, quotes and HTML are not markup here, and are shown as they are typed.
public struct Markdown: TextContent, ExpressibleByStringInterpolation {
  /// Collects the markup and the values of a literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    var source = MarkdownSource()

    /// Starts a literal.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds markup.
    public mutating func appendLiteral(_ literal: String) { source.append(markup: literal) }

    /// Inserts text, which keeps its own attributes.
    public mutating func appendInterpolation(_ content: some TextContent) {
      source.append(value: content.attributedText)
    }

    /// Inserts a value's description.
    @_disfavoredOverload
    public mutating func appendInterpolation(_ value: some CustomStringConvertible) {
      source.append(value: AttributedText(value.description))
    }
  }

  /// The text without its markup.
  public let attributedText: AttributedText

  /// Reads all of `source` as markup. Use a literal for text that users have typed.
  public init(source: String) {
    var markup = MarkdownSource()
    markup.append(markup: source)
    attributedText = MarkdownReader.read(markup)
  }

  /// Reads a literal as markup.
  public init(stringLiteral value: String) { self.init(source: value) }

  /// Reads a literal as markup, and its values as text.
  public init(stringInterpolation: StringInterpolation) {
    attributedText = MarkdownReader.read(stringInterpolation.source)
  }
}

/// Markup in which each value stands as a number between two private-use characters, which md4c takes for letters.
struct MarkdownSource {
  static let valueStart: Unicode.Scalar = "\u{10FFFC}"
  static let valueEnd: Unicode.Scalar = "\u{10FFFD}"
  /// Goes before a character that would start a block. To md4c it is a space beside emphasis, but no indent.
  static let blockGuard: Unicode.Scalar = "\u{1680}"

  private(set) var markup = String.UnicodeScalarView()
  private(set) var values: [AttributedText] = []
  /// The bytes of markup that were given, which are not kept once they are over the limit.
  private(set) var byteCount: Int = 0
  private var isAtLineStart: Bool = true

  mutating func append(markup text: String) {
    byteCount += text.utf8.count
    guard byteCount <= Limits.textBytes else { return }
    var rest: Substring.UnicodeScalarView = text[...].unicodeScalars
    while let scalar = rest.popFirst() {
      if scalar == "\0" || scalar == MarkdownSource.valueStart || scalar == MarkdownSource.valueEnd
        || scalar == MarkdownSource.blockGuard
      {
        append(value: AttributedText(String(scalar)))
        continue
      }
      let isFence: Bool = (scalar == "`" || scalar == "~") && rest.starts(with: [scalar, scalar])
      if isAtLineStart && (isFence || "#>-+*=_[0123456789".unicodeScalars.contains(scalar)) {
        markup.append(MarkdownSource.blockGuard)
      }
      isAtLineStart = scalar == "\n" || scalar == "\r" || (isAtLineStart && (scalar == " " || scalar == "\t"))
      markup.append(scalar)
    }
  }

  mutating func append(value: AttributedText) {
    markup += "\(MarkdownSource.valueStart)\(values.count)\(MarkdownSource.valueEnd)".unicodeScalars
    values.append(value)
    isAtLineStart = false
  }

  /// A piece of the markup with its values put back.
  func expand(_ piece: String) -> AttributedText {
    // These are the first bytes of the three special characters.
    guard piece.utf8.contains(where: { $0 == 0xF4 || $0 == 0xE1 }) else { return AttributedText(piece) }
    var text = AttributedText()
    for part in piece.unicodeScalars.split(separator: MarkdownSource.valueStart) {
      var rest: Substring.UnicodeScalarView = part
      if let end = part.firstIndex(of: MarkdownSource.valueEnd), let index = Int(String(part[..<end])),
        index < values.count
      {
        text.append(values[index])
        rest = part[end...].dropFirst()
      }
      text.append(String(String.UnicodeScalarView(rest.filter { $0 != MarkdownSource.blockGuard })))
    }
    return text
  }
}
