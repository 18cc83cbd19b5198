/// Collects the markup and the values of a literal of `Markdown` or `HTMLText`.
public struct MarkupInterpolation: StringInterpolationProtocol {
  private(set) var markup = Markup(parts: [])

  /// Starts a literal.
  public init(literalCapacity: Int, interpolationCount: Int) {}

  /// Adds markup.
  public mutating func appendLiteral(_ literal: String) { markup.parts.append(.source(literal)) }

  /// Inserts text, which keeps its own attributes.
  public mutating func appendInterpolation(_ content: some TextContent) {
    markup.parts.append(.value(content.attributedText))
  }

  /// Inserts a value's description.
  @_disfavoredOverload
  public mutating func appendInterpolation(_ value: some CustomStringConvertible) {
    appendInterpolation(value.description)
  }
}
