/// What a cell has beyond its colour and its text, checked. It is an object, so that a cell without any stays small.
package final class CellOrnaments: Sendable {
  /// An image beside the label.
  struct Side {
    private(set) var image: SideImage
    let size: Size

    init(_ given: SideImage, key: String, traits: Traits) throws {
      image = given
      image.picture.image = try given.picture.image.resolved(for: traits, tint: given.picture.tint, key: key + ".tint")
      size = try given.picture.checkedSize()
      try given.spacing.checked(in: Limits.length, key: key + ".spacing")
    }

    /// How far the text's box is from the cell's edge.
    func edge(after inset: Double) -> Double { image.floats ? inset : inset + size.width + image.spacing }

    func item(in frame: Rect) -> Drawing.Item {
      let placed = Drawing.PlacedImage(
        image.picture.image, in: frame, cornerRadius: image.picture.cornerRadius, fillsByCropping: true)
      return .image(placed.playing(.alone, named: image.accessibilityName))
    }
  }

  private let image: Image?
  private let gradient: ResolvedGradient?
  package let cornerRadius: Double
  let leading, trailing: Side?

  var hasFloats: Bool { leading?.image.floats == true || trailing?.image.floats == true }

  /// Checks a cell's backdrop and side images, and returns them together, or nil if it has none of them.
  package static func make(backdrop: Backdrop, leadingImage: SideImage?, trailingImage: SideImage?, traits: Traits)
    throws -> CellOrnaments?
  {
    if case .none = backdrop.image, case .none = backdrop.gradient, backdrop.cornerRadius == 0,
      case .none = leadingImage,
      case .none = trailingImage
    {
      return nil
    }
    return try CellOrnaments(
      backdrop: backdrop, leadingImage: leadingImage, trailingImage: trailingImage, traits: traits)
  }

  @inline(never)
  private init(backdrop: Backdrop, leadingImage: SideImage?, trailingImage: SideImage?, traits: Traits) throws {
    image = try backdrop.image?.resolved(for: traits, key: "backgroundImage")
    gradient = try backdrop.gradient?.resolved(for: traits)
    cornerRadius = try backdrop.cornerRadius.checked(in: Limits.extent, key: "cornerRadius")
    leading = try leadingImage.map { try Side($0, key: "leadingImage", traits: traits) }
    trailing = try trailingImage.map { try Side($0, key: "trailingImage", traits: traits) }
  }

  /// The height of the taller of the images beside the label.
  var imageHeight: Double { max(leading?.size.height ?? 0, trailing?.size.height ?? 0) }

  /// How the text lines up with the taller of the images beside it.
  var alignment: VerticalAlignment {
    (leading?.size.height == imageHeight ? leading : trailing)?.image.alignment ?? .top
  }

  func floats(isRightToLeft: Bool) -> [TextFrame.FloatingImage] {
    [(leading, !isRightToLeft), (trailing, isRightToLeft)].compactMap { side, isOnLeft in
      guard let side, side.image.floats else { return nil }
      return TextFrame.FloatingImage(
        size: side.size, cornerRadius: side.image.picture.cornerRadius, spacing: side.image.spacing, isOnLeft: isOnLeft)
    }
  }

  package func addBackdrop(in frame: Rect, to drawing: inout Drawing) {
    if let image {
      drawing.items.append(.image(Drawing.PlacedImage(image, in: frame, fillsByCropping: true).playing(.backdrop)))
    }
    if let gradient { drawing.items.append(.gradient(Drawing.GradientFill(gradient, in: frame))) }
  }
}
