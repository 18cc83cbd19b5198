import UIKit

/// What the app's one cell shows. Each kind of row is a subclass.
class CellDecorator {
  var backgroundColor: UIColor { .systemBackground }
  var attributedTitle: NSAttributedString { NSAttributedString() }
}

enum Style {
  static let accent: UIColor = UIColor(named: "Brand/Accent") ?? .tintColor
  static let detail: UIColor = UIColor { UIColor(white: $0.userInterfaceStyle == .dark ? 0.7 : 0.38, alpha: 1) }
  static let body: UIFont = .preferredFont(forTextStyle: .subheadline)
  static let name: UIFont = UIFont(
    descriptor: body.fontDescriptor.withSymbolicTraits(.traitBold) ?? body.fontDescriptor, size: 0)
}

extension NSMutableAttributedString {
  func append(_ string: String, _ attributes: [NSAttributedString.Key: Any]) {
    append(NSAttributedString(string: string, attributes: attributes))
  }

  /// The text beside a symbol says the same, so it needs no name.
  func append(symbol name: String, _ attributes: [NSAttributedString.Key: Any]) {
    let attachment = NSTextAttachment()
    attachment.image = UIImage(systemName: name)
    attachment.accessibilityLabel = ""
    append(NSAttributedString(attachment: attachment, attributes: attributes))
  }
}
