/// Anything that can stand in attributed text: a string, a run, an icon, a picture, a paragraph or a list.
///
/// A modifier such as `color(_:)` sets its attribute wherever the content has none yet, so the innermost one wins.
/// To overwrite an attribute, use `AttributedText.updateAttributes(in:_:)`.
public protocol TextContent: Sendable {
  /// The content as attributed text.
  var attributedText: AttributedText { get }
}

extension String: TextContent {
  /// The string without attributes.
  @inlinable public var attributedText: AttributedText { AttributedText(plain: self) }
}

/// Joins two pieces of text.
@_disfavoredOverload
public func + (first: some TextContent, second: some TextContent) -> AttributedText {
  var text: AttributedText = first.attributedText
  text.append(second)
  return text
}

/// A piece of plain text, to be styled with modifiers.
public struct Run: TextContent {
  /// The text.
  public let attributedText: AttributedText

  /// Creates a run. The string is never read as markup.
  @inlinable
  public init(_ string: some StringProtocol) {
    self.init(text: AttributedText(plain: string as? String ?? String(string)))
  }

  @inlinable init(text: consuming AttributedText) { attributedText = text }
}

/// An icon from Material Icons. It follows the size and colour of its run.
public struct Icon: TextContent {
  /// One U+FFFC that stands for the icon.
  public let attributedText: AttributedText

  /// Creates the icon called `name`, such as `"local_shipping"`.
  public init(_ name: String) { attributedText = AttributedText(object: .icon(name)) }

  /// Creates the icon nearest to one of the common SF Symbols, such as `"chevron.forward"`. It mirrors where that does.
  ///
  /// Any other symbol takes its room as a box, as a missing glyph does, and the audit reports it.
  public init(systemName: String) {
    let symbol = SystemSymbol(named: systemName)
    var icon = AttributedText(object: .icon(symbol?.icon ?? "check_box_outline_blank"))
    if symbol == nil { icon.annotations = [MissingSymbol(name: systemName)] }
    attributedText = symbol?.mirrors == true ? icon.mirrors() : icon
  }
}

/// Text on lines of its own: a newline is added between it and any text before or after it.
///
/// LF, CR, CRLF and U+2029 end a paragraph. U+2028, U+000B, U+000C and U+0085 end a line.
public struct Paragraph: TextContent {
  /// The paragraph's text.
  public let attributedText: AttributedText

  /// Creates a paragraph, with a gap in points between it and the one before.
  public init(
    alignment: TextAlignment? = nil, spacingBefore: Double? = nil, @TextBuilder content: () -> AttributedText
  ) {
    var text: AttributedText = content()
    if let alignment { text = text.alignment(alignment) }
    if let spacingBefore, !text.isEmpty {
      // Only the first paragraph of the content stands next to the text before.
      let end: String.Index =
        text.string.firstIndex(where: \.isNewline).map(text.string.index(after:))
        ?? text.string.endIndex
      text.updateAttributes(in: text.string.startIndex..<end) { $0.spacingBefore = $0.spacingBefore ?? spacingBefore }
    }
    text.startsParagraph = true
    text.endsParagraph = true
    attributedText = text
  }
}

/// Builds attributed text from a list of content, with `if`, `switch` and `for`.
@resultBuilder
public enum TextBuilder {
  /// Takes one piece of content.
  @_disfavoredOverload @inlinable
  public static func buildExpression(_ content: some TextContent) -> AttributedText { content.attributedText }

  /// Takes an empty block.
  public static func buildBlock() -> AttributedText { AttributedText() }

  /// Takes the first piece of a block.
  @inlinable
  public static func buildPartialBlock(first: consuming AttributedText) -> AttributedText { first }

  /// Joins the next piece of a block.
  public static func buildPartialBlock(accumulated: consuming AttributedText, next: AttributedText) -> AttributedText {
    accumulated.append(text: next)
    return accumulated
  }

  /// Takes an `if` without an `else`.
  public static func buildOptional(_ text: AttributedText?) -> AttributedText { text ?? AttributedText() }

  /// Takes the first branch of a choice.
  public static func buildEither(first text: AttributedText) -> AttributedText { text }

  /// Takes the second branch of a choice.
  public static func buildEither(second text: AttributedText) -> AttributedText { text }

  /// Takes a `for` loop.
  public static func buildArray(_ texts: [AttributedText]) -> AttributedText {
    texts.reduce(into: AttributedText()) { $0.append(text: $1) }
  }
}
