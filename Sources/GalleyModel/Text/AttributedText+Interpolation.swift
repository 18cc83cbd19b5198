extension AttributedText {
  /// Collects a literal such as `"Hi \(Run("Ana").bold())"`, in which text keeps its attributes.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var text = AttributedText()

    /// Starts a literal.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds text without attributes.
    public mutating func appendLiteral(_ literal: String) { text.append(literal) }

    /// Adds text with its attributes.
    public mutating func appendInterpolation(_ content: some TextContent) { text.append(text: content.attributedText) }

    /// Adds any other value as a string would show it. Text whose type is not known here still keeps its attributes.
    public mutating func appendInterpolation<Value>(_ value: Value) {
      // An optional is cast to what it holds, and a string shows it as an optional.
      if let content = value as? any TextContent, type(of: value as Any) is any TextContent.Type {
        text.append(content.attributedText)
      } else {
        appendLiteral(String(describing: value))
      }
    }

    /// Adds a value, or `standIn` for nil.
    public mutating func appendInterpolation<Value>(
      _ value: Value?, default standIn: @autoclosure () -> some StringProtocol
    ) {
      if let value { appendInterpolation(value) } else { appendLiteral(String(standIn())) }
    }
  }

  /// Creates text from a literal, whose interpolated text keeps its attributes.
  public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.text }

  /// Creates text without attributes from what a string has collected.
  @_disfavoredOverload
  public init(stringInterpolation: DefaultStringInterpolation) {
    self.init(String(stringInterpolation: stringInterpolation))
  }
}

extension AttributedText: CustomStringConvertible {
  /// The characters without their attributes, which is all that a `String` can hold.
  public var description: String { string }
}

extension Run: CustomStringConvertible {
  /// The characters without their attributes, which is all that a `String` can hold.
  public var description: String { attributedText.string }
}

extension Icon: CustomStringConvertible {
  /// The characters without their attributes, which is all that a `String` can hold.
  public var description: String { attributedText.string }
}

extension Picture: CustomStringConvertible {
  /// The characters without their attributes, which is all that a `String` can hold.
  public var description: String { attributedText.string }
}

extension Paragraph: CustomStringConvertible {
  /// The characters without their attributes, which is all that a `String` can hold.
  public var description: String { attributedText.string }
}

extension TextList: CustomStringConvertible {
  /// The characters without their attributes, which is all that a `String` can hold.
  public var description: String { attributedText.string }
}
