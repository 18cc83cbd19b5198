/// A view with everything in its place. Positions are points from its top left corner.
public struct ViewLayout: Sendable {
  /// What to draw.
  public internal(set) var drawing: Drawing

  /// How tall a layout is.
  enum Height {
    case fixed(Double)
    /// As tall as the view asks with nothing in it scrolling, and stretched to at least this.
    case atLeast(Double)
    /// A table's row: as tall as the view asks, and at least `least`. The background is clear, and only the view's own
    /// background is stretched.
    case row(least: Double)
  }

  init(_ node: LayoutNode, width: Double?, height: Height, safeArea: Insets, context: LayoutContext) throws {
    drawing = try withDeepStack {
      try ViewLayout.drawing(of: node, width: width, height: height, safeArea: safeArea, context: context)
    }
  }

  private static func drawing(
    of view: LayoutNode, width: Double?, height: Height, safeArea: Insets, context: LayoutContext
  ) throws -> Drawing {
    let node: LayoutNode = view.standingAlone
    var drawing: Drawing
    let safe: Insets = try safeArea.checked(key: "safeArea")
    if case .fixed = height {} else { context.showsWholeContent = node.style.height.length == .auto }
    let root = try NodeLayout(node, in: context)
    let box = ViewBox(root)
    repeat {
      context.pass = context.pass + 1
      context.needsAnotherPass = false
      var size = Size(width: try (width ?? box.widths().natural).checked(in: Limits.extent, key: "width"), height: 0)
      var background: Color = .systemBackground
      var slack: Double = 0
      switch height {
      case .fixed(let given): size.height = try given.checked(in: Limits.extent, key: "height")
      case .atLeast(let least):
        size.height = try max(least.checked(in: Limits.extent, key: "height"), box.height(atWidth: size.width))
      case .row(let least):
        let own: Double = try box.height(atWidth: size.width)
        size.height = max(least, own.roundedUpToWhole)
        background = .clear
        slack = size.height - own
      }
      drawing = Drawing(checkedSize: size, background: try background.resolved(for: context.traits))
      var placement = Placement(safeArea: safe, of: drawing.bounds, in: context)
      placement.isHeightDefinite = if case .fixed = height { true } else { box.hasDefiniteHeight }
      try root.place(in: drawing.bounds, slack: slack, placement, on: &drawing)
    } while context.needsAnotherPass && context.pass < LayoutContext.mostPasses
    drawing.findLostText(in: context)
    return drawing
  }

  /// The size of the whole.
  public var size: Size { drawing.size }

  /// The text that is in view, one string for each label or table's row, as a screen reader would say it.
  public var visibleText: [String] { labelsInView.map(\.label) }

  /// The text of each label in view, with a point at which a tap reaches it, if there is one.
  var labelsInView: [(label: String, point: Point?)] {
    drawing.texts.compactMap { text in
      // An icon without a name may leave the space or the newline beside it.
      let label = String(text.layout.accessibilityLabel.drop(while: \.isWhitespace))
      let shown: [Point] = text.samplePoints.filter {
        drawing.bounds.contains($0) && drawing.hitMap.region(covering: text, at: $0, isOpaqueOnly: true) == nil
      }
      guard !label.isEmpty, !shown.isEmpty else { return nil }
      return (label, shown.first { drawing.hitMap.region(covering: text, at: $0, isOpaqueOnly: false) == nil })
    }
  }

  /// The frame of one of the views, or nil if it is not there.
  public func frame(of view: some View) -> Rect? {
    drawing.hitMap.regions.first { $0.identifier == view.node.core.identifier }?.frame
  }

  /// The frame of the first view with this name, or nil if there is none.
  public func frame(named name: String) -> Rect? { drawing.hitMap.regions.first { $0.name == name }?.frame }

  /// Whether `view` is the frontmost view at `point`.
  public func hits(_ view: some View, at point: Point) -> Bool {
    drawing.region(at: point)?.identifier == view.node.core.identifier
  }

  /// The name of the frontmost named view at `point`.
  public func name(at point: Point) -> String? { drawing.region(at: point) { $0.name != nil }?.name }

  /// Sets off the interaction of the frontmost view at `point`, or of the nearest view around it that has one.
  /// Returns false if there is none.
  ///
  /// - Throws: Only what the interaction throws.
  @discardableResult
  public func tap(at point: Point) async throws -> Bool { try await Tap.run(at: point, in: drawing) }
}
