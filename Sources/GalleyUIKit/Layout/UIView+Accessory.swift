import Foundation

// An accessory is a view that a cell or a text field puts beside its content.
extension UIView {
  /// An accessory keeps the size of its frame, if it has one.
  var sizeAsAccessory: CGSize {
    translatesAutoresizingMaskIntoConstraints && frame.size != .zero ? frame.size : systemLayoutSizeFitting(.zero)
  }

  /// The constraints that give an accessory its size, half way down `holder`.
  func constraintsAsAccessory(of holder: UIView) -> [NSLayoutConstraint] {
    let size: CGSize = sizeAsAccessory
    return [
      widthAnchor.constraint(equalToConstant: size.width), heightAnchor.constraint(equalToConstant: size.height),
      centerYAnchor.constraint(equalTo: holder.centerYAnchor),
    ]
  }
}
