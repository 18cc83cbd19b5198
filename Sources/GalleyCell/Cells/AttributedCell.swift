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
  ///
  /// - Throws: A `GalleyError` for a width or a height that is out of range, or a value from the decorator that is
  ///   unknown, out of range or over a limit.
  public func size(width: Double?, traits: Traits = Traits(), renderer: Renderer = .shared) throws -> Size {
    try prepared(traits: traits, renderer: renderer).size(width: width)
  }

  /// The cell's lines and glyphs at `width`, or without wrapping for nil.
  ///
  /// - Throws: A `GalleyError` for a width or a height that is out of range, or a value from the decorator that is
  ///   unknown, out of range or over a limit.
  public func layout(width: Double? = 375, traits: Traits = Traits(), renderer: Renderer = .shared) throws -> CellLayout
  {
    try prepared(traits: traits, renderer: renderer).layout(width: width)
  }

  /// Asks the decorator and shapes its text once, for measuring and layout at any number of widths.
  ///
  /// - Throws: A `GalleyError` for a height that is out of range, or a value from the decorator that is unknown, out of
  ///   range or over a limit.
  public func prepared(traits: Traits = Traits(), renderer: Renderer = .shared) throws -> PreparedCell {
    try decorator.prepare(traits: traits, in: CellContext(renderer: renderer, height: height))
  }

  /// What to draw for the cell at `width`, or without wrapping for nil.
  ///
  /// - Throws: A `GalleyError` for a width or a height that is out of range, or a value from the decorator that is
  ///   unknown, out of range or over a limit.
  public func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try prepared(traits: traits, renderer: renderer).drawing(width: width, traits: traits)
  }

  /// What to draw for an image of the cell at `scale`. A text that is far too tall for one is refused early.
  ///
  /// - Throws: A `GalleyError` for a width or a height that is out of range, a value from the decorator that is
  ///   unknown, out of range or over a limit, or a text that is far too tall for an image.
  public func drawing(width: Double?, scale: Double, traits: Traits, renderer: Renderer) throws -> Drawing {
    var context = CellContext(renderer: renderer, height: height)
    context.image = (width, scale)
    return try decorator.prepare(traits: traits, in: context).drawing(width: width, traits: traits)
  }
}
