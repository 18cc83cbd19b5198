/// Text that brings its own size.
package struct LabelContent: ViewContent {
  private let name: @Sendable () -> String
  private let decorator: @Sendable (Traits) -> PlainDecorator
  private let leastSide: Double

  /// Creates a label of what a decorator gives. The view has the padding and the background, so the decorator should
  /// have neither.
  package init(
    name: @autoclosure @escaping @Sendable () -> String, leastSide: Double = 0,
    decorator: @escaping @Sendable (Traits) -> PlainDecorator
  ) {
    self.name = name
    self.leastSide = leastSide
    self.decorator = decorator
  }

  package var displayName: String { name() }

  package func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    let traits: Traits = context.traits
    let own: PlainDecorator = decorator(traits)
    context.textBytesLeft -= own.attributedTitle(traits).byteCount + (own.fitting(traits).token?.byteCount ?? 0)
    guard context.textBytesLeft >= 0 else {
      throw GalleyError(.limitExceeded, key: displayName, "the text of the cell's views is over the limit of 4 MB")
    }
    var cell: PreparedCell = try withKey(displayName) {
      try own.prepare(traits: traits, in: CellContext(renderer: context.renderer))
    }
    cell.widening = traits.textWidening
    return LabelLayout(cell, leastSide: leastSide)
  }
}

extension PlainDecorator {
  /// Creates the decorator of a label among views.
  package init(label text: AttributedText, fitting: TextFitting = TextFitting()) {
    self.init(text, background: .clear, insets: .zero, fitting: fitting)
  }
}

/// Gives a prepared cell's sizes in whole points, so that the views beside it stand on whole pixels.
private final class LabelLayout: ContentLayout {
  /// The least width of a truncated label, which is room for a few letters and an ellipsis.
  private static let shortestCut: Double = 44

  private var cell: PreparedCell
  private let leastSide: Double

  init(_ cell: PreparedCell, leastSide: Double) {
    self.cell = cell
    self.leastSide = leastSide
  }

  var nature: ContentNature {
    var nature = ContentNature()
    nature.isLabel = true
    nature.baselineDrift = cell.fitting.verticalAlignment.offset(of: 0, in: 1)
    return nature
  }

  private func whole(_ length: Double) -> Double { max(length.roundedUpToWhole, leastSide) }

  /// Gives vertical text the height to wrap at. Widths are settled before heights, so only a fixed height of the
  /// label's own can wrap it.
  func fix(height: Double) { if cell.text.isVertical { cell.height = height } }

  func widths(in room: HeightRoom) throws -> Widths {
    guard !cell.text.isVertical else {
      let width: Double = whole(try cell.measure(width: nil, hugs: true).size.width)
      return Widths(natural: width, narrowest: width)
    }
    // The natural width is that of all the text, whatever the limit on its lines.
    var unlimited: PreparedCell = cell
    unlimited.fitting = TextFitting()
    return Widths(
      natural: whole(try unlimited.measure(width: nil, hugs: true).size.width),
      narrowest: whole(try cell.narrowestWidth()),
      shortest: cell.fitting.maxLines > 0 ? LabelLayout.shortestCut : nil)
  }

  func usedWidth(of width: Double) throws -> Double { whole(try cell.measure(width: width, hugs: true).size.width) }

  func height(atWidth width: Double, limit: Double) throws -> Double {
    whole(try cell.measure(width: width, hugs: false).size.height)
  }

  /// The height of one line, as small as the label lets its text become.
  func leastHeight(atWidth width: Double) throws -> Double? {
    cell.text.isVertical
      ? try height(atWidth: width, limit: .infinity) : try usedHeight(in: Size(width: width, height: 0))
  }

  func usedHeight(in size: Size) throws -> Double {
    cell.text.isVertical ? size.height : whole(try cell.textExtent(in: size).size.height)
  }

  func baselines(in size: Size, isHeightDefinite: Bool) throws -> Baselines? {
    let own: TextFrame.Extent = try cell.textExtent(in: size)
    let top: Double = cell.fitting.verticalAlignment.offset(of: own.size.height, in: size.height)
    return own.baselines.map { Baselines(first: $0.first + top, last: $0.last + top) }
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    var framed: PreparedCell = cell
    framed.height = frame.height
    try framed.layout(width: frame.width, at: frame.origin).addContent(to: &drawing)
  }
}
