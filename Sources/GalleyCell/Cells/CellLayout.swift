/// A cell at one width. Positions are points from its top left corner.
public struct CellLayout: Sendable {
  /// The cell's size.
  public let size: Size
  /// The label's lines and glyphs.
  public let text: TextLayout
  /// Where the leading image is.
  public let leadingImageFrame: Rect?
  /// Where the trailing image is.
  public let trailingImageFrame: Rect?
  let background: RGBA
  let ornaments: CellOrnaments?

  /// What a screen reader would say for the cell.
  public var accessibilityLabel: String {
    [
      ornaments?.leading?.image.accessibilityName ?? "", text.accessibilityLabel,
      ornaments?.trailing?.image.accessibilityName ?? "",
    ].filter { !$0.isEmpty }.joined(
      separator: ", ")
  }

  /// What to draw.
  public var drawing: Drawing {
    let frame = Rect(x: 0, y: 0, width: size.width, height: size.height)
    var drawing = Drawing(checkedSize: size, background: background)
    ornaments?.addBackdrop(in: frame, to: &drawing)
    addContent(to: &drawing)
    guard let radius = ornaments?.cornerRadius, radius > 0 else { return drawing }
    var rounded = Drawing(checkedSize: size, background: RGBA(packed: 0))
    rounded.add(drawing, clippedTo: frame, radius: radius)
    return rounded
  }

  /// Adds the text and the images beside it, without what lies behind them.
  package func addContent(to drawing: inout Drawing) {
    // The background of a block reaches under a floating image, and must not cover it.
    if text.measured.hasBlocks { drawing.add(text) }
    if let leadingImageFrame, let side = ornaments?.leading { drawing.items.append(side.item(in: leadingImageFrame)) }
    if let trailingImageFrame, let side = ornaments?.trailing {
      drawing.items.append(side.item(in: trailingImageFrame))
    }
    if !text.measured.hasBlocks { drawing.add(text) }
  }
}
