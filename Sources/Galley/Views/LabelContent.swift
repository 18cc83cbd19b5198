/// Text that brings its own size.
package struct LabelContent: ViewContent {
  private let name: @Sendable () -> String
  private let content: @Sendable (Traits) -> (text: AttributedText, fitting: TextFitting)
  private let leastSide: Double

  package init(
    name: @autoclosure @escaping @Sendable () -> String, leastSide: Double = 0,
    content: @escaping @Sendable (Traits) -> (text: AttributedText, fitting: TextFitting)
  ) {
    self.name = name
    self.leastSide = leastSide
    self.content = content
  }

  package var displayName: String { name() }

  package func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    let (text, fitting): (AttributedText, TextFitting) = content(context.traits)
    context.textBytesLeft -= text.byteCount + (fitting.token?.byteCount ?? 0)
    guard context.textBytesLeft >= 0 else {
      throw GalleyError(.limitExceeded, key: displayName, "the text of the cell's views is over the limit of 4 MB")
    }
    let prepared: PreparedText = try withKey(displayName) { try context.renderer.prepare(text, traits: context.traits) }
    if let token = fitting.token {
      _ = try withKey(displayName) { try context.renderer.prepare(token, traits: context.traits) }
    }
    guard !TextFrame.isNeeded(for: prepared, fitting: fitting) else {
      return FramedLabelLayout(prepared, fitting: fitting, leastSide: leastSide)
    }
    return LabelLayout(
      text: prepared, fitting: fitting, leastSide: leastSide, widening: context.traits.textWidening)
  }
}

private final class LabelLayout: ContentLayout {
  /// Room for a few letters and an ellipsis.
  private static let shortestCut: Double = 44

  private let text: PreparedText
  private let fitting: TextFitting
  private let leastSide, widening: Double
  let hugsText: Bool = true
  let scrolls: Bool = false

  init(text: PreparedText, fitting: TextFitting, leastSide: Double, widening: Double) {
    self.widening = widening
    self.text = text
    self.fitting = fitting
    self.leastSide = leastSide
  }

  func widths() throws -> Widths {
    Widths(
      natural: max(try (text.naturalWidth() * widening).roundedUpToWhole, leastSide),
      narrowest: max(try (text.narrowestWidth() * widening).roundedUpToWhole, leastSide),
      shortest: fitting.maxLines > 0 ? LabelLayout.shortestCut : nil)
  }

  func usedWidth(of width: Double) throws -> Double {
    try text.withFlow(width: width / widening, height: nil, fitting: fitting) {
      max(($0.naturalWidth * widening).roundedUpToWhole, leastSide)
    }
  }

  func measure(width: Double) throws -> Measure {
    try text.withFlow(width: width / widening, height: nil, fitting: fitting) { flow in
      let height: Double = max(flow.height.roundedUpToWhole, leastSide)
      let top: Double = fitting.verticalAlignment.offset(of: flow.height, in: height)
      return Measure(
        height: height, baselines: flow.baselines.map { ($0.first + top, $0.last + top) },
        drift: fitting.verticalAlignment.offset(of: 0, in: 1))
    }
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    try text.withFlow(width: frame.width / widening, height: frame.height, fitting: fitting) { flow in
      let origin = Point(
        x: frame.x, y: frame.y + fitting.verticalAlignment.offset(of: flow.height, in: frame.height))
      drawing.add(flow.layout(origin: origin, width: frame.width))
    }
  }
}
