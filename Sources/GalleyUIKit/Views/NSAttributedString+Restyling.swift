import Foundation

extension NSAttributedString {
  /// A copy in which `change` has been applied to each paragraph style that the text has.
  func restyled(_ change: (NSMutableParagraphStyle) -> Void) -> NSAttributedString {
    changingRuns { attributes in
      guard let style = (attributes[.paragraphStyle] as? NSParagraphStyle)?.mutableCopy() as? NSMutableParagraphStyle
      else { return }
      change(style)
      attributes[.paragraphStyle] = style
    }
  }
}
