/// An image on either side of a cell's label. The text wraps beside it.
public struct SideImage: Hashable, Sendable {
  /// The image, its size and its corners. Given both a width and a height, it is cropped to fill them.
  public var picture: Picture
  /// The gap between it and the text.
  public var spacing: Double
  /// How it and the text line up where one is taller.
  public var alignment: VerticalAlignment
  /// What the accessibility label calls it, or nil to leave it out.
  public var accessibilityName: String?
  /// Whether it stands in a top corner of the text, which follows its round corners and goes on beneath it.
  public var floats: Bool = false
  private var isAbsent: Bool = false

  /// What stands for no image, where the type is not optional.
  static let absent: SideImage = {
    var image = SideImage(Picture(Image(width: 1, height: 1, premultiplied: [0, 0, 0, 0])))
    image.isAbsent = true
    return image
  }()

  var unlessAbsent: SideImage? { isAbsent ? nil : self }

  /// This image, floating.
  public var floating: SideImage {
    var image: SideImage = self
    image.floats = true
    return image
  }

  /// Creates an image to stand beside a label.
  public init(
    _ picture: Picture, spacing: Double = 12, alignment: VerticalAlignment = .center, accessibilityName: String? = nil
  ) {
    self.picture = picture
    self.spacing = spacing
    self.alignment = alignment
    self.accessibilityName = accessibilityName
  }
}

/// Another name for `SideImage`, which reads better for an image before the label.
public typealias LeadingImage = SideImage
/// Another name for `SideImage`, which reads better for an image after the label.
public typealias TrailingImage = SideImage
