/// One label with insets, which shows any decorator.
public struct AttributedCell: Renderable {
  /// What the cell shows.
  public private(set) var decorator: any Decorator
  /// A fixed height that truncates the text, or nil to fit it.
  public var height: Double?

  /// Creates an empty cell.
  public init() { decorator = PlainDecorator("") }

  /// Creates a cell that shows `decorator`.
  public init(decorator: some Decorator, height: Double? = nil) {
    self.decorator = decorator
    self.height = height
  }

  /// Shows another row.
  public mutating func configure(decorator: some Decorator) { self.decorator = decorator }

  /// The cell's size at `width`, or without wrapping for nil. It neither positions glyphs nor draws.
  public func size(fitting width: Double?, traits: Traits = Traits(), renderer: Renderer = .shared) throws -> Size {
    try prepared(traits: traits, renderer: renderer).size(fitting: width)
  }

  /// The cell's lines and glyphs at `width`, or without wrapping for nil.
  public func layout(width: Double? = 375, traits: Traits = Traits(), renderer: Renderer = .shared) throws -> CellLayout
  {
    try prepared(traits: traits, renderer: renderer).layout(width: width)
  }

  /// Asks the decorator and shapes its text once, for measuring and layout at any number of widths.
  public func prepared(traits: Traits = Traits(), renderer: Renderer = .shared) throws -> PreparedCell {
    try PreparedCell(decorator, height: height, traits: traits, renderer: renderer)
  }

  /// What to draw for the cell at `width`, or without wrapping for nil.
  public func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    let cell: PreparedCell = try prepared(traits: traits, renderer: renderer)
    return try cell.layout(width: width.map { try cell.width(forDrawingAt: $0, traits: traits) }).drawing
  }
}

extension AttributedCell {
  private static let sampleBytes: Int = 200_000

  /// The drawing for an image at `scale`. A text whose start alone is far over the limit on pixels is refused before
  /// the rest has cost seconds and gigabytes.
  func drawing(width: Double?, scale: Double, traits: Traits, renderer: Renderer) throws -> Drawing {
    try PreparedCell(decorator, height: height, traits: traits, renderer: renderer) { text in
      guard text.byteCount > 2 * AttributedCell.sampleBytes, text.byteCount <= Limits.textBytes, height == nil else {
        return
      }
      let (fitting, insets): (TextFitting, Insets) = (decorator.fitting(traits), decorator.insets(traits))
      guard fitting.maxLines == 0, fitting.minimumScale == 1, text.spans.allSatisfy(\.attributes.onlyAddsHeight) else {
        return
      }
      let start: AttributedText = text[text.string.startIndex..<text.index(atByte: AttributedCell.sampleBytes)]
      let sample = PlainDecorator(start, insets: insets)
      let least: Double = try AttributedCell(decorator: sample).size(fitting: width, traits: traits, renderer: renderer)
        .height
      guard try least * scale.checked(in: Limits.scale, key: "scale") > 2 * Double(Limits.imageSide) else { return }
      throw GalleyError(
        .limitExceeded, key: "height", "the text is so tall that its image is over the limit of 65,535 pixels a side")
    }.layout(width: width).drawing
  }
}

extension TextAttributes {
  /// Whether more text with these attributes can only make a cell taller.
  fileprivate var onlyAddsHeight: Bool {
    min(lineSpacing ?? 0, paragraphSpacing ?? 0, spacingBefore ?? 0) >= 0
  }
}
