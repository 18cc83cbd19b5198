import Foundation
import Galley
import GalleyViews
import UIKitEnvironment

/// Text of many lines, with room around it.
open class UITextView: UIScrollView {
  private var given = NSAttributedString()

  public let textContainer: NSTextContainer
  open var textContainerInset = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0)
  open var font: UIFont? { didSet { given = given.removing(.font) } }
  open var textColor: UIColor? { didSet { given = given.removing(.foregroundColor) } }
  open var textAlignment: NSTextAlignment = .natural {
    didSet { given = given.restyled { $0.alignment = textAlignment } }
  }
  /// What a link's text takes in the place of its own attributes. By default, that is the tint colour.
  open var linkTextAttributes: [NSAttributedString.Key: Any]! = [.foregroundColor: UIColor.tintColor]
  open var dataDetectorTypes: UIDataDetectorTypes = []
  open var isEditable: Bool = true
  open var isSelectable: Bool = true
  open var adjustsFontForContentSizeCategory: Bool = false
  open weak var delegate: (any UITextViewDelegate)?
  open var keyboardType: UIKeyboardType = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var spellCheckingType: UITextSpellCheckingType = .default

  open var text: String! {
    get { given.string }
    set { given = NSAttributedString(string: newValue ?? "") }
  }

  open var attributedText: NSAttributedString! {
    get { given }
    set { given = NSAttributedString(attributedString: newValue ?? NSAttributedString()) }
  }

  public init(frame: CGRect, textContainer: NSTextContainer?) {
    self.textContainer = textContainer ?? NSTextContainer()
    super.init(frame: frame)
    backgroundColor = .systemBackground
  }

  public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
  public required init?(coder: NSCoder) { nil }

  open override var intrinsicContentSize: CGSize {
    isScrollEnabled ? super.intrinsicContentSize : sizeThatFits(CGSize(width: wrappingWidth ?? 0, height: 0))
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let sides: CGFloat = insets.left + insets.right
    let room: CGFloat = size.width > 0 ? max(size.width - sides, 0) : ViewText.unlimited
    let own: CGSize = inOwnEnvironment { try shown(in: $0).size(atWidth: room) } ?? .zero
    return CGSize(width: own.width + sides, height: own.height + insets.top + insets.bottom)
  }

  override var wraps: Bool { !isScrollEnabled }

  override func content(in environment: Environment) throws -> (content: any ViewContent, frame: CGRect)? {
    guard given.length > 0 else { return nil }
    if !isEditable, dataDetectorTypes.mayMatch(given.string) {
      throw GalleyError.unsupported("dataDetectorTypes", "give the text's links the attribute .link")
    }
    let text: ViewText = try shown(in: environment)
    var frame: CGRect = bounds.inset(by: insets).inset(by: contentInset)
    frame.size.height = try text.size(atWidth: frame.width).height
    return (text.content, frame)
  }

  private var insets: UIEdgeInsets {
    var own: UIEdgeInsets = textContainerInset
    own.left += textContainer.lineFragmentPadding
    own.right += textContainer.lineFragmentPadding
    return own
  }

  private func shown(in environment: Environment) throws -> ViewText {
    let style = NSMutableParagraphStyle()
    (style.alignment, style.lineBreakMode) = (textAlignment, textContainer.lineBreakMode)
    // An empty text view is still one line tall.
    let own: NSAttributedString = (given.length > 0 ? given : NSAttributedString(string: "\u{200B}")).filling([
      .font: font ?? UIFont.systemFont(ofSize: 12), .foregroundColor: textColor ?? UIColor.label,
      .paragraphStyle: style,
    ]).changingRuns { attributes in
      // A label would draw the link in its own way.
      if attributes.removeValue(forKey: .link) != nil { attributes.merge(linkTextAttributes ?? [:]) { $1 } }
    }
    return try ViewText(own, of: self, maxLines: textContainer.maximumNumberOfLines, in: environment)
  }
}
