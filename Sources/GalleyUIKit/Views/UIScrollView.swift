import Foundation
import UIKitEnvironment

/// A view whose content may be longer than it is. Galley shows it as it is before anyone scrolls.
open class UIScrollView: UIView {
  open var isScrollEnabled: Bool = true
  open var contentInset: UIEdgeInsets = .zero
  open var bounces: Bool = true
  open var alwaysBounceVertical: Bool = false
  open var showsVerticalScrollIndicator: Bool = true
  open var showsHorizontalScrollIndicator: Bool = true
  open var scrollsToTop: Bool = true

  public override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
  }

  public required init?(coder: NSCoder) { nil }

  override func prepareParts() {
    // Constraints to a scroll view's edges would be those of its content, whether it scrolls or not.
    if subviews.contains(where: { !$0.hasOwnFrame }), isScrollEnabled || !(self is UITextView) {
      Environment.current.refuse("UIScrollView", "draw the view that is inside it")
    }
    if contentInset != .zero, !subviews.isEmpty { Environment.current.refuse("contentInset", "move the subviews") }
  }
}
