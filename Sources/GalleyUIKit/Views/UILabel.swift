import Foundation
import Galley
import GalleyViews
import UIKitEnvironment

/// Text in a view.
open class UILabel: UIView {
  /// The text with the attributes that it was given. The label's own properties fill in what it lacks.
  private var given: NSAttributedString?
  private var ownFont: UIFont = .systemFont(ofSize: UIFont.labelFontSize)
  private var ownColor: UIColor = .label
  /// Where `drawText(in:)` was last told to draw.
  private var textFrame: CGRect?

  open var numberOfLines: Int = 1
  open var preferredMaxLayoutWidth: CGFloat = 0
  open var adjustsFontSizeToFitWidth: Bool = false
  open var minimumScaleFactor: CGFloat = 0
  open var adjustsFontForContentSizeCategory: Bool = false
  open var allowsDefaultTighteningForTruncation: Bool = false
  open var showsExpansionTextWhenTruncated: Bool = false
  open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy = .standard
  open var isEnabled: Bool = true
  open var isHighlighted: Bool = false
  open var highlightedTextColor: UIColor?
  open var shadowColor: UIColor?
  open var shadowOffset = CGSize(width: 0, height: -1)
  open var textAlignment: NSTextAlignment = .natural {
    didSet { given = given?.restyled { $0.alignment = textAlignment } }
  }
  open var lineBreakMode: NSLineBreakMode = .byTruncatingTail {
    didSet { given = given?.restyled { $0.lineBreakMode = lineBreakMode } }
  }

  open var text: String? {
    get { given?.string }
    set { given = newValue.map { NSAttributedString(string: $0) } }
  }

  open var attributedText: NSAttributedString? {
    get { given?.filling(defaults) }
    set { given = newValue.map(NSAttributedString.init(attributedString:)) }
  }

  // As on a device, a property that is set after attributed text applies to all of that text.
  open var font: UIFont! {
    get { ownFont }
    set {
      ownFont = newValue ?? .systemFont(ofSize: UIFont.labelFontSize)
      given = given?.removing(.font)
    }
  }

  open var textColor: UIColor! {
    get { ownColor }
    set {
      ownColor = newValue ?? .label
      given = given?.removing(.foregroundColor)
    }
  }

  open override var intrinsicContentSize: CGSize {
    fittedSize(width: numberOfLines == 1 ? nil : preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrappingWidth)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    fittedSize(width: numberOfLines != 1 && size.width > 0 ? size.width : nil)
  }

  open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
    let size: CGSize? = inOwnEnvironment { try shown(in: $0, maxLines: numberOfLines)?.size(atWidth: bounds.width) }
    return CGRect(origin: bounds.origin, size: size ?? .zero)
  }

  open func drawText(in rect: CGRect) { textFrame = rect }

  override var wraps: Bool { numberOfLines != 1 }

  override func baselines(atWidth width: CGFloat) -> (first: CGFloat, last: CGFloat)? {
    inOwnEnvironment { try shown(in: $0, maxLines: numberOfLines)?.baselines(atWidth: width) }
  }

  override func content(in environment: Environment) throws -> (content: any ViewContent, frame: CGRect)? {
    textFrame = nil
    drawText(in: bounds)
    guard let textFrame, let text = try shown(in: environment, maxLines: numberOfLines) else { return nil }
    // Tightening changes nothing of text that fits.
    if allowsDefaultTighteningForTruncation, try text.isTruncated(in: textFrame.size) {
      throw GalleyError.unsupported("allowsDefaultTighteningForTruncation")
    }
    return (text.content, textFrame)
  }

  private func fittedSize(width: CGFloat?) -> CGSize {
    let room = CGRect(x: 0, y: 0, width: width ?? ViewText.unlimited, height: ViewText.unlimited)
    return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
  }

  private var defaults: [NSAttributedString.Key: Any] {
    let style = NSMutableParagraphStyle()
    (style.alignment, style.lineBreakMode, style.lineBreakStrategy) = (textAlignment, lineBreakMode, lineBreakStrategy)
    var attributes: [NSAttributedString.Key: Any] = [
      .font: font ?? ownFont, .foregroundColor: textColor ?? ownColor, .paragraphStyle: style,
    ]
    if let shadowColor {
      let shadow = NSShadow()
      (shadow.shadowColor, shadow.shadowOffset) = (shadowColor, shadowOffset)
      attributes[.shadow] = shadow
    }
    return attributes
  }

  private func shown(in environment: Environment, maxLines: Int) throws -> ViewText? {
    guard var text = given, text.length > 0 else { return nil }
    var attributes: [NSAttributedString.Key: Any] = defaults
    if let color = !isEnabled ? .tertiaryLabel : isHighlighted ? highlightedTextColor : nil {
      text = text.removing(.foregroundColor)
      attributes[.foregroundColor] = color
    }
    var own = try ViewText(text.filling(attributes), of: self, maxLines: maxLines, in: environment)
    // A factor of 0 lets the text shrink as far as it must.
    if adjustsFontSizeToFitWidth { own.fitting.minimumScale = min(max(minimumScaleFactor, 0.1), 1) }
    return own
  }
}
