import Galley
import GalleyViews

/// Views whose frames are settled. It only draws them, from the back.
struct FramedViews: ViewContent {
  struct Part: Sendable {
    var node: LayoutNode
    /// From the top left corner of what holds it, in either direction.
    var frame: Rect
  }

  var parts: [Part]
  var traits: Traits
  /// The radius of the corners at which the parts are cut off, or nil if they may stand out.
  var clipRadius: Double?

  var displayName: String { "UIView" }

  func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    // The frames are mirrored already, and each paragraph follows its own first letter.
    var own: Traits = traits
    own.direction = .automatic
    let inner = LayoutContext(traits: own, renderer: context.renderer)
    return FramedLayout(
      parts: try parts.map { (try NodeLayout($0.node, in: inner), $0.frame) }, clipRadius: clipRadius)
  }
}

/// An image that takes the shape of its frame.
struct StretchedImage: ViewContent {
  let image: Image
  let tint: Color?
  let name: String?
  let role: Drawing.PlacedImage.Role

  var displayName: String { "UIImageView" }

  func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    ImageLayout(image: try image.resolved(for: context.traits, tint: tint, key: "tintColor"), name: name, role: role)
  }
}

/// Content that is given its frame, and so is never asked for a size.
private protocol PlacedLayout: ContentLayout {}

extension PlacedLayout {
  var nature: ContentNature { ContentNature() }
  func widths(in room: HeightRoom) -> Widths { Widths(natural: 0, narrowest: 0) }
  func height(atWidth width: Double, limit: Double) -> Double { 0 }
}

private final class FramedLayout: PlacedLayout {
  private let parts: [(view: NodeLayout, frame: Rect)]
  private let clipRadius: Double?

  init(parts: [(view: NodeLayout, frame: Rect)], clipRadius: Double?) {
    self.parts = parts
    self.clipRadius = clipRadius
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    func placeParts(on drawing: inout Drawing) throws {
      for (view, own) in parts {
        try view.place(
          in: Rect(x: frame.x + own.x, y: frame.y + own.y, width: max(own.width, 0), height: max(own.height, 0)),
          placement, on: &drawing)
      }
    }
    guard let clipRadius else { return try placeParts(on: &drawing) }
    var inside = Drawing(checkedSize: drawing.size, background: RGBA(packed: 0))
    try placeParts(on: &inside)
    drawing.add(inside, clippedTo: frame, radius: clipRadius)
  }
}

private final class ImageLayout: PlacedLayout {
  private let image: Image
  private let name: String?
  private let role: Drawing.PlacedImage.Role

  init(image: Image, name: String?, role: Drawing.PlacedImage.Role) {
    self.role = role
    self.image = image
    self.name = name
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) {
    drawing.items.append(.image(Drawing.PlacedImage(image, in: frame).playing(role, named: name)))
  }
}
