/// What a decorator is prepared with, beside its traits.
public struct CellContext: Sendable {
  /// For a text of more bytes than this, the start is measured first, to see whether the image would be too tall.
  static let longText: Int = 400_000

  /// The renderer whose fonts shape the text.
  public let renderer: Renderer
  /// The cell's fixed height.
  package var height: Double?
  /// The width and the scale of the image, where the cell is prepared for just one.
  package var image: (width: Double?, scale: Double)?

  package init(renderer: Renderer, height: Double? = nil) {
    self.renderer = renderer
    self.height = height
  }

  /// Refuses a text whose start alone is far over the limit on pixels, before the rest has cost seconds and gigabytes.
  func checkHeight(of text: AttributedText, insets: Insets, fitting: TextFitting, traits: Traits) throws {
    guard let image, height == nil, text.byteCount <= Limits.textBytes, fitting.maxLines == 0,
      fitting.minimumScale == 1,
      text.spans.allSatisfy(\.attributes.onlyAddsHeight)
    else { return }
    let start = PlainDecorator(
      text[text.string.startIndex..<text.index(atByte: CellContext.longText / 2)], insets: insets)
    let least: Size = try AttributedCell(decorator: start).size(width: image.width, traits: traits, renderer: renderer)
    guard least.height * image.scale > 2 * Double(Limits.imageSide) else { return }
    try image.scale.checked(in: Limits.scale, key: "scale")
    throw GalleyError(
      .limitExceeded, key: "height", "the text is so tall that its image is over the limit of 65,535 pixels a side")
  }
}

extension TextAttributes {
  /// Whether more text with these attributes can only make a cell taller.
  fileprivate var onlyAddsHeight: Bool {
    min(lineSpacing ?? 0, paragraphSpacing ?? 0, spacingBefore ?? 0) >= 0 && writingMode?.isVertical != true
  }
}
