import Foundation
import UIKitEnvironment

/// A title and an image, which come from a `configuration` or from what was set for each state.
open class UIButton: UIControl {
  /// A kind of button. Galley draws `custom` and `system`.
  public enum ButtonType: Int, Sendable {
    case custom, system, detailDisclosure, infoLight, infoDark, contactAdd
    case close = 7

    public static var roundedRect: ButtonType { .system }
  }

  public typealias ConfigurationUpdateHandler = (UIButton) -> Void

  public private(set) var buttonType: ButtonType = .custom
  public let titleLabel: UILabel? = UILabel()
  public let imageView: UIImageView? = UIImageView()
  public let subtitleLabel: UILabel? = UILabel()
  open var configuration: Configuration?
  open var configurationUpdateHandler: ConfigurationUpdateHandler?
  open var automaticallyUpdatesConfiguration: Bool = true
  open var contentEdgeInsets: UIEdgeInsets = .zero
  open var titleEdgeInsets: UIEdgeInsets = .zero
  open var imageEdgeInsets: UIEdgeInsets = .zero
  open var adjustsImageWhenHighlighted: Bool = true
  open var adjustsImageWhenDisabled: Bool = true
  open var isPointerInteractionEnabled: Bool = false
  open var menu: UIMenu?
  private let plate = UIImageView()
  private var titles: [State: String] = [:]
  private var attributedTitles: [State: NSAttributedString] = [:]
  private var colors: [State: UIColor] = [:]
  private var images: [State: UIImage] = [:]
  private var backgrounds: [State: UIImage] = [:]
  private var symbolConfigurations: [State: UIImage.SymbolConfiguration] = [:]

  public override init(frame: CGRect) {
    super.init(frame: frame)
    titleLabel?.font = .systemFont(ofSize: UIFont.buttonFontSize)
    titleLabel?.lineBreakMode = .byTruncatingMiddle
    for part in [plate, imageView, titleLabel, subtitleLabel].compactMap({ $0 }) { addSubview(part) }
  }

  public required init?(coder: NSCoder) { nil }

  public convenience init(type buttonType: ButtonType, primaryAction: UIAction? = nil) {
    self.init(frame: .zero)
    self.buttonType = buttonType
    if buttonType == .system { titleLabel?.font = .systemFont(ofSize: 15) }
    titles[.normal] = primaryAction?.title
    images[.normal] = primaryAction?.image
  }

  public convenience init(primaryAction: UIAction?) { self.init(type: .system, primaryAction: primaryAction) }

  public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
    self.init(type: .system, primaryAction: primaryAction)
    self.configuration = configuration
  }

  open func setTitle(_ title: String?, for state: State) {
    titles[state] = title
    titleLabel?.text = currentTitle
  }

  open func setImage(_ image: UIImage?, for state: State) {
    images[state] = image
    imageView?.image = currentImage
  }

  open func setAttributedTitle(_ title: NSAttributedString?, for state: State) { attributedTitles[state] = title }
  open func setTitleColor(_ color: UIColor?, for state: State) { colors[state] = color }
  open func setBackgroundImage(_ image: UIImage?, for state: State) { backgrounds[state] = image }

  open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
    symbolConfigurations[state] = configuration
  }

  open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
  open func titleColor(for state: State) -> UIColor? { colors[state] ?? colors[.normal] }
  open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }
  open func attributedTitle(for state: State) -> NSAttributedString? {
    attributedTitles[state] ?? attributedTitles[.normal]
  }
  open var currentTitle: String? { title(for: state) }
  open var currentImage: UIImage? { image(for: state) }
  open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }

  open var currentTitleColor: UIColor {
    guard buttonType == .system else { return titleColor(for: state) ?? .white }
    return colors[state] ?? (isEnabled ? colors[.normal] ?? tintColor : .tertiaryLabel)
  }

  open func setNeedsUpdateConfiguration() {}
  open func updateConfiguration() {}

  open override var forFirstBaselineLayout: UIView { titleLabel ?? self }
  open override var forLastBaselineLayout: UIView { titleLabel ?? self }
  open override var intrinsicContentSize: CGSize {
    updateParts()
    return size(atWidth: wrappingWidth)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    updateParts()
    return self.size(atWidth: wraps && size.width > 0 ? size.width : nil)
  }

  open override func layoutSubviews() {
    plate.frame = bounds.inset(
      by: (configuration?.background.backgroundInsets ?? .zero).fixed(isRightToLeft: isRightToLeft))
    if let configuration { plate.layer.cornerRadius = configuration.cornerRadius(atHeight: plate.frame.height) }
    arrangement.place(in: bounds)
  }

  override var wraps: Bool { configuration != nil }

  override func prepareParts() {
    guard buttonType.rawValue <= ButtonType.system.rawValue else {
      return Environment.current.refuse("UIButton.ButtonType.\(buttonType)", "give a system button its symbol")
    }
    updateConfiguration()
    configurationUpdateHandler?(self)
    refuseUnknownLooks()
    guard let titleLabel, let imageView, let subtitleLabel else { return }
    imageView.preferredSymbolConfiguration = symbolConfigurations[state] ?? symbolConfigurations[.normal]
    if let configuration {
      configuration.show(on: self, labels: (titleLabel, subtitleLabel), imageView: imageView, plate: plate)
      return
    }
    titleLabel.textColor = currentTitleColor
    titleLabel.attributedText = currentAttributedTitle ?? currentTitle.map { NSAttributedString(string: $0) }
    // A system button tints any image that does not ask for its own colours.
    imageView.image = currentImage.map {
      buttonType == .system && $0.renderingMode == .automatic ? $0.withRenderingMode(.alwaysTemplate) : $0
    }
    plate.image = backgrounds[state] ?? backgrounds[.normal]
  }

  /// A button without a configuration is at least as large as its background image.
  private func size(atWidth width: CGFloat?) -> CGSize {
    let own: CGSize = arrangement.size(atWidth: width)
    guard configuration == nil, let least = plate.image?.size else { return own }
    let isEmpty: Bool = currentImage == nil && titleLabel?.text?.isEmpty != false
    return isEmpty ? least : CGSize(width: max(own.width, least.width), height: max(own.height, least.height))
  }

  /// The system dims or tints a button in some states, by amounts that Apple has not published.
  private func refuseUnknownLooks() {
    let isSystem: Bool = configuration != nil || buttonType == .system
    let dimsImage: Bool =
      !isSystem
      && (images[state] == nil && currentImage != nil || backgrounds[state] == nil && backgrounds[.normal] != nil)
    if isHighlighted, isSystem || (dimsImage && adjustsImageWhenHighlighted) {
      Environment.current.refuse("UIButton.isHighlighted")
    }
    if isSelected, isSystem, configuration?.hasOwnBackground != true {
      Environment.current.refuse(
        "UIButton.isSelected", "use a custom button, or a configuration with a background colour")
    }
    if !isEnabled, dimsImage, adjustsImageWhenDisabled {
      Environment.current.refuse("adjustsImageWhenDisabled", "give the button an image for .disabled")
    }
    if contentHorizontalAlignment == .fill,
      (configuration?.title ?? currentTitle ?? currentAttributedTitle?.string) != nil
    {
      Environment.current.refuse("contentHorizontalAlignment", "it fills a button only with an image")
    }
  }

  private var arrangement: ButtonArrangement { ButtonArrangement(of: self) }
}
