import Foundation
import Galley
import UIKitEnvironment

/// One line of text or its placeholder, as it looks while nobody edits it.
open class UITextField: UIControl {
  /// The frame around a field. Galley draws `none` and `roundedRect`.
  public enum BorderStyle: Int, Sendable {
    case none, line, bezel, roundedRect
  }

  /// When a view beside the text shows.
  public enum ViewMode: Int, Sendable {
    case never, whileEditing, unlessEditing, always

    fileprivate var shows: Bool { self == .unlessEditing || self == .always }
  }

  private var given: NSAttributedString?
  private let plate = UIView()
  private let label = UILabel()

  open var font: UIFont? = .systemFont(ofSize: UIFont.labelFontSize) { didSet { given = given?.removing(.font) } }
  open var textColor: UIColor? = .label { didSet { given = given?.removing(.foregroundColor) } }
  open var textAlignment: NSTextAlignment = .natural {
    didSet { given = given?.restyled { $0.alignment = textAlignment } }
  }
  open var attributedPlaceholder: NSAttributedString?
  open var borderStyle: BorderStyle = .none
  open var isSecureTextEntry: Bool = false
  open var clearButtonMode: ViewMode = .never
  open var leftView: UIView? { didSet { oldValue?.removeFromSuperview() } }
  open var rightView: UIView? { didSet { oldValue?.removeFromSuperview() } }
  open var leftViewMode: ViewMode = .never
  open var rightViewMode: ViewMode = .never
  open var adjustsFontForContentSizeCategory: Bool = false
  open var enablesReturnKeyAutomatically: Bool = false
  open weak var delegate: (any UITextFieldDelegate)?
  open var keyboardType: UIKeyboardType = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var spellCheckingType: UITextSpellCheckingType = .default
  open var isEditing: Bool { false }

  open var text: String? {
    get { given?.string ?? "" }
    set { given = newValue.map { NSAttributedString(string: $0) } }
  }

  open var attributedText: NSAttributedString? {
    get { given }
    set { given = newValue.map(NSAttributedString.init(attributedString:)) }
  }

  open var placeholder: String? {
    get { attributedPlaceholder?.string }
    set { attributedPlaceholder = newValue.map { NSAttributedString(string: $0) } }
  }

  open override var intrinsicContentSize: CGSize {
    let own: CGSize = inOwnEnvironment { try shown(in: $0).size(atWidth: ViewText.unlimited) } ?? .zero
    // A device makes a plain field a point and a half taller than its line, and a round one at least 34.
    return CGSize(
      width: own.width + insets.left + insets.right,
      height: borderStyle == .none ? own.height.rounded(.up) + 1 : max(own.height.rounded(.up) + 13, 34))
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
  open func textRect(forBounds bounds: CGRect) -> CGRect { bounds.inset(by: insets) }
  open func editingRect(forBounds bounds: CGRect) -> CGRect { bounds.inset(by: insets) }
  open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

  open override func layoutSubviews() {
    plate.frame = bounds
    label.frame = hasText ? textRect(forBounds: bounds) : placeholderRect(forBounds: bounds)
  }

  override func places(_ subview: UIView) -> Bool { sideViews.contains { $0.view === subview } }

  override func partConstraints() -> [NSLayoutConstraint] {
    sideViews.flatMap { view, isAtLeft in
      view.constraintsAsAccessory(of: self) + [
        isAtLeft ? view.leftAnchor.constraint(equalTo: leftAnchor) : view.rightAnchor.constraint(equalTo: rightAnchor)
      ]
    }
  }

  override func prepareParts() {
    if borderStyle == .line || borderStyle == .bezel {
      Environment.current.refuse("borderStyle", "it draws none and roundedRect")
    }
    if contentVerticalAlignment != .center {
      Environment.current.refuse("contentVerticalAlignment", "it centres the text of a field")
    }
    if clearButtonMode.shows, hasText { Environment.current.refuse("clearButtonMode", "it draws whileEditing") }
    for view in [leftView, rightView] where !sideViews.contains(where: { $0.view === view }) {
      view?.removeFromSuperview()
    }
    for (view, _) in sideViews where view.superview !== self { addSubview(view) }
    for part in [label, plate] where part.superview == nil { insertSubview(part, at: 0) }
    label.attributedText = shownText
    label.semanticContentAttribute = semanticContentAttribute
    plate.isHidden = borderStyle != .roundedRect
    plate.backgroundColor = backgroundColor == nil ? .systemBackground : nil
    (plate.layer.cornerRadius, plate.layer.borderWidth) = (5, 2 / 3)
    plate.layer.borderColor = UIColor.systemGray4.resolvedColor(with: traitCollection).cgColor
    if borderStyle == .roundedRect, layer.cornerRadius == 0 { layer.cornerRadius = plate.layer.cornerRadius }
  }

  override func baselines(atWidth width: CGFloat) -> (first: CGFloat, last: CGFloat)? {
    inOwnEnvironment { try shown(in: $0).baselines(atWidth: ViewText.unlimited) }
  }

  open var hasText: Bool { given?.length ?? 0 > 0 }

  /// The views beside the text. As on a device, the left one is at the leading edge.
  private var sideViews: [(view: UIView, isAtLeft: Bool)] {
    [(leftView, leftViewMode, !isRightToLeft), (rightView, rightViewMode, isRightToLeft)].compactMap {
      view, mode, isAtLeft in
      view.flatMap { mode.shows ? ($0, isAtLeft) : nil }
    }
  }

  private var insets: UIEdgeInsets {
    func side(isLeft: Bool) -> CGFloat {
      (borderStyle == .none ? 0 : 7) + (sideViews.first { $0.isAtLeft == isLeft }?.view.sizeAsAccessory.width ?? 0)
    }
    return UIEdgeInsets(top: 0, left: side(isLeft: true), bottom: 0, right: side(isLeft: false))
  }

  private func shown(in environment: Environment) throws -> ViewText {
    try ViewText(shownText, of: self, maxLines: 1, in: environment)
  }

  private var shownText: NSAttributedString {
    let style = NSMutableParagraphStyle()
    (style.alignment, style.lineBreakMode) = (textAlignment, .byTruncatingTail)
    let dots = NSAttributedString(string: String(repeating: "•", count: given?.string.count ?? 0))
    let own: NSAttributedString? = hasText ? (isSecureTextEntry ? dots : given) : attributedPlaceholder
    let color: UIColor = hasText ? textColor ?? .label : .placeholderText
    return (own.flatMap { $0.length > 0 ? $0 : nil } ?? NSAttributedString(string: "\u{200B}")).filling([
      .font: font ?? UIFont.systemFont(ofSize: UIFont.labelFontSize), .foregroundColor: color, .paragraphStyle: style,
    ])
  }
}
