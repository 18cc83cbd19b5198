import Foundation
import UIKitEnvironment

/// The image and the two texts of a standard row.
public struct UIListContentConfiguration: UIContentConfiguration {
  /// How one of the texts looks.
  public struct TextProperties {
    /// Where the text stands.
    public enum TextAlignment: Sendable {
      case natural, center, justified
    }

    /// The letter case of the text.
    public enum TextTransform: Sendable {
      case none, uppercase, lowercase, capitalized
    }

    public var font: UIFont
    public var color: UIColor
    public var colorTransformer: UIConfigurationColorTransformer?
    public var alignment: TextAlignment = .natural
    public var lineBreakMode: NSLineBreakMode = .byTruncatingTail
    public var numberOfLines: Int = 0
    public var adjustsFontSizeToFitWidth: Bool = false
    public var minimumScaleFactor: CGFloat = 0
    public var adjustsFontForContentSizeCategory: Bool = true
    public var transform: TextTransform = .none

    fileprivate init(_ style: UIFont.TextStyle, _ color: UIColor) {
      font = .preferredFont(forTextStyle: style)
      self.color = color
    }

    @MainActor func show(_ text: String?, or attributed: NSAttributedString?, on label: UILabel) {
      (label.font, label.textColor) = (font, colorTransformer?(color) ?? color)
      (label.lineBreakMode, label.numberOfLines) = (lineBreakMode, numberOfLines)
      (label.adjustsFontSizeToFitWidth, label.minimumScaleFactor) = (adjustsFontSizeToFitWidth, minimumScaleFactor)
      label.textAlignment = alignment == .center ? .center : alignment == .justified ? .justified : .natural
      let cased: String? =
        switch transform {
        case .none: text
        case .uppercase: text?.uppercased(with: .current)
        case .lowercase: text?.lowercased(with: .current)
        case .capitalized: text?.capitalized(with: .current)
        }
      label.attributedText = attributed ?? cased.map { NSAttributedString(string: $0) }
    }
  }

  /// How the image looks.
  public struct ImageProperties {
    /// Stands for the width that the system keeps for a symbol.
    public static let standardDimension: CGFloat = -.greatestFiniteMagnitude

    public var preferredSymbolConfiguration: UIImage.SymbolConfiguration? = .init(textStyle: .body, scale: .large)
    public var tintColor: UIColor?
    public var tintColorTransformer: UIConfigurationColorTransformer?
    public var cornerRadius: CGFloat = 0
    public var maximumSize: CGSize = .zero
    public var reservedLayoutSize: CGSize = .zero
    public var accessibilityIgnoresInvertColors: Bool = false
  }

  public var image: UIImage?
  public var text: String? { didSet { if text != nil { attributedText = nil } } }
  public var secondaryText: String? { didSet { if secondaryText != nil { secondaryAttributedText = nil } } }
  public var attributedText, secondaryAttributedText: NSAttributedString?
  public var imageProperties = ImageProperties()
  public var textProperties = TextProperties(.body, .label)
  public var secondaryTextProperties = TextProperties(.subheadline, .label)
  public var directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16)
  public var prefersSideBySideTextAndSecondaryText: Bool = false
  public var imageToTextPadding: CGFloat = 16
  public var textToSecondaryTextHorizontalPadding: CGFloat = 8
  public var textToSecondaryTextVerticalPadding: CGFloat = 3
  /// The least height of the row.
  var leastHeight: CGFloat = 44

  public static func cell() -> Self { Self() }
  public static func sidebarCell() -> Self { Self() }

  public static func subtitleCell() -> Self {
    var own = Self()
    own.secondaryTextProperties = TextProperties(.caption1, .label)
    return own
  }

  public static func valueCell() -> Self {
    var own = Self()
    own.secondaryTextProperties = TextProperties(.body, .secondaryLabel)
    own.prefersSideBySideTextAndSecondaryText = true
    return own
  }

  public static func plainHeader() -> Self {
    var own: Self = groupedFooter()
    own.textProperties.font = UIFontMetrics(forTextStyle: .subheadline).scaledFont(
      for: .systemFont(ofSize: 15, weight: .semibold))
    return own
  }

  public static func groupedHeader() -> Self {
    var own: Self = groupedFooter()
    own.textProperties.transform = .uppercase
    (own.directionalLayoutMargins.top, own.directionalLayoutMargins.bottom) = (17, 6)
    return own
  }

  public static func plainFooter() -> Self { groupedFooter() }

  public static func groupedFooter() -> Self {
    var own = Self()
    own.textProperties = TextProperties(.footnote, .secondaryLabel)
    own.secondaryTextProperties = own.textProperties
    (own.directionalLayoutMargins.top, own.directionalLayoutMargins.bottom, own.leastHeight) = (8, 6, 0)
    return own
  }

  @MainActor public func makeContentView() -> any UIView & UIContentView { UIListContentView(configuration: self) }
  public func updated(for state: any UIConfigurationState) -> Self { self }
}

/// Shows a `UIListContentConfiguration`.
public final class UIListContentView: UIView, UIContentView {
  public var configuration: any UIContentConfiguration
  private let parts = ListParts()

  public init(configuration: UIListContentConfiguration) {
    self.configuration = configuration
    super.init(frame: .zero)
    preservesSuperviewLayoutMargins = true
  }

  public required init?(coder: NSCoder) { nil }

  private var list: UIListContentConfiguration { configuration as? UIListContentConfiguration ?? .cell() }

  override var standardMargins: NSDirectionalEdgeInsets {
    // Beside an accessory, the cell's own margin is the smaller one.
    var own: NSDirectionalEdgeInsets = list.directionalLayoutMargins
    if own.trailing == 16, let outer = superview as? CellContentView { own.trailing = outer.standardMargins.trailing }
    return own
  }

  override func prepareParts() {
    if !(configuration is UIListContentConfiguration) {
      Environment.current.refuse("UIListContentView.configuration", "give it a UIListContentConfiguration")
    }
    let own: UIListContentConfiguration = list
    own.textProperties.show(own.text, or: own.attributedText, on: parts.label)
    own.secondaryTextProperties.show(own.secondaryText, or: own.secondaryAttributedText, on: parts.secondaryLabel)
    let tint: UIColor = own.imageProperties.tintColor ?? tintColor
    parts.imageView.image = own.image
    parts.imageView.tintColor = own.imageProperties.tintColorTransformer?(tint) ?? tint
    parts.imageView.preferredSymbolConfiguration = own.imageProperties.preferredSymbolConfiguration
    parts.imageView.layer.cornerRadius = own.imageProperties.cornerRadius
    parts.imageView.clipsToBounds = own.imageProperties.cornerRadius > 0
    parts.add(to: self)
  }

  override func places(_ subview: UIView) -> Bool { parts.has(subview) }
  override func partConstraints() -> [NSLayoutConstraint] { parts.constraints(in: self, by: list) }
}
