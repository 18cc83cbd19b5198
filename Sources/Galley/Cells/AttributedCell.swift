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

  public func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try layout(width: width, traits: traits, renderer: renderer).drawing
  }
}
