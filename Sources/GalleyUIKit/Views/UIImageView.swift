import Foundation
import Galley
import GalleyViews
import UIKitEnvironment

/// An image in a view.
open class UIImageView: UIView {
  open var image: UIImage?
  open var highlightedImage: UIImage?
  open var isHighlighted: Bool = false
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
  open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false
  /// Whether the system has made the image faint on purpose, so that the audit should not blame the app for it.
  var isOrnament: Bool = false

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { nil }

  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
  }

  public init(image: UIImage?, highlightedImage: UIImage?) {
    self.image = image
    self.highlightedImage = highlightedImage
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
  }

  open override var intrinsicContentSize: CGSize {
    inOwnEnvironment { try recipe?.size(in: $0, fontSize: nil) } ?? super.intrinsicContentSize
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { image == nil ? .zero : intrinsicContentSize }

  open func startAnimating() {}
  open func stopAnimating() {}

  override func content(in environment: Environment) throws -> (content: any ViewContent, frame: CGRect)? {
    guard let recipe else { return nil }
    if adjustsImageSizeForAccessibilityContentSizeCategory,
      traitCollection.preferredContentSizeCategory.isAccessibilityCategory
    {
      throw GalleyError.unsupported("adjustsImageSizeForAccessibilityContentSizeCategory")
    }
    let frame: CGRect = contentMode.frame(of: try recipe.size(in: environment, fontSize: nil), in: bounds)
    guard frame.width > 0, frame.height > 0 else { return nil }
    let picture: Picture = try recipe.picture(of: frame.size, in: environment)
    let tint: Color? = try picture.tint ?? (picture.image.isTemplate ? tintColor.color(in: environment) : nil)
    return (
      StretchedImage(
        image: picture.image, tint: tint, name: accessibilityLabel ?? image?.accessibilityLabel,
        role: isOrnament ? .backdrop : .alone), frame
    )
  }

  /// The image's own configuration wins over the view's.
  private var recipe: ImageRecipe? {
    let shown: UIImage? = isHighlighted ? highlightedImage ?? image : image
    var own: ImageRecipe? = shown?.recipe
    if let preferred = preferredSymbolConfiguration?.applying(own?.configuration) { own?.configuration = preferred }
    // A template takes the view's tint, whatever tint the image was given. A symbol is one unless it says otherwise.
    if own?.mode == .alwaysTemplate || (own?.mode == .automatic && shown?.isSymbolImage == true) { own?.tint = nil }
    return own
  }
}

extension UIView.ContentMode {
  /// Where content of `size` lies in `bounds`.
  fileprivate func frame(of size: CGSize, in bounds: CGRect) -> CGRect {
    guard self != .scaleToFill, self != .redraw, size.width > 0, size.height > 0 else { return bounds }
    let factors: [CGFloat] = [bounds.width / size.width, bounds.height / size.height]
    let factor: CGFloat = (self == .scaleAspectFit ? factors.min() : self == .scaleAspectFill ? factors.max() : 1) ?? 1
    let across: CGFloat =
      [.left, .topLeft, .bottomLeft].contains(self) ? 0 : [.right, .topRight, .bottomRight].contains(self) ? 1 : 0.5
    let down: CGFloat =
      [.top, .topLeft, .topRight].contains(self) ? 0 : [.bottom, .bottomLeft, .bottomRight].contains(self) ? 1 : 0.5
    let (width, height): (CGFloat, CGFloat) = (size.width * factor, size.height * factor)
    return CGRect(x: (bounds.width - width) * across, y: (bounds.height - height) * down, width: width, height: height)
  }
}
