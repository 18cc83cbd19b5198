/// Text with attributes on ranges of it.
///
/// Building text never throws. An unknown font, icon or colour, or a number out of range, is an error when the
/// text is prepared or rendered.
public struct AttributedText: TextContent, Hashable, ExpressibleByStringInterpolation {
  /// A range with one set of attributes. It starts where the one before it ends.
  package struct Span: Hashable, Sendable {
    /// A UTF-8 offset.
    package var end: Int
    package var attributes: TextAttributes
  }

  /// The characters. An icon or a picture is one U+FFFC.
  public internal(set) var string: String
  package internal(set) var spans: [Span]
  /// The UTF-8 ranges that are set apart for bidi. They may nest.
  package var isolates: [Range<Int>] = []
  /// What went wrong while the text was built. Preparing the text throws it.
  package internal(set) var fault: GalleyError?
  /// The catalog keys in it that fell back to the source language, for the audit.
  package var untranslatedKeys: [String] = []
  /// How much of it is copies that a format or a list made.
  package var repeatedByteCount: Int = 0
  /// Whether text that is joined on before or after this one goes in another paragraph.
  var startsParagraph: Bool = false
  var endsParagraph: Bool = false

  /// Creates text with one set of attributes.
  public init(_ string: String = "", attributes: TextAttributes = TextAttributes()) {
    self.string = string
    self.string.makeContiguousUTF8()
    spans = string.isEmpty ? [] : [Span(end: string.utf8.count, attributes: attributes)]
  }

  /// Creates text without attributes.
  public init(stringLiteral value: String) { self.init(value) }

  /// Creates text from runs, icons, paragraphs and other text.
  public init(@TextBuilder _ content: () -> AttributedText) { self = content() }

  /// Creates text that stands in for what could not be built.
  package init(fault: GalleyError) {
    self.init("\u{FFFD}")
    self.fault = fault
  }

  init(object: InlineObject) {
    var attributes = TextAttributes()
    attributes.object = object
    self.init("\u{FFFC}", attributes: attributes)
  }

  /// This text.
  public var attributedText: AttributedText { self }

  /// Whether there are no characters.
  public var isEmpty: Bool { spans.isEmpty }

  package var byteCount: Int { string.utf8.count }

  /// CRLF counts once.
  var newlineCount: Int {
    var previous: Unicode.Scalar = " "
    return string.unicodeScalars.count { scalar in
      defer { previous = scalar }
      return scalar == "\n"
        ? previous != "\r" : (0x0B...0x0D).contains(scalar.value) || scalar == "\u{85}" || scalar.value | 1 == 0x2029
    }
  }

  /// Adds `content` at the end.
  ///
  /// - Complexity: Amortised O(length of `content`).
  @_disfavoredOverload
  public mutating func append(_ content: some TextContent) { append(text: content.attributedText) }

  mutating func append(text other: AttributedText) {
    guard !other.isEmpty else { return }
    guard !isEmpty else {
      self = other
      return
    }
    if (endsParagraph || other.startsParagraph) && !endsWithNewline {
      string.append("\n")
      appendSpan(endingAt: byteCount, spans[spans.count - 1].attributes.forSurroundingText)
    }
    let base: Int = byteCount
    string.append(other.string)
    if spans.count < 2 { spans.reserveCapacity(4) }
    for span in other.spans { appendSpan(endingAt: base + span.end, span.attributes) }
    for range in other.isolates { isolates.append(base + range.lowerBound..<base + range.upperBound) }
    endsParagraph = other.endsParagraph
    if fault == nil { fault = other.fault }
    repeatedByteCount &+= other.repeatedByteCount
    if !other.untranslatedKeys.isEmpty { untranslatedKeys += other.untranslatedKeys }
  }

  mutating func appendSpan(endingAt end: Int, _ attributes: TextAttributes) {
    if !spans.isEmpty && spans[spans.count - 1].attributes == attributes {
      spans[spans.count - 1].end = end
    } else {
      spans.append(Span(end: end, attributes: attributes))
    }
  }

  private var endsWithNewline: Bool { ["\n", "\r", "\u{2029}"].contains(string.unicodeScalars.last) }

  /// Whether two texts have the same bytes, attributes and isolates.
  public static func == (a: AttributedText, b: AttributedText) -> Bool {
    a.spans == b.spans && a.isolates == b.isolates && a.fault == b.fault && a.string.utf8.elementsEqual(b.string.utf8)
  }

  /// Hashes the characters and attributes.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(string)
    hasher.combine(spans)
  }

  /// Adds `content` at the end of `text`.
  @_disfavoredOverload
  public static func += (text: inout AttributedText, content: some TextContent) { text.append(content) }
}
