/// What a block says of the paragraphs that it holds itself.
struct ParagraphFormat: Sendable {
  var alignment: TextAlignment?
  var lineHeight: InheritedValues.LineHeight?
  var direction: ParagraphDirection?
  var firstLineIndent: MarkupLength = .zero
  var breaksAnywhere: Bool = false
  var mostLines: Int?
  /// The colour of the block's own text, or nil for the label's.
  var color: Color?

  init() {}

  init(_ values: StyleValues) {
    (alignment, lineHeight, direction) = (values.text.alignment.text, values.text.lineHeight, values.text.direction)
    (firstLineIndent, breaksAnywhere) = (values.text.firstLineIndent, values.text.breaksAnywhere)
    color = values.text.color?.withOpacity
    let isOneLine: Bool = !values.text.wraps && values.box.clipsHorizontally && values.box.endsWithEllipsis
    mostLines = isOneLine ? 1 : values.box.mostLines
  }

  /// Returns a paragraph's text with this format wherever it has none of its own.
  func applied(to paragraph: AttributedText) -> AttributedText {
    guard alignment != nil || lineHeight != nil || direction != nil || breaksAnywhere || mostLines != nil else {
      return paragraph
    }
    var defaults = TextAttributes()
    defaults.alignment = alignment
    defaults.wrap = breaksAnywhere ? .characters : nil
    defaults.paragraphMaxLines = mostLines
    // In CSS a picture makes its line taller, which an exact pitch would not allow.
    switch paragraph.spans.contains(where: { ParagraphFormat.isTallPicture($0.attributes.object) }) ? nil : lineHeight {
    case .points(let points): defaults.lineHeight = points
    case .percent(let percent): defaults.lineHeightPercent = percent
    case nil: break
    }
    var text: AttributedText = paragraph.styled(defaults)
    let isSmall: Bool = defaults.lineHeight.map(Limits.lineHeightMultiples.contains) ?? false
    guard direction != nil || isSmall else { return text }
    text.updateAttributes { attributes in
      attributes.updateRelativeStyle { ($0.direction, $0.hasLineHeightWithUnit) = ($0.direction ?? direction, isSmall) }
    }
    return text
  }

  private static func isTallPicture(_ object: InlineObject?) -> Bool {
    guard case .picture(let picture) = object else { return false }
    let size: Size? = picture.lengths?.value.size(of: picture.image.size, em: MarkupLength.usualEm, room: nil)
    return size?.height ?? .infinity > MarkupLength.usualEm
  }
}

extension TextAttributes {
  mutating func updateRelativeStyle(_ update: (inout RelativeStyle) -> Void) {
    var relative: RelativeStyle = relativeStyle ?? RelativeStyle()
    update(&relative)
    relativeStyle = relative
  }
}
