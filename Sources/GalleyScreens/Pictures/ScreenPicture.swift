/// A view with one view model, on a device. As a story, it becomes goldens and a catalog page.
public struct ScreenPicture: Renderable {
  private let screen: ChildPicture
  private let options: ScreenOptions
  /// What the back button of a pushed screen sets off, or nil if there is no such button.
  private let back: Interaction?

  /// Creates a picture. `children` gives the views and view models for the view's `ChildView`s.
  public init<Content: ModelledView>(
    _ view: Content, model: Content.Model, children: [String: ChildPicture] = [:],
    options: ScreenOptions = ScreenOptions(), hooks: ScreenHooks<Content> = ScreenHooks()
  ) {
    self.init(
      ChildPicture(content: ViewAndModel(view: view, model: model, hooks: hooks), children: children), options: options,
      back: options.presentation == .push ? { @Sendable in } : nil)
  }

  init(_ screen: ChildPicture, options: ScreenOptions, back: Interaction?) {
    self.screen = screen
    self.options = options
    self.back = back
  }

  /// Waits until the views are ready, runs the hooks, and places everything.
  ///
  /// - Throws: A `GalleyError` for a view or an image that is not ready in time, required constraints that conflict, an
  ///   unknown name, or a value that is out of range or over a limit; or what a view or a hook throws.
  public func layout(traits: Traits = Traits(), renderer: Renderer = .shared) throws -> ViewLayout {
    try layout(width: nil, traits: traits, renderer: renderer)
  }

  /// The screen at its device's size. Only a variant that sets the device can give it another `width`.
  ///
  /// - Throws: A `GalleyError` for a view or an image that is not ready in time, required constraints that conflict, an
  ///   unknown name, or a value that is out of range or over a limit; or what a view or a hook throws.
  public func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try layout(width: traits.device == nil ? nil : width, traits: traits, renderer: renderer).drawing
  }

  private func layout(width: Double?, traits: Traits, renderer: Renderer) throws -> ViewLayout {
    var screen: ChildPicture = screen
    var traits: Traits = traits
    let device: Device = try (traits.device ?? options.device).checked()
    traits.extras[.device] = device
    try screen.prepare(timeout: options.timeout)

    let showsKeyboard: Bool = options.showsKeyboard || screen.showsKeyboard
    var safeArea: Insets = device.metrics.safeArea
    if showsKeyboard { safeArea.bottom = device.metrics.keyboard }
    func arranged() throws -> ViewLayout {
      let context = LayoutContext(traits: traits, renderer: renderer)
      context.children = screen.children
      return try ViewLayout(
        contained(screen.content, metrics: device.metrics, traits: traits).node.core, width: width ?? device.size.width,
        height: traits.extras[.showsWholeContent] == nil ? .fixed(device.size.height) : .atLeast(device.size.height),
        safeArea: safeArea, context: context)
    }
    var layout: ViewLayout = try arranged()
    if try screen.content.appear(in: layout) { layout = try arranged() }
    if showsKeyboard { try layout.drawing.addKeyboard(metrics: device.metrics, traits: traits) }
    if options.showsSafeArea { layout.drawing.tintOutside(device.metrics.safeArea, traits: traits) }
    return layout
  }

  private func contained(_ content: any BoundView, metrics: Device.Metrics, traits: Traits) -> any View {
    var setting = Container.Setting(item: content.navigationItem(traits: traits), metrics: metrics, traits: traits)
    if let back, setting.item.leading == nil { setting.item.leading = .back(traits: traits, interaction: back) }
    let isModal: Bool = options.presentation == .modal
    let view: any View = options.containers.filter { !isModal || $0.isInsideSheets }
      .reduce(Stack.holding(content.body(traits: traits))) { $1.wrap($0, setting) }
    return isModal ? Container.sheet(view) : view
  }
}
