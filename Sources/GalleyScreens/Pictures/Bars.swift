/// What a navigation bar shows for one screen. As on iOS, its text does not follow the content size.
public struct NavigationItem: Sendable {
  /// The title in the middle.
  public var title: AttributedText
  /// The button on the leading side, or nil for a pushed screen's back button.
  public var leading: BarButton?
  /// The button on the trailing side.
  public var trailing: BarButton?
  /// The tab that a tab bar marks, or nil for the container's own choice.
  public var selectedTab: Int?

  /// Creates an item.
  @_disfavoredOverload
  public init(
    title: some TextContent = AttributedText(), leading: BarButton? = nil, trailing: BarButton? = nil,
    selectedTab: Int? = nil
  ) {
    self.title = title.attributedText
    self.leading = leading
    self.trailing = trailing
    self.selectedTab = selectedTab
  }

  func bar(height: Double) -> Box {
    let title: Label = Label(title.weight(.semibold).alignment(.center), fitting: TextFitting(maxLines: 1))
      .sizePriorities(resistance: 700)
    let leading: Label = BarButton.label(leading)
    let trailing: Label = BarButton.label(trailing)
    return Box(leading, title, trailing) { parent in
      for label in [leading, title, trailing] {
        label.bottom == parent.bottom
        label.height == height
      }
      leading.leading == parent.safeArea.leading
      trailing.trailing == parent.safeArea.trailing
      title.leading >= leading.trailing
      title.trailing <= trailing.leading
      (title.centerX == parent.centerX).priority(200)
    }.background(.secondarySystemBackground).named("navigationBar")
  }
}

/// A button in a navigation bar.
public struct BarButton: Sendable {
  /// The button's text or icon.
  public var title: AttributedText
  /// What a tap on the button sets off.
  public var interaction: Interaction?

  /// Creates a button.
  @_disfavoredOverload
  public init(_ title: some TextContent, interaction: Interaction? = nil) {
    self.title = title.attributedText
    self.interaction = interaction
  }

  static func back(traits: Traits, interaction: Interaction?) -> BarButton {
    let icon = Icon(traits.resolvedDirection == .rightToLeft ? "arrow_forward_ios" : "arrow_back_ios")
    return BarButton(icon.accessibilityName("") + BuiltInStrings(traits)("back"), interaction: interaction)
  }

  fileprivate static func label(_ button: BarButton?) -> Label {
    Label((button?.title ?? "").color(.accent), fitting: TextFitting(maxLines: 1))
      .padding(Insets(top: 0, leading: 16, bottom: 0, trailing: button == nil ? 0 : 16)).onTap(button?.interaction)
  }
}

/// One item of a tab bar.
public struct Tab: Sendable {
  /// A Material Icons name.
  public var icon: String
  /// The text under the icon.
  public var title: AttributedText
  /// What a tap on the tab sets off.
  public var interaction: Interaction?

  /// Creates a tab.
  @_disfavoredOverload
  public init(icon: String, title: some TextContent, interaction: Interaction? = nil) {
    self.icon = icon
    self.title = title.attributedText
    self.interaction = interaction
  }

  static func bar(_ tabs: [Tab], selected: Int, metrics: Device.Metrics) -> Box {
    let height: Double = max(metrics.tabBar - metrics.safeArea.bottom, 0)
    let labels: [Label] = tabs.enumerated().map { index, tab in
      let icon: AttributedText = Icon(tab.icon).size(height < 44 ? 18 : 24).accessibilityName("")
      // A low bar has each title beside its icon.
      let text: AttributedText =
        height < 44 ? icon.baselineOffset(-2) + (" " + tab.title).size(12) : icon + Paragraph { tab.title.size(10) }
      return Label(text.weight(.medium).color(index == selected ? .accent : .mutedLabel).alignment(.center))
        .onTap(tab.interaction)
    }
    let insets: Insets = metrics.safeArea
    return Box(labels) { parent in
      for (index, label) in labels.enumerated() {
        label.top == parent.top
        label.height == height
        label.width == parent.width / Double(labels.count)
        label.leading == (index == 0 ? parent.leading : labels[index - 1].trailing)
      }
    }.padding(Insets(top: 0, leading: insets.leading, bottom: 0, trailing: insets.trailing))
      .background(.secondarySystemBackground).named("tabBar")
  }
}
