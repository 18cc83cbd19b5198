import Foundation
import UIKitEnvironment

/// Edges that mirror from right to left.
public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let top = Self(rawValue: 1)
  public static let leading = Self(rawValue: 2)
  public static let bottom = Self(rawValue: 4)
  public static let trailing = Self(rawValue: 8)
  public static let all = Self(rawValue: 15)
}

/// Changes the attributes of a button's title.
public struct UIConfigurationTextAttributesTransformer {
  public let transform: (AttributeContainer) -> AttributeContainer

  public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }

  public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }
}

extension UIButton {
  /// What a button shows, and how.
  public struct Configuration {
    /// How much room a button has around its title.
    public enum Size: Sendable {
      case mini, small, medium, large
    }

    /// How round a button's corners are.
    public enum CornerStyle: Sendable {
      case fixed, dynamic, small, medium, large, capsule
    }

    /// How a title and a subtitle line up.
    public enum TitleAlignment: Sendable {
      case automatic, leading, center, trailing
    }

    private enum Look {
      case plain, tinted, gray, filled
    }

    private let look: Look
    public var attributedTitle, attributedSubtitle: AttributedString?
    public var image: UIImage?
    public var baseForegroundColor, baseBackgroundColor: UIColor?
    public var background: UIBackgroundConfiguration = .clear()
    public var cornerStyle: CornerStyle = .dynamic
    public var imagePlacement: NSDirectionalRectEdge = .leading
    public var imagePadding: CGFloat = 0
    public var titlePadding: CGFloat = 1
    public var titleAlignment: TitleAlignment = .automatic
    public var titleLineBreakMode: NSLineBreakMode = .byWordWrapping
    public var subtitleLineBreakMode: NSLineBreakMode = .byWordWrapping
    public var showsActivityIndicator: Bool = false
    public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
    public var imageColorTransformer: UIConfigurationColorTransformer?
    public var titleTextAttributesTransformer,
      subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
    public var buttonSize: Size = .medium
    private var ownInsets: NSDirectionalEdgeInsets?

    private init(_ look: Look) {
      self.look = look
      background.cornerRadius = 5.95
    }

    public static func plain() -> Configuration { Configuration(.plain) }
    public static func tinted() -> Configuration { Configuration(.tinted) }
    public static func gray() -> Configuration { Configuration(.gray) }
    public static func filled() -> Configuration { Configuration(.filled) }
    public static func borderless() -> Configuration { plain() }
    public static func bordered() -> Configuration { gray() }
    public static func borderedTinted() -> Configuration { tinted() }
    public static func borderedProminent() -> Configuration { filled() }

    public var title: String? {
      get { attributedTitle.map { String($0.characters) } }
      set { attributedTitle = newValue.map { AttributedString($0) } }
    }

    public var subtitle: String? {
      get { attributedSubtitle.map { String($0.characters) } }
      set { attributedSubtitle = newValue.map { AttributedString($0) } }
    }

    public var contentInsets: NSDirectionalEdgeInsets {
      get {
        let (down, across): (CGFloat, CGFloat) =
          buttonSize == .large ? (15, 20) : buttonSize == .medium ? (7, 12) : (5, 10)
        return ownInsets ?? NSDirectionalEdgeInsets(top: down, leading: across, bottom: down, trailing: across)
      }
      set { ownInsets = newValue }
    }

    public mutating func setDefaultContentInsets() { ownInsets = nil }
    public func updated(for button: UIButton) -> Configuration { self }

    var hasOwnBackground: Bool { look == .filled || (background.backgroundColor ?? baseBackgroundColor) != nil }

    func cornerRadius(atHeight height: CGFloat) -> CGFloat {
      switch cornerStyle {
      case .fixed, .dynamic: background.cornerRadius
      case .small: height * 0.125
      case .medium: height * 0.175
      case .large: height * 0.25
      case .capsule: height / 2
      }
    }

    /// Gives a button's parts what this configuration says.
    @MainActor func show(
      on button: UIButton, labels: (title: UILabel, subtitle: UILabel), imageView: UIImageView, plate: UIImageView
    ) {
      if showsActivityIndicator { Environment.current.refuse("showsActivityIndicator") }
      if imagePlacement.rawValue.nonzeroBitCount != 1 { Environment.current.refuse("imagePlacement", "give one edge") }
      let base: UIColor = baseBackgroundColor ?? button.tintColor
      let ink: UIColor =
        button.isEnabled ? baseForegroundColor ?? (look == .filled ? .white : button.tintColor) : .tertiaryLabel
      let fill: UIColor? =
        switch look {
        case .plain: nil
        case _ where !button.isEnabled: .tertiarySystemFill
        case .tinted: base.withAlphaComponent(button.traitCollection.userInterfaceStyle == .dark ? 0.25 : 0.18)
        case .gray: baseBackgroundColor ?? .secondarySystemFill
        case .filled: base
        }
      background.show(on: plate, standardColor: fill)
      let font: UIFont = .preferredFont(forTextStyle: [.mini, .small].contains(buttonSize) ? .subheadline : .body)
      let isStacked: Bool = imagePlacement == .top || imagePlacement == .bottom
      func show(
        _ text: AttributedString?, on label: UILabel, font: UIFont, mode: NSLineBreakMode,
        by transformer: UIConfigurationTextAttributesTransformer?
      ) {
        (label.font, label.textColor, label.lineBreakMode) = (font, ink, mode)
        label.numberOfLines = mode == .byWordWrapping || mode == .byCharWrapping ? 0 : 1
        let trailing: NSTextAlignment = button.isRightToLeft ? .left : .right
        label.textAlignment =
          titleAlignment == .center || (titleAlignment == .automatic && isStacked)
          ? .center : titleAlignment == .trailing ? trailing : .natural
        let standard = AttributeContainer([.font: font, .foregroundColor: ink])
        var own: AttributedString? = text?.mergingAttributes(standard, mergePolicy: .keepCurrent)
        for run in own.map({ Array($0.runs) }) ?? [] {
          own?[run.range].setAttributes(transformer?(run.attributes) ?? run.attributes)
        }
        label.attributedText = own.map { NSAttributedString($0) }
      }
      let title: AttributedString? =
        attributedTitle ?? button.currentAttributedTitle.map { AttributedString($0) }
        ?? button.currentTitle.map { AttributedString($0) }
      show(title, on: labels.title, font: font, mode: titleLineBreakMode, by: titleTextAttributesTransformer)
      show(
        attributedSubtitle, on: labels.subtitle, font: .preferredFont(forTextStyle: .footnote),
        mode: subtitleLineBreakMode,
        by: subtitleTextAttributesTransformer)
      imageView.image = image ?? button.currentImage
      imageView.tintColor = imageColorTransformer?(ink) ?? ink
      imageView.preferredSymbolConfiguration = UIImage.SymbolConfiguration(font: font, scale: .large).applying(
        preferredSymbolConfigurationForImage ?? imageView.preferredSymbolConfiguration)
    }
  }
}
