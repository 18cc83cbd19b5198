// Given only `some TextContent`, Swift makes a literal a `String`, and the text in it loses its attributes. Swift
// prefers the overloads in this file, which make the literal an `AttributedText`.

/// Joins two pieces of text.
public func + (first: AttributedText, second: AttributedText) -> AttributedText {
  var text: AttributedText = first
  text.append(text: second)
  return text
}

/// Joins text, such as a literal, and other content.
public func + (first: AttributedText, second: some TextContent) -> AttributedText { first + second.attributedText }

/// Joins content and text, such as a literal.
public func + (first: some TextContent, second: AttributedText) -> AttributedText { first.attributedText + second }

extension AttributedText {
  /// Adds `content` at the end.
  public mutating func append(_ content: AttributedText) { append(text: content) }

  /// Adds `content` at the end of `text`.
  public static func += (text: inout AttributedText, content: AttributedText) { text.append(text: content) }

  /// Puts `content` in the place of `range`.
  public mutating func replaceSubrange(_ range: Range<String.Index>, with content: AttributedText) {
    replaceSubrange(range, with: content.opaque)
  }

  /// This text, for a call to the overload that takes any content.
  package var opaque: some TextContent { self }
}

extension TextBuilder {
  /// Takes text, such as a literal.
  @inlinable
  public static func buildExpression(_ content: AttributedText) -> AttributedText { content }
}

extension TextListBuilder {
  /// Takes text, such as a literal, as one item.
  public static func buildExpression(_ content: AttributedText) -> [AttributedText] { [content] }
}

extension TextList {
  /// Creates a list from an array of texts, such as literals.
  public init(_ marker: Marker = .bullet, items: [AttributedText]) { self.init(marker, items: items.map(\.opaque)) }
}
