import Foundation
import Galley

/// What holds the view that is drawn, as a window would. Many views set themselves up only once they have a superview.
final class HostView: UIView {
  override var standardMargins: NSDirectionalEdgeInsets { .zero }

  /// Takes `view` in, and tells all that is inside it what a device would at that moment.
  func show(_ view: UIView) throws {
    addSubview(view)
    let variant: UITraitCollection = .current
    for own in view.descendants {
      own.underOwnTraits {
        if own.traitCollection != variant { own.traitCollectionDidChange(variant) }
        own.didMoveToWindow()
      }
    }
    guard let constraint = constraints.first else { return }
    throw GalleyError.unsupported(constraint.summary, "draw a view that holds \(view.displayName)")
  }
}
