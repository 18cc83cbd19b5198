import Foundation

/// Where a button's image and its labels stand.
@MainActor struct ButtonArrangement {
  private let button: UIButton
  private let labels: [UILabel]
  private let imageSize: CGSize
  private let insets: UIEdgeInsets
  /// The space between the image and the labels, and that between the labels.
  private let imageGap, labelGap: CGFloat
  private let placement: NSDirectionalRectEdge

  init(of button: UIButton) {
    self.button = button
    labels = [button.titleLabel, button.subtitleLabel].compactMap { $0?.text?.isEmpty == false ? $0 : nil }
    imageSize = button.imageView?.sizeThatFits(.zero) ?? .zero
    placement = button.configuration?.imagePlacement ?? .leading
    imageGap = labels.isEmpty || imageSize == .zero ? 0 : button.configuration?.imagePadding ?? 0
    labelGap = labels.count > 1 ? button.configuration?.titlePadding ?? 0 : 0
    insets = button.configuration?.contentInsets.fixed(isRightToLeft: button.isRightToLeft) ?? button.contentEdgeInsets
  }

  private var isStacked: Bool { placement == .top || placement == .bottom }

  func size(atWidth width: CGFloat?) -> CGSize {
    var own: CGSize = contentSize(around: textSize(inWidth: width))
    // A plain title with no insets gets some room of its own.
    if button.configuration == nil, insets == .zero, imageSize == .zero {
      let line: CGFloat = labels.isEmpty ? button.titleLabel?.font.lineHeight ?? 0 : own.height
      own = CGSize(width: max(own.width.rounded(.up), 30), height: line.rounded(.up) + 12)
    }
    return CGSize(width: own.width + insets.left + insets.right, height: own.height + insets.top + insets.bottom)
  }

  func place(in bounds: CGRect) {
    let room: CGRect = bounds.inset(by: insets)
    let text: CGSize = textSize(inWidth: bounds.width)
    let whole: CGSize = contentSize(around: text)
    let shares: CGPoint = alignmentShares
    let content = CGRect(
      x: room.minX + (room.width - whole.width) * shares.x, y: room.minY + (room.height - whole.height) * shares.y,
      width: whole.width, height: whole.height)
    let isImageFirst: Bool = isStacked ? placement == .top : (placement == .trailing) == button.isRightToLeft
    func frame(of size: CGSize, isFirst: Bool, movedBy own: UIEdgeInsets) -> CGRect {
      let share: CGPoint = isStacked ? CGPoint(x: 0.5, y: isFirst ? 0 : 1) : CGPoint(x: isFirst ? 0 : 1, y: 0.5)
      let shift: UIEdgeInsets = button.configuration == nil ? own : .zero
      return CGRect(
        x: content.minX + (content.width - size.width) * share.x + shift.left * (1 - shares.x) - shift.right * shares.x,
        y: content.minY + (content.height - size.height) * share.y + shift.top * (1 - shares.y) - shift.bottom
          * shares.y,
        width: size.width, height: size.height)
    }
    // An image that is larger than its room is squeezed into it, and one that is told to fill it is stretched.
    var image: CGRect = frame(of: imageSize, isFirst: isImageFirst, movedBy: button.imageEdgeInsets)
    if labels.isEmpty, button.configuration == nil {
      let own: CGRect = room.inset(by: button.imageEdgeInsets)
      if button.contentHorizontalAlignment == .fill || image.width > own.width {
        (image.origin.x, image.size.width) = (own.minX, own.width)
      }
      if button.contentVerticalAlignment == .fill || image.height > own.height {
        (image.origin.y, image.size.height) = (own.minY, own.height)
      }
    }
    button.imageView?.frame = image
    var next: CGRect = frame(of: text, isFirst: !isImageFirst, movedBy: button.titleEdgeInsets)
    for label in labels {
      next.size.height = label.sizeThatFits(CGSize(width: text.width, height: 0)).height
      label.frame = next
      next.origin.y = next.maxY + labelGap
    }
  }

  /// How far across and down its room the content stands.
  private var alignmentShares: CGPoint {
    let across: CGFloat =
      switch button.contentHorizontalAlignment {
      case .center, .fill: 0.5
      case .left: 0
      case .right: 1
      case .leading: button.isRightToLeft ? 1 : 0
      case .trailing: button.isRightToLeft ? 0 : 1
      }
    return CGPoint(x: across, y: [.top: 0, .bottom: 1][button.contentVerticalAlignment] ?? 0.5)
  }

  /// The size of the labels together, in a button of `width`.
  private func textSize(inWidth width: CGFloat?) -> CGSize {
    let room: CGFloat =
      width.map { max($0 - insets.left - insets.right - (isStacked ? 0 : imageSize.width + imageGap), 1) }
      ?? ViewText.unlimited
    let sizes: [CGSize] = labels.map { $0.sizeThatFits(CGSize(width: room, height: 0)) }
    return CGSize(width: min(sizes.map(\.width).max() ?? 0, room), height: sizes.reduce(labelGap) { $0 + $1.height })
  }

  private func contentSize(around text: CGSize) -> CGSize {
    isStacked
      ? CGSize(width: max(text.width, imageSize.width), height: text.height + imageGap + imageSize.height)
      : CGSize(width: text.width + imageGap + imageSize.width, height: max(text.height, imageSize.height))
  }
}
