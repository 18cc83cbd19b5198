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
  public func size(width: Double?, traits: Traits = Traits(), renderer: Renderer = .shared) throws -> Size {
    try prepared(traits: traits, renderer: renderer).size(width: width)
  }

  /// The cell's lines and glyphs at `width`, or without wrapping for nil.
  public func layout(width: Double? = 375, traits: Traits = Traits(), renderer: Renderer = .shared) throws -> CellLayout
  {
    try prepared(traits: traits, renderer: renderer).layout(width: width)
  }

  /// Asks the decorator and shapes its text once, for measuring and layout at any number of widths.
  public func prepared(traits: Traits = Traits(), renderer: Renderer = .shared) throws -> PreparedCell {
    try PreparedCell.prepare(decorator, height: height, traits: traits, renderer: renderer)
  }

  /// What to draw for the cell at `width`, or without wrapping for nil.
  public func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try prepared(traits: traits, renderer: renderer).drawing(width: width, traits: traits)
  }

  /// The same for an image at `scale`. A text whose start alone is far over the limit on pixels is refused before the
  /// rest has cost seconds and gigabytes.
  public func drawing(width: Double?, scale: Double, traits: Traits, renderer: Renderer) throws -> Drawing {
    try PreparedCell.prepare(decorator, height: height, traits: traits, renderer: renderer) { text in
      guard
        try leastHeight(of: text, width: width, traits: traits, renderer: renderer) * scale > 2
          * Double(Limits.imageSide)
      else { return }
      try scale.checked(in: Limits.scale, key: "scale")
      throw GalleyError(
        .limitExceeded, key: "height", "the text is so tall that its image is over the limit of 65,535 pixels a side")
    }.drawing(width: width, traits: traits)
  }

  /// The height of the start of a long text, where the rest can only add to it. Otherwise 0.
  private func leastHeight(of text: AttributedText, width: Double?, traits: Traits, renderer: Renderer) throws -> Double
  {
    let sampleBytes: Int = 200_000
    guard text.byteCount > 2 * sampleBytes, text.byteCount <= Limits.textBytes, height == nil else { return 0 }
    let fitting: TextFitting = decorator.fitting(traits)
    guard fitting.maxLines == 0, fitting.minimumScale == 1, text.spans.allSatisfy(\.attributes.onlyAddsHeight) else {
      return 0
    }
    let sample = PlainDecorator(
      text[text.string.startIndex..<text.index(atByte: sampleBytes)], insets: decorator.insets(traits))
    return try AttributedCell(decorator: sample).size(width: width, traits: traits, renderer: renderer).height
  }
}

extension TextAttributes {
  /// Whether more text with these attributes can only make a cell taller.
  fileprivate var onlyAddsHeight: Bool {
    min(lineSpacing ?? 0, paragraphSpacing ?? 0, spacingBefore ?? 0) >= 0 && writingMode?.isVertical != true
  }
}
