/// An image that keeps its aspect.
package struct ImageContent: ViewContent {
  /// Whether the image fills the view and is cropped, or shows whole in the middle. With nil it fills the view, which
  /// a stack keeps to the image's aspect unless both of its lengths are set.
  package var fills: Bool?
  package var cornerRadius: Double
  package var tint: Color?
  package var accessibilityName: String?
  package var image: @Sendable (Traits) throws -> Image

  package init(
    fills: Bool?, cornerRadius: Double, tint: Color? = nil, image: @escaping @Sendable (Traits) throws -> Image
  ) {
    self.fills = fills
    self.cornerRadius = cornerRadius
    self.tint = tint
    self.image = image
  }

  package var displayName: String { "ImageView" }

  package func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    try cornerRadius.checked(in: Limits.extent, key: "ImageView.cornerRadius")
    return ImageLayout(
      image: try image(context.traits).resolved(for: context.traits, tint: tint, key: "ImageView.tint"), content: self)
  }
}

/// Sizes an image by its aspect, and fits or crops it to its frame.
private final class ImageLayout: ContentLayout {
  private let image: Image
  private let content: ImageContent

  init(image: Image, content: ImageContent) {
    self.image = image
    self.content = content
  }

  var nature: ContentNature {
    var nature = ContentNature()
    nature.aspect = ratio
    nature.showsWhole = content.fills == nil
    return nature
  }

  private var ratio: Double { Double(image.width) / Double(image.height) }

  func widths(in room: HeightRoom) -> Widths { Widths(natural: image.size.width, narrowest: 0) }
  func height(atWidth width: Double, limit: Double) -> Double { width / ratio }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) {
    guard !frame.isEmpty else { return }
    let width: Double = min(frame.width, frame.height * ratio)
    let fitted: Rect = frame.outset(x: (width - frame.width) / 2, y: (width / ratio - frame.height) / 2)
    drawing.items.append(
      .image(
        Drawing.PlacedImage(
          image, in: content.fills == false ? fitted : frame, cornerRadius: content.cornerRadius, fillsByCropping: true
        ).playing(.alone, named: content.accessibilityName)))
  }
}
