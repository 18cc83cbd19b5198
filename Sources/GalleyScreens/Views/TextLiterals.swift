// Given only `some TextContent`, Swift makes a literal a `String`, and the text in it loses its attributes. These
// overloads are preferred, and make it an `AttributedText`.

extension Label {
  /// Creates a label of text, such as a literal.
  public init(_ text: AttributedText, fitting: TextFitting = TextFitting()) { self.init(text.opaque, fitting: fitting) }
}

extension Button {
  /// Creates a button whose title is text, such as a literal.
  public init(_ title: AttributedText, interaction: Interaction? = nil) {
    self.init(title.opaque, interaction: interaction)
  }
}

extension BarButton {
  /// Creates a button whose title is text, such as a literal.
  public init(_ title: AttributedText, interaction: Interaction? = nil) {
    self.init(title.opaque, interaction: interaction)
  }
}

extension NavigationItem {
  /// Creates an item whose title is text, such as a literal.
  public init(title: AttributedText, leading: BarButton? = nil, trailing: BarButton? = nil, selectedTab: Int? = nil) {
    self.init(title: title.opaque, leading: leading, trailing: trailing, selectedTab: selectedTab)
  }
}

extension Tab {
  /// Creates a tab whose title is text, such as a literal.
  public init(icon: String, title: AttributedText, interaction: Interaction? = nil) {
    self.init(icon: icon, title: title.opaque, interaction: interaction)
  }
}
