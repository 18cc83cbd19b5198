import UIKit

/// Says who wants to be friends.
final class FriendRequestDecorator: CellDecorator {
  private let name: String
  private let otherCount: Int

  init(name: String, otherCount: Int) {
    self.name = name
    self.otherCount = otherCount
  }

  override var attributedTitle: NSAttributedString {
    let sentence: String = .localizedStringWithFormat(
      NSLocalizedString("friends.request", comment: "A name, and how many others"), name, otherCount)
    let text = NSMutableAttributedString(string: sentence + "\n", attributes: [.font: Style.body])
    text.addAttribute(.font, value: Style.name, range: (sentence as NSString).range(of: name))

    let gap = NSMutableParagraphStyle()
    gap.paragraphSpacingBefore = 4
    let action: [NSAttributedString.Key: Any] = [
      .font: Style.name, .foregroundColor: Style.accent, .paragraphStyle: gap,
    ]
    text.append(NSLocalizedString("friends.review", comment: "A button"), action)
    text.append(symbol: "chevron.forward", action)
    return text
  }
}
