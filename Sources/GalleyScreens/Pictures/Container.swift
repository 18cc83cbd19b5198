/// A view around a screen.
public struct Container: Sendable {
  /// What a container is built from.
  struct Setting {
    var item: NavigationItem
    var metrics: Device.Metrics
    var traits: Traits
  }

  /// Whether the container is also around a modal screen.
  let isInsideSheets: Bool
  let wrap: @Sendable (any View, Setting) -> any View

  /// A bar at the top, with the view's `navigationItem`.
  public static let navigationBar = Container(isInsideSheets: true) { content, setting in
    let bar: Box = setting.item.bar(height: setting.metrics.navigationBar)
    let line: Box = Box.line
    return Box(content, bar, line) { parent in
      [bar, line, content].flatMap { Container.spanning($0, parent) }
      bar.top == parent.top
      bar.bottom == parent.safeArea.top + setting.metrics.navigationBar
      line.bottom == bar.bottom
      content.top == bar.bottom
      content.bottom == parent.bottom
    }
  }

  /// A bar at the bottom, with an icon and a title for each tab.
  public static func tabBar(selected: Int = 0, @ArrayBuilder<Tab> tabs: @escaping @Sendable (Traits) -> [Tab])
    -> Container
  {
    Container(isInsideSheets: false) { content, setting in
      let bar: Box = Tab.bar(
        tabs(setting.traits), selected: setting.item.selectedTab ?? selected, metrics: setting.metrics)
      let line: Box = Box.line
      return Box(content, bar, line) { parent in
        [bar, line, content].flatMap { spanning($0, parent) }
        content.top == parent.top
        content.bottom == bar.top
        line.top == bar.top
        bar.height == setting.metrics.tabBar
        bar.bottom == parent.bottom
      }
    }
  }

  /// A view of your own, which holds the screen's content somewhere.
  public static func custom(_ wrap: @escaping @Sendable (_ content: any View, Traits) -> any View) -> Container {
    Container(isInsideSheets: false) { Stack.holding(wrap($0, $1.traits)) }
  }

  /// A card over a dark page.
  static func sheet(_ content: any View) -> any View {
    let card = Box(content) { content.edges == $0.edges }.background(.systemBackground, cornerRadius: 10)
    // The card's lower corners are square.
    let foot = Box().frame(height: 10).background(.systemBackground)
    return Box(foot, card) { parent in
      [foot, card].flatMap { spanning($0, parent) }
      card.top == parent.safeArea.top + 10
      card.bottom == parent.bottom
      foot.bottom == parent.bottom
    }.background(Color(light: .systemGray, dark: .systemGray4))
  }

  private static func spanning(_ view: any View, _ parent: ParentGuide) -> [Constraint] {
    [view.leading == parent.leading, view.trailing == parent.trailing]
  }
}

extension Box {
  fileprivate static var line: Box { Box().frame(height: 0.5).background(.separator) }
}
