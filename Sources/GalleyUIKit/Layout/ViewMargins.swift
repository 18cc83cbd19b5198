import Foundation

/// The margins that an app has given a view, and what they come to where the view stands.
@MainActor enum ViewMargins: Equatable {
  case standard
  case fixed(UIEdgeInsets)
  case directional(NSDirectionalEdgeInsets)

  /// The margins of `view`, where each view has the frame that `frame` gives.
  static func insets(of view: UIView, at frame: (UIView) -> CGRect) -> UIEdgeInsets {
    let own: UIEdgeInsets =
      switch view.margins {
      case .standard: view.standardMargins.fixed(isRightToLeft: view.isRightToLeft)
      case .fixed(let insets): insets
      case .directional(let insets): insets.fixed(isRightToLeft: view.isRightToLeft)
      }
    guard view.preservesSuperviewLayoutMargins, let superview = view.superview else { return own }
    let outer: UIEdgeInsets = insets(of: superview, at: frame)
    let (place, room): (CGRect, CGRect) = (frame(view), frame(superview))
    return UIEdgeInsets(
      top: max(own.top, outer.top - place.minY), left: max(own.left, outer.left - place.minX),
      bottom: max(own.bottom, outer.bottom - (room.height - place.maxY)),
      right: max(own.right, outer.right - (room.width - place.maxX)))
  }
}
