import Foundation

/// A view that has a state. Its targets and actions are never called.
open class UIControl: UIView {
  /// Whether a control is pressed, disabled or selected.
  public struct State: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let normal: Self = []
    public static let highlighted = Self(rawValue: 1)
    public static let disabled = Self(rawValue: 2)
    public static let selected = Self(rawValue: 4)
    public static let focused = Self(rawValue: 8)
  }

  /// What may happen to a control.
  public struct Event: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let touchDown = Self(rawValue: 1 << 0)
    public static let touchDragEnter = Self(rawValue: 1 << 4)
    public static let touchDragExit = Self(rawValue: 1 << 5)
    public static let touchUpInside = Self(rawValue: 1 << 6)
    public static let touchUpOutside = Self(rawValue: 1 << 7)
    public static let touchCancel = Self(rawValue: 1 << 8)
    public static let valueChanged = Self(rawValue: 1 << 12)
    public static let primaryActionTriggered = Self(rawValue: 1 << 13)
    public static let menuActionTriggered = Self(rawValue: 1 << 14)
    public static let editingDidBegin = Self(rawValue: 1 << 16)
    public static let editingChanged = Self(rawValue: 1 << 17)
    public static let editingDidEnd = Self(rawValue: 1 << 18)
    public static let editingDidEndOnExit = Self(rawValue: 1 << 19)
    public static let allEvents = Self(rawValue: 0xFFFF_FFFF)
  }

  /// Where a control's content stands across it.
  public enum ContentHorizontalAlignment: Int, Sendable {
    case center, left, right, fill, leading, trailing
  }

  /// Where a control's content stands down it.
  public enum ContentVerticalAlignment: Int, Sendable {
    case center, top, bottom, fill
  }

  open var isEnabled: Bool = true
  open var isSelected: Bool = false
  open var isHighlighted: Bool = false
  open var showsMenuAsPrimaryAction: Bool = false
  open var contentHorizontalAlignment: ContentHorizontalAlignment = .center
  open var contentVerticalAlignment: ContentVerticalAlignment = .center

  open var state: State {
    [isHighlighted ? .highlighted : .normal, isEnabled ? .normal : .disabled, isSelected ? .selected : .normal]
  }

  open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {}
  open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {}
  open func addAction(_ action: UIAction, for controlEvents: Event) {}
  open func sendActions(for controlEvents: Event) {}
}

/// A switch, as iOS 18 and earlier draw it.
open class UISwitch: UIControl {
  private static let size = CGSize(width: 51, height: 31)

  open var isOn: Bool = false
  open var onTintColor: UIColor?
  open var thumbTintColor: UIColor?
  private let track = UIView(frame: CGRect(origin: .zero, size: UISwitch.size))
  private let thumb = UIView()

  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: frame.origin, size: UISwitch.size))
    hugging = [.horizontal: .defaultHigh, .vertical: .defaultHigh]
    addSubview(track)
    track.addSubview(thumb)
  }

  public required init?(coder: NSCoder) { nil }

  open override var intrinsicContentSize: CGSize { UISwitch.size }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { UISwitch.size }
  open func setOn(_ on: Bool, animated: Bool) { isOn = on }

  override func prepareParts() {
    track.backgroundColor = isOn ? onTintColor ?? .systemGreen : .secondarySystemFill
    track.layer.cornerRadius = UISwitch.size.height / 2
    track.alpha = isEnabled ? 1 : 0.5
    thumb.frame = CGRect(x: isOn != isRightToLeft ? 22 : 2, y: 2, width: 27, height: 27)
    thumb.backgroundColor = thumbTintColor ?? .white
    (thumb.layer.cornerRadius, thumb.layer.shadowOpacity, thumb.layer.shadowRadius) = (13.5, 0.15, 2)
    thumb.layer.shadowOffset = CGSize(width: 0, height: 2)
  }
}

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
