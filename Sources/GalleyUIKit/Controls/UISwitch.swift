import Foundation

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
