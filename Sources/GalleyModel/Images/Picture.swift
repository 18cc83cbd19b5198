/// An image at a size: in a line of text, or leading a cell's label.
public struct Picture: TextContent, Hashable {
  /// Where a picture stands in its line.
  public enum Alignment: String, CaseIterable, Sendable {
    /// Its bottom edge is on the baseline.
    case baseline
    /// Its middle is level with the middle of the capitals.
    case center
  }

  /// The pixels. They are stretched to the size.
  public var image: Image
  /// The width in points, or nil to keep the image's aspect.
  public var width: Double?
  /// The height in points, or nil to keep the image's aspect.
  public var height: Double?
  /// The radius of the corners, in points.
  public var cornerRadius: Double
  /// Where it stands in its line.
  public var alignment: Alignment
  /// A colour that replaces the image's own, and keeps its alpha.
  public var tint: Color?
  /// Points by which the picture stands higher than its alignment says. Unlike with a baseline offset, its line keeps
  /// no room where the picture would have stood.
  package var rise: Double = 0
  /// The lengths that markup gives the picture, which replace `width` and `height`. A picture that has them is never
  /// wider than its line.
  package var lengths: Shared<PictureLengths>?
  /// Whether the picture had `lengths`, which have since been turned into a size that fits its line.
  package var isFitted: Bool = false

  /// Creates a picture. With neither side given, it takes a point for each pixel, or an image set's own size.
  public init(
    _ image: Image, width: Double? = nil, height: Double? = nil, cornerRadius: Double = 0,
    alignment: Alignment = .baseline
  ) {
    self.image = image
    self.width = width
    self.height = height
    self.cornerRadius = cornerRadius
    self.alignment = alignment
  }

  /// This picture with a tint.
  public func tinted(_ color: Color) -> Picture {
    var picture: Picture = self
    picture.tint = color
    return picture
  }

  /// One U+FFFC that stands for the picture. A tint becomes the colour of that run.
  public var attributedText: AttributedText {
    let text = AttributedText(object: .picture(self))
    return tint.map { text.color($0) } ?? text
  }

  package func checkedSize() throws -> Size {
    let aspect: Double = Double(image.width) / Double(image.height)
    try cornerRadius.checked(in: Limits.extent, key: "cornerRadius")
    try height?.checked(in: Limits.extent, key: "height")
    let width: Double = try (width ?? height.map { $0 * aspect } ?? image.size.width)
      .checked(in: Limits.extent, key: "width")
    return Size(width: width, height: try (height ?? width / aspect).checked(in: Limits.extent, key: "height"))
  }
}
