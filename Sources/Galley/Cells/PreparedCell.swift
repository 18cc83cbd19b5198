/// A cell under set traits, with its text shaped. Measuring it at a new width is arithmetic.
public struct PreparedCell: Sendable {
  /// The label's text.
  public let text: PreparedText
  package let fitting: TextFitting
  let background: RGBA
  /// Nil for a cell with only a colour and text.
  let ornaments: CellOrnaments?
  let insets: Insets
  var height: Double?

  /// Asks a decorator and shapes its text, which `inspect` sees first. An initialiser would copy its arguments.
  static func prepare(
    _ decorator: some Decorator, height: Double?, traits: Traits, renderer: Renderer,
    inspect: (AttributedText) throws -> Void = { _ in }
  ) throws -> PreparedCell {
    if let standIn = try decorator._standIn(for: traits, renderer: renderer) {
      return try prepare(standIn.decorator, height: height, traits: standIn.traits, renderer: renderer)
    }
    try height?.checked(in: Limits.extent, key: "height")
    let insets: Insets = try decorator.insets(traits).checked(key: "insets")
    let background: RGBA = try decorator.backgroundColor(traits).resolved(for: traits, key: "background")
    let ornaments: CellOrnaments? = try CellOrnaments.make(
      backdrop: decorator.backdrop(traits), leadingImage: decorator.leadingImage(traits),
      trailingImage: decorator.trailingImage(traits), traits: traits)
    let fitting: TextFitting = decorator.fitting(traits)
    let title: AttributedText = decorator.attributedTitle(traits)
    try inspect(title)
    let text: PreparedText = try renderer.typesetter.prepare(title, traits: traits)
    // A fault in the token is an error at every width, not only where the text is cut.
    if fitting.hasExtras, let token = fitting.token { _ = try renderer.typesetter.prepare(token, traits: traits) }
    return PreparedCell(
      text: text, fitting: fitting, background: background, ornaments: ornaments, insets: insets, height: height)
  }

  /// The cell's size at `width`, or without wrapping for nil. It positions no glyphs.
  public func size(width: Double?) throws -> Size {
    if needsFrame { return try FramedCell(self, width: width).size }
    guard let width, height == nil else { return try withFlow(width: width) { size(of: $0, width: width) } }
    return Size(width: width, height: height(around: try text.height(atChecked: room(in: width), fitting: fitting)))
  }

  /// The cell's lines and glyphs at `width`, or without wrapping for nil.
  public func layout(width: Double?) throws -> CellLayout {
    if needsFrame { return try FramedCell(self, width: width).layout() }
    return try withFlow(width: width) { layout(of: $0, width: width) }
  }

  /// The height within the insets, where it is fixed.
  var inside: Double? { if let height { height - insets.top - insets.bottom } else { nil } }

  private var needsFrame: Bool { TextFrame.isNeeded(for: text, fitting: fitting) || ornaments?.hasFloats == true }

  private func layout(of flow: borrowing TextFlow, width: Double?) -> CellLayout {
    let isRightToLeft: Bool = text.isRightToLeft
    let size: Size = size(of: flow, width: width)
    let content: Double = max(flow.height, imageHeight)
    let top: Double =
      insets.top
      + (height.map { fitting.verticalAlignment.offset(of: content, in: $0 - insets.top - insets.bottom) } ?? 0)
    let alignment: VerticalAlignment = ornaments?.alignment ?? .top
    let origin = Point(x: isRightToLeft ? trailing : leading, y: top + alignment.offset(of: flow.height, in: content))
    return layout(
      of: flow.layout(origin: origin, width: max(size.width - leading - trailing, 0)), size: size, top: top,
      content: content)
  }

  /// The images line up within the height of the `content`, from `top`.
  @inline(__always)
  func layout(of label: consuming TextLayout, size: Size, top: Double, content: Double) -> CellLayout {
    let isRightToLeft: Bool = text.isRightToLeft
    let textTop: Double = label.frame.y
    func frame(of side: CellOrnaments.Side, inset: Double, isLeft: Bool) -> Rect {
      Rect(
        x: isLeft ? inset : size.width - inset - side.size.width,
        y: side.image.floats ? textTop : top + side.image.alignment.offset(of: side.size.height, in: content),
        width: side.size.width,
        height: side.size.height)
    }
    return CellLayout(
      size: size, text: label,
      leadingImageFrame: ornaments?.leading.map { frame(of: $0, inset: insets.leading, isLeft: !isRightToLeft) },
      trailingImageFrame: ornaments?.trailing.map { frame(of: $0, inset: insets.trailing, isLeft: isRightToLeft) },
      background: background, ornaments: ornaments)
  }

  func drawing(width: Double?, traits: Traits) throws -> Drawing {
    if text.isVertical, traits.textWidening != 1, let inside {
      // An audit's margin goes along the lines.
      var shorter: PreparedCell = self
      shorter.height = inside / traits.textWidening + insets.top + insets.bottom
      return try shorter.layout(width: width).drawing
    }
    return try layout(width: width.map { try self.width(forDrawingAt: $0, traits: traits) }).drawing
  }

  /// The width to draw at, which under an audit's margin is less than `width`.
  func width(forDrawingAt width: Double, traits: Traits) throws -> Double {
    traits.textWidening == 1 || text.isVertical ? width : try width - room(in: width) * (1 - 1 / traits.textWidening)
  }

  /// The distances from the two edges to the text.
  var leading: Double { ornaments?.leading?.edge(after: insets.leading) ?? insets.leading }
  var trailing: Double { ornaments?.trailing?.edge(after: insets.trailing) ?? insets.trailing }
  var imageHeight: Double { ornaments?.imageHeight ?? 0 }

  func room(in width: Double) throws -> Double {
    max(try width.checked(in: Limits.extent, key: "width") - leading - trailing, 0)
  }

  func height(around textHeight: Double) -> Double {
    height ?? max(max(textHeight, imageHeight) + insets.top + insets.bottom, 0)
  }

  @inline(__always)
  private func withFlow<Result>(width: Double?, _ body: (borrowing TextFlow) throws -> Result) throws -> Result {
    let room: Double? = if let width { try room(in: width) } else { nil }
    return try text.withFlow(width: room, height: inside, fitting: fitting, body)
  }

  private func size(of flow: borrowing TextFlow, width: Double?) -> Size {
    Size(
      width: width ?? max(flow.naturalWidth + leading + trailing, 0).roundedUpToHundredth,
      height: height(around: flow.height))
  }
}
