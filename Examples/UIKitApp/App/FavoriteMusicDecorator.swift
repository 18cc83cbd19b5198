import UIKit

/// Asks for favourite music, and suggests some genres.
final class FavoriteMusicDecorator: CellDecorator {
  private let genres: [String]

  init(genres: [String]) { self.genres = genres }

  override var backgroundColor: UIColor { .secondarySystemBackground }

  override var attributedTitle: NSAttributedString {
    let radio = NSTextAttachment()
    radio.image = UIImage(named: "radio")?.withTintColor(Style.accent)
    radio.accessibilityLabel = ""
    let side: CGFloat = UIFontMetrics.default.scaledValue(for: 28)
    radio.bounds = CGRect(x: 0, y: 0, width: side, height: side)

    let title: UIFont = UIFontMetrics(forTextStyle: .title3).scaledFont(for: .systemFont(ofSize: 20, weight: .bold))
    let text = NSMutableAttributedString(attachment: radio)
    text.append("\n" + NSLocalizedString("music.title", comment: "A question") + "\n", [.font: title])
    text.append(genres.joined(separator: " · "), [.font: Style.body, .foregroundColor: Style.detail, .kern: 0.2])

    let centered = NSMutableParagraphStyle()
    centered.alignment = .center
    centered.paragraphSpacing = 2
    text.addAttribute(.paragraphStyle, value: centered, range: NSRange(location: 0, length: text.length))
    return text
  }
}
