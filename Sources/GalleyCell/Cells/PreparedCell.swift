/// A cell under set traits, with its text shaped. Measuring it at a new width is arithmetic.
///
/// This is the one layout of a label: a table's row and a label among views are prepared cells too.
public struct PreparedCell: Sendable {
  /// The label's text.
  public let text: PreparedText
  package var fitting: TextFitting
  let background: RGBA
  /// The backdrop and the side images, or nil for a cell with only a colour and text.
  let ornaments: CellOrnaments?
  let insets: Insets
  /// A fixed height, with the insets.
  package var height: Double?
  /// The factor by which an audit takes the text to be wider, in a cell that must keep its size.
  package var widening: Double = 1

  /// The cell's size at `width`, or without wrapping for nil. It positions no glyphs.
  ///
  /// - Throws: A `GalleyError` for a width or a fitting that is out of range.
  public func size(width: Double?) throws -> Size {
    if let width, let height {
      try fitting.check()
      return Size(width: try width.checked(in: Limits.extent, key: "width"), height: height)
    }
    if let width, widening == 1, ornaments?.hasFloats != true,
      let textHeight = try text.quickHeight(at: room(in: width), fitting: fitting)
    {
      return Size(width: width, height: height(around: textHeight))
    }
    return try measure(width: width, hugs: false).size
  }

  /// The cell's lines and glyphs at `width`, or without wrapping for nil.
  ///
  /// - Throws: A `GalleyError` for a width or a fitting that is out of range.
  public func layout(width: Double?) throws -> CellLayout { try layout(width: width, at: .zero) }

  /// The cell's size, and its baselines if its height is not fixed. One that `hugs` is only as wide as its wrapped text
  /// needs.
  package func measure(width: Double?, hugs: Bool) throws -> TextFrame.Extent {
    var extent: TextFrame.Extent = try textFrame.measure(width: room(in: width), height: inside, hugs: hugs)
    let block: Double = max(extent.size.height, imageHeight)
    let top: Double = insets.top + (ornaments?.alignment.offset(of: extent.size.height, in: block) ?? 0)
    extent.baselines = extent.baselines.map { ($0.first + top, $0.last + top) }
    extent.size = size(around: extent.size, width: hugs ? nil : width)
    return extent
  }

  /// The size and the baselines of the text, once it has been shrunk or truncated to fit a label of `size`.
  package func textExtent(in size: Size) throws -> TextFrame.Extent {
    try textFrame.measure(width: room(in: size.width) as Double, height: size.height, hugs: false)
  }

  /// The layout with the cell's top left corner at `origin`.
  package func layout(width: Double?, at origin: Point) throws -> CellLayout {
    let (label, textSize): (TextLayout, Size) = try textFrame.layout(
      at: origin.moved(by: textCorner), width: room(in: width), height: inside)
    let size: Size = size(around: textSize, width: width)
    guard let ornaments else {
      return CellLayout(
        size: size, text: label, leadingImageFrame: nil, trailingImageFrame: nil, background: background, ornaments: nil
      )
    }
    // The text and the images line up within one block. A fixed height is the length of vertical lines, and so the
    // block's.
    let block: Double = (text.isVertical ? inside : nil) ?? max(textSize.height, imageHeight)
    let top: Double = origin.y + insets.top + (inside.map { fitting.verticalAlignment.offset(of: block, in: $0) } ?? 0)
    func frame(of side: CellOrnaments.Side, inset: Double, isLeft: Bool) -> Rect {
      Rect(
        x: origin.x + (isLeft ? inset : size.width - inset - side.size.width),
        y: side.image.floats ? label.frame.y : top + side.image.alignment.offset(of: side.size.height, in: block),
        width: side.size.width, height: side.size.height)
    }
    return CellLayout(
      size: size, text: label,
      leadingImageFrame: ornaments.leading.map { frame(of: $0, inset: insets.leading, isLeft: !text.isRightToLeft) },
      trailingImageFrame: ornaments.trailing.map { frame(of: $0, inset: insets.trailing, isLeft: text.isRightToLeft) },
      background: background, ornaments: ornaments)
  }

  /// The least width of the cell at which no word is split.
  package func narrowestWidth() throws -> Double { try text.narrowestWidth() * widening + leading + trailing }

  func drawing(width: Double?, traits: Traits) throws -> Drawing {
    if text.isVertical, traits.textWidening != 1, let inside {
      // An audit takes the text to be longer by giving it less room along its lines, which for vertical text is height.
      var shorter: PreparedCell = self
      shorter.height = inside / traits.textWidening + insets.top + insets.bottom
      return try shorter.layout(width: width).drawing
    }
    return try layout(width: width.map { try self.width(forDrawingAt: $0, traits: traits) }).drawing
  }

  /// The width to draw at. It is less than `width` where an audit takes the text to be wider than it is.
  package func width(forDrawingAt width: Double, traits: Traits) throws -> Double {
    traits.textWidening == 1 || text.isVertical ? width : try width - room(in: width) * (1 - 1 / traits.textWidening)
  }

  private var textFrame: TextFrame {
    var frame = TextFrame(text, fitting: fitting)
    frame.corner = textCorner
    frame.margins = leading + trailing
    frame.widening = widening
    if let ornaments {
      if ornaments.hasFloats { frame.floats = ornaments.floats(isRightToLeft: text.isRightToLeft) }
      frame.neighbor = (ornaments.imageHeight, ornaments.alignment)
    }
    return frame
  }

  /// The distances from the two edges to the text.
  private var leading: Double { ornaments?.leading?.edge(after: insets.leading) ?? insets.leading }
  private var trailing: Double { ornaments?.trailing?.edge(after: insets.trailing) ?? insets.trailing }
  private var textCorner: Point { Point(x: text.isRightToLeft ? trailing : leading, y: insets.top) }
  private var imageHeight: Double { ornaments?.imageHeight ?? 0 }

  /// The height within the insets, where it is fixed.
  private var inside: Double? { height.map { $0 - insets.top - insets.bottom } }

  private func room(in width: Double) throws -> Double {
    max(try width.checked(in: Limits.extent, key: "width") - leading - trailing, 0)
  }

  private func room(in width: Double?) throws -> Double? { if let width { try room(in: width) as Double } else { nil } }

  private func height(around textHeight: Double) -> Double {
    height ?? max(max(textHeight, imageHeight) + insets.top + insets.bottom, 0)
  }

  private func size(around textSize: Size, width: Double?) -> Size {
    Size(
      width: width ?? max(textSize.width + leading + trailing, 0).roundedUpToHundredth,
      height: height(around: textSize.height))
  }
}
