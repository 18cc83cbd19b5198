#if canImport(UIKit)
  import UIKit
#else
  import GalleyUIKit
#endif

/// Reminds of a friend's birthday.
public final class BirthdateDecorator: CellDecorator {
  private let name: String
  private let day: String

  public init(name: String, date: Date, locale: Locale = .current) {
    let formatter = DateFormatter()
    formatter.locale = locale
    formatter.timeZone = .gmt
    formatter.setLocalizedDateFormatFromTemplate("MMMMd")
    self.name = name
    day = formatter.string(from: date)
  }

  public override var backgroundColor: UIColor { UIColor(named: "Brand/Paper") ?? .systemBackground }

  public override var attributedTitle: NSAttributedString {
    let headline: UIFont = .preferredFont(forTextStyle: .headline)
    let text = NSMutableAttributedString()
    text.append(symbol: "birthday.cake", [.font: headline, .foregroundColor: Style.accent])
    text.append(" " + String(localized: "\(name)’s birthday") + "\n", [.font: headline])
    text.append(day, [.font: Style.body, .foregroundColor: Style.detail])
    return text
  }
}
