/// Collects a format's own text and its arguments.
struct MessageText {
  private var plain = AttributedText()
  private var markdown: MarkupSource?

  init(isMarkdown: Bool) { markdown = isMarkdown ? MarkupSource() : nil }

  /// A measure of what it costs to show all the text so far again.
  var weight: Int { plain.byteCount + 8 * plain.isolates.count }

  var text: AttributedText {
    guard let markdown else { return plain }
    var text = AttributedText(catching: { try MarkupReader.read(inline: markdown) })
    text.repeatedByteCount = plain.repeatedByteCount
    return text
  }

  mutating func append(literal: String) {
    plain.append(literal)
    markdown?.append(keepingSpaceOf: literal)
  }

  mutating func append(value: AttributedText) {
    plain.append(value)
    markdown?.append(value: value)
  }

  mutating func noteRepetition(of byteCount: Int) throws {
    plain.repeatedByteCount += byteCount
    guard plain.repeatedByteCount <= Limits.repeatedBytes else { throw GalleyError.tooRepetitive(key: nil) }
  }
}
