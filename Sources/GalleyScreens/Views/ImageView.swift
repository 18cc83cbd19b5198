/// An image that asks for a point for each pixel, or an image set's own size, and at any other width for the height
/// that keeps its aspect.
public struct ImageView: View {
  /// What happens where the view has another aspect than its image. Without a mode, a stack keeps the view to the
  /// image's aspect, and the image is cropped only where both of the view's lengths are set.
  public enum Mode: Sendable {
    /// The image fills the view, and is cropped evenly.
    case fill
    /// All of the image is shown, in the middle.
    case fit
  }

  /// What layout needs of the view: its image, and the style that modifiers have set.
  public var node: ViewNode
  private var content: ImageContent

  /// Creates a view of a decoded image.
  public init(_ image: Image, mode: Mode? = nil, cornerRadius: Double = 0) {
    self.init(ImageContent(fills: mode.map { $0 == .fill }, cornerRadius: cornerRadius) { _ in image })
  }

  /// Creates a view of an image whose colours are replaced by `tint`.
  public init(_ image: Image, tint: Color, mode: Mode = .fit) {
    self.init(ImageContent(fills: mode == .fill, cornerRadius: 0, tint: tint) { _ in image })
  }

  /// Creates a view of the image that the traits' `imageLoader` gives for `url`.
  public init(url: String, mode: Mode? = nil, cornerRadius: Double = 0) {
    self.init(ImageContent(fills: mode.map { $0 == .fill }, cornerRadius: cornerRadius) { try $0.image(at: url) })
  }

  /// This view with a name for screen readers, or with an empty one if it is decoration.
  public func accessibilityName(_ name: String) -> ImageView {
    var view: ImageView = self
    view.content.accessibilityName = name
    view.node.core.content = view.content
    return view
  }

  private init(_ content: ImageContent) {
    self.content = content
    node = ViewNode(content: content)
    // An image scales before it loses its aspect, and before text wraps.
    node.core.style.resistance = Priority.low.value
  }
}
