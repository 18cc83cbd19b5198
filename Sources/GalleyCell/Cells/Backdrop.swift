/// What a cell draws over its background colour: an image, then a gradient, all inside rounded corners.
public struct Backdrop: Hashable, Sendable {
  /// An image that fills the cell. It keeps its aspect, and what does not fit is cropped evenly.
  public var image: Image?
  /// A gradient over the whole cell.
  public var gradient: Gradient?
  /// The radius of the cell's corners, outside which it is transparent.
  public var cornerRadius: Double

  /// Creates a backdrop.
  public init(image: Image? = nil, gradient: Gradient? = nil, cornerRadius: Double = 0) {
    self.image = image
    self.gradient = gradient
    self.cornerRadius = cornerRadius
  }
}
