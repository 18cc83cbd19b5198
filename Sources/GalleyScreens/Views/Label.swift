/// Text that brings its own size, wraps where it is narrower, and is truncated where it is too short.
public struct Label: View {
  /// The label's substance.
  public var node: ViewNode

  /// Creates a label.
  @_disfavoredOverload
  public init(_ text: some TextContent, fitting: TextFitting = TextFitting()) {
    let text: AttributedText = text.attributedText
    node = ViewNode(content: LabelContent(fixed: text, text: { _ in text }, fitting: fitting))
  }

  /// Creates a label whose text follows the traits, such as a translation.
  public init(fitting: TextFitting = TextFitting(), @TextBuilder text: @escaping @Sendable (Traits) -> AttributedText) {
    node = ViewNode(content: LabelContent(text: text, fitting: fitting))
  }
}

/// A centred title in the accent colour that can be tapped, and is at least 44 points tall.
public struct Button: View {
  /// The button's substance.
  public var node: ViewNode

  /// Creates a button. Its title takes the body style where it sets none.
  @_disfavoredOverload
  public init(_ title: some TextContent, interaction: Interaction? = nil) {
    let text: AttributedText = title.style(.body).color(.accent).alignment(.center)
    node = ViewNode(content: LabelContent(fixed: text, text: { _ in text }, fitting: TextFitting(), leastSide: 44))
    node.style.interaction = interaction
  }
}

private struct LabelContent: ViewContent {
  /// The text, where it is known without traits.
  var fixed: AttributedText?
  var text: @Sendable (Traits) -> AttributedText
  var fitting: TextFitting
  var leastSide: Double = 0

  var displayName: String {
    (leastSide > 0 ? "Button" : "Label")
      + (fixed.map { "(\(String($0.accessibilityLabel.prefix(24)).debugDescription))" } ?? "")
  }

  func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    LabelLayout(
      text: try withKey(displayName) { try context.renderer.prepare(text(context.traits), traits: context.traits) },
      content: self, widening: context.traits.textWidening)
  }
}

private final class LabelLayout: ContentLayout {
  private let text: PreparedText
  private let content: LabelContent
  private let widening: Double
  let scrolls: Bool = false

  init(text: PreparedText, content: LabelContent, widening: Double) {
    self.widening = widening
    self.text = text
    self.content = content
  }

  func widths() throws -> Widths {
    Widths(
      natural: max(try (text.naturalWidth() * widening).roundedUpToWhole, content.leastSide),
      narrowest: max(try (text.narrowestWidth() * widening).roundedUpToWhole, content.leastSide))
  }

  func measure(width: Double) throws -> Measure {
    try text.withFlow(width: width / widening, height: nil, fitting: content.fitting) { flow in
      let height: Double = max(flow.height.roundedUpToWhole, content.leastSide)
      let top: Double = content.fitting.verticalAlignment.offset(of: flow.height, in: height)
      return Measure(
        height: height, baselines: flow.baselines.map { ($0.first + top, $0.last + top) },
        drift: content.fitting.verticalAlignment.offset(of: 0, in: 1))
    }
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    try text.withFlow(width: frame.width / widening, height: frame.height, fitting: content.fitting) { flow in
      let origin = Point(
        x: frame.x, y: frame.y + content.fitting.verticalAlignment.offset(of: flow.height, in: frame.height))
      drawing.add(flow.layout(origin: origin, width: frame.width))
    }
  }
}
