import UIKit

/// Reminds of a friend's birthday.
final class BirthdateDecorator: CellDecorator {
  private let name: String
  private let day: String

  init(name: String, date: Date) {
    let formatter = DateFormatter()
    formatter.timeZone = .gmt
    formatter.setLocalizedDateFormatFromTemplate("MMMMd")
    self.name = name
    day = formatter.string(from: date)
  }

  override var backgroundColor: UIColor { UIColor(named: "Brand/Paper") ?? .systemBackground }

  override var attributedTitle: NSAttributedString {
    let headline: UIFont = .preferredFont(forTextStyle: .headline)
    let text = NSMutableAttributedString()
    text.append(symbol: "birthday.cake", [.font: headline, .foregroundColor: Style.accent])
    text.append(" " + String(localized: "\(name)’s birthday") + "\n", [.font: headline])
    text.append(day, [.font: Style.body, .foregroundColor: Style.detail])
    return text
  }
}
