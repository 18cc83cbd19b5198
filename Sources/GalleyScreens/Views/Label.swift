/// Text that brings its own size, wraps where it is narrower, and is truncated where it is too short.
public struct Label: View {
  /// What layout needs of the label: its text, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a label.
  @_disfavoredOverload
  public init(_ text: some TextContent, fitting: TextFitting = TextFitting()) {
    let text: AttributedText = text.attributedText
    node = ViewNode(
      content: LabelContent(name: text.naming("Label")) { _ in PlainDecorator(label: text, fitting: fitting) })
  }

  /// Creates a label whose text follows the traits, such as a translation.
  public init(fitting: TextFitting = TextFitting(), @TextBuilder text: @escaping @Sendable (Traits) -> AttributedText) {
    node = ViewNode(content: LabelContent(name: "Label") { PlainDecorator(label: text($0), fitting: fitting) })
  }
}

/// A centred title in the accent colour that can be tapped, and is at least 44 points tall.
public struct Button: View {
  /// What layout needs of the button: its title and interaction, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a button. Its title takes the body style where it sets none.
  @_disfavoredOverload
  public init(_ title: some TextContent, interaction: Interaction? = nil) {
    let text: AttributedText = title.style(.body).color(.accent).alignment(.center)
    node = ViewNode(
      content: LabelContent(name: text.naming("Button"), leastSide: 44) { _ in PlainDecorator(label: text) })
    node.core.style.interaction = interaction
  }
}

extension AttributedText {
  /// What errors call a view with this text.
  fileprivate func naming(_ kind: String) -> String {
    "\(kind)(\(String(accessibilityLabel.prefix(24)).debugDescription))"
  }
}
