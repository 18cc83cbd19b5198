/// A view with everything in its place. Positions are points from its top left corner.
public struct ViewLayout: Sendable {
  /// What to draw.
  public internal(set) var drawing: Drawing

  /// With `isLeastHeight`, it grows beyond `height` until nothing in it scrolls.
  init(
    _ node: ViewNode, width: Double?, height: Double?, isLeastHeight: Bool = false, safeArea: Insets,
    context: LayoutContext
  ) throws {
    let background: RGBA = try Color.systemBackground.resolved(for: context.traits)
    let safe: Insets = try safeArea.checked(key: "safeArea")
    try height?.checked(in: Limits.extent, key: "height")
    context.showsWholeContent = isLeastHeight || (height ?? node.style.height) == nil
    let root = try NodeLayout(node, in: context)
    repeat {
      (context.pass, context.needsAnotherPass) = (context.pass + 1, false)
      var size = Size(
        width: try (width ?? root.widths().natural).checked(in: Limits.extent, key: "width"), height: height ?? 0)
      if height == nil || isLeastHeight { size.height = max(size.height, try root.measure(width: size.width).height) }
      drawing = Drawing(size: size, background: background)
      try root.place(in: drawing.bounds, Placement(safeArea: safe, of: drawing.bounds, in: context), on: &drawing)
    } while context.needsAnotherPass && context.pass < LayoutContext.mostPasses
  }

  /// The size of the whole.
  public var size: Size { drawing.size }

  /// The text that is in view, label by label and row by row, as a screen reader would say it.
  public var visibleText: [String] { labelsInView.map(\.label) }

  var labelsInView: [(label: String, frame: Rect)] {
    drawing.texts.compactMap { text in
      // An icon without a name may leave the space or the newline beside it.
      let label = String(text.layout.accessibilityLabel.drop(while: \.isWhitespace))
      let frame: Rect = text.visibleFrame.intersection(drawing.bounds)
      return label.isEmpty || frame.isEmpty ? nil : (label, frame)
    }
  }

  /// The frame of one of the views, or nil if it is not there.
  public func frame(of view: some View) -> Rect? {
    drawing.regions.first { $0.identifier == view.node.identifier }?.frame
  }

  /// The frame of the first view with this name, or nil if there is none.
  public func frame(named name: String) -> Rect? { drawing.regions.first { $0.name == name }?.frame }

  /// Whether `view` is the frontmost view at `point`.
  public func hits(_ view: some View, at point: Point) -> Bool {
    drawing.region(at: point)?.identifier == view.node.identifier
  }

  /// The name of the frontmost named view at `point`.
  public func name(at point: Point) -> String? {
    var named: Drawing = drawing
    named.regions.removeAll { $0.name == nil }
    return named.region(at: point)?.name
  }

  /// Sets off the interaction of the frontmost view at `point`, or of the nearest view around it that has one.
  /// Returns false if there is none.
  @discardableResult
  public func tap(at point: Point) async throws -> Bool { try await drawing.tap(at: point) }
}
