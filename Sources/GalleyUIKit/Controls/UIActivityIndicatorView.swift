import Foundation

/// A spinner, which is drawn as a ring of its size.
open class UIActivityIndicatorView: UIView {
  /// A spinner's size.
  public enum Style: Int, Sendable {
    case medium = 100
    case large
  }

  open var style: Style
  open var color: UIColor! = .secondaryLabel
  open var hidesWhenStopped: Bool = true { didSet { isHidden = hidesWhenStopped && !isAnimating } }
  public private(set) var isAnimating: Bool = false
  private let ring = UIView()

  public init(style: Style) {
    self.style = style
    super.init(frame: .zero)
    frame.size = intrinsicContentSize
    hugging = [.horizontal: .defaultHigh, .vertical: .defaultHigh]
    isHidden = true
    addSubview(ring)
  }

  public override convenience init(frame: CGRect) {
    self.init(style: .medium)
    self.frame = frame
  }

  public required init(coder: NSCoder) {
    style = .medium
    super.init(frame: .zero)
  }

  open override var intrinsicContentSize: CGSize {
    style == .large ? CGSize(width: 37, height: 37) : CGSize(width: 20, height: 20)
  }

  open func startAnimating() { (isAnimating, isHidden) = (true, false) }
  open func stopAnimating() { (isAnimating, isHidden) = (false, hidesWhenStopped) }

  open override func layoutSubviews() {
    let side: CGFloat = intrinsicContentSize.width
    ring.frame = CGRect(x: (bounds.width - side) / 2, y: (bounds.height - side) / 2, width: side, height: side)
    (ring.layer.cornerRadius, ring.layer.borderWidth) = (side / 2, side / 8)
    ring.layer.borderColor = color?.resolvedColor(with: traitCollection).cgColor
  }
}
