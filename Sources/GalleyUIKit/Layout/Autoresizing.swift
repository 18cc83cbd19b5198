import Foundation

/// What becomes of a frame when its superview changes size.
struct Autoresizing {
  let mask: UIView.AutoresizingMask
  /// The size of the superview, before and after.
  let old, new: CGSize

  func applied(to frame: CGRect) -> CGRect {
    let across: [CGFloat] = resized(
      [frame.minX, frame.width, old.width - frame.maxX], by: new.width - old.width,
      flexible: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin])
    let down: [CGFloat] = resized(
      [frame.minY, frame.height, old.height - frame.maxY], by: new.height - old.height,
      flexible: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin])
    return CGRect(x: across[0], y: down[0], width: across[1], height: down[1])
  }

  /// The flexible parts share the change by their lengths, or equally if they have none.
  private func resized(_ lengths: [CGFloat], by change: CGFloat, flexible parts: [UIView.AutoresizingMask]) -> [CGFloat]
  {
    let total: CGFloat = zip(parts, lengths).reduce(0) { mask.contains($1.0) ? $0 + max($1.1, 0) : $0 }
    let count = CGFloat(parts.count(where: mask.contains))
    return zip(parts, lengths).map {
      mask.contains($0) ? $1 + change * (total > 0 ? max($1, 0) / total : 1 / count) : $1
    }
  }
}
