/// The content of a view that draws itself, such as a chart or a progress ring.
public protocol DrawnContent: Sendable {
  /// The size that the content asks for at `width`, or without a limit for nil.
  ///
  /// - Throws: Whatever stops the content from being measured. Layout passes it on.
  func size(width: Double?, traits: Traits, renderer: Renderer) throws -> Size
  /// Adds the content's items to an empty drawing, which has the size that the view was given and clips them.
  ///
  /// - Throws: Whatever stops the content from being drawn. Layout passes it on.
  func draw(in drawing: inout Drawing, traits: Traits, renderer: Renderer) throws
}

extension ViewNode {
  /// Creates the node of a view that has no views inside it, and draws itself.
  public init(drawing content: some DrawnContent) { self.init(content: Drawn(content: content)) }
}

/// Lets a `DrawnContent` stand as the content of a view.
private struct Drawn: ViewContent {
  let content: any DrawnContent

  var displayName: String { String(describing: type(of: content)) }

  func makeLayout(in context: LayoutContext) -> any ContentLayout { DrawnLayout(self, context: context) }
}

/// Measures and places a view that draws itself, and checks the sizes that it gives.
private final class DrawnLayout: ContentLayout {
  private let drawn: Drawn
  private let context: LayoutContext
  let nature = ContentNature()

  init(_ drawn: Drawn, context: LayoutContext) {
    self.drawn = drawn
    self.context = context
  }

  func widths(in room: HeightRoom) throws -> Widths {
    let natural: Double = try size(width: nil).width
    return Widths(natural: natural, narrowest: min(try size(width: 0).width, natural))
  }

  func height(atWidth width: Double, limit: Double) throws -> Double { try size(width: width).height }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    var own = try Drawing(size: Size(width: frame.width, height: frame.height))
    try drawn.content.draw(in: &own, traits: context.traits, renderer: context.renderer)
    drawing.add(own, at: frame.origin, clippedTo: frame, target: Tap(placement.interaction))
  }

  private func size(width: Double?) throws -> Size {
    let size: Size = try drawn.content.size(width: width, traits: context.traits, renderer: context.renderer)
    try size.width.checked(in: Limits.extent, key: drawn.displayName + ".width")
    try size.height.checked(in: Limits.extent, key: drawn.displayName + ".height")
    return size
  }
}
