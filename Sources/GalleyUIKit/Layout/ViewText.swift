import Foundation
import Galley
import GalleyViews
import UIKitEnvironment

/// The text of a label, a text view or a text field, as one of Galley's labels.
struct ViewText {
  /// A width or a height that stands for no limit.
  static let unlimited: CGFloat = 1e6

  var fitting: TextFitting
  private let text: AttributedText
  private let prepared: PreparedText

  @MainActor init(_ given: NSAttributedString, of view: UIView, maxLines: Int, in environment: Environment) throws {
    let converter = TextConverter(environment, for: .label)
    text = try converter.text(
      of: given.changingRuns { attributes in
        if let color = attributes[.foregroundColor] as? UIColor {
          attributes[.foregroundColor] = view.resolvingTint(color)
        }
      })
    fitting = TextFitting(of: given, maxLines: max(maxLines, 0))
    prepared = try environment.renderer.prepare(text, traits: converter.traits)
  }

  var content: LabelContent {
    LabelContent(name: "UILabel") { [text, fitting] _ in PlainDecorator(label: text, fitting: fitting) }
  }

  /// The room that the text takes, in whole pixels of a phone. As on a device, it is measured before it would shrink.
  func size(atWidth width: CGFloat) throws -> CGSize {
    func onPixels(_ length: Double) -> CGFloat {
      (length * UITraitCollection.phoneScale - 0.01).rounded(.up) / UITraitCollection.phoneScale
    }
    let layout: TextLayout = try layout(atWidth: width)
    // Text that is cut would use any more room.
    let used: Double = layout.isTruncated && width < ViewText.unlimited ? width : layout.lines.map(\.width).max() ?? 0
    return CGSize(width: min(onPixels(used), max(width, 0)), height: onPixels(layout.frame.height))
  }

  /// The first and the last baseline, from the middle of the text.
  func baselines(atWidth width: CGFloat) throws -> (first: CGFloat, last: CGFloat)? {
    let layout: TextLayout = try layout(atWidth: width)
    guard let first = layout.lines.first, let last = layout.lines.last else { return nil }
    return (first.baseline - layout.frame.center.y, last.baseline - layout.frame.center.y)
  }

  func isTruncated(in size: CGSize) throws -> Bool {
    try prepared.layout(width: size.width, height: size.height, fitting: fitting).isTruncated
  }

  private func layout(atWidth width: CGFloat) throws -> TextLayout {
    var unshrunk: TextFitting = fitting
    unshrunk.minimumScale = 1
    return try prepared.layout(width: width < ViewText.unlimited ? max(width, 0) : nil, fitting: unshrunk)
  }
}

extension TextFitting {
  /// How a label fits `title`. It cuts the tail, unless the text has a paragraph style, whose own mode shows no
  /// ellipsis by default.
  init(of title: NSAttributedString?, maxLines: Int) {
    guard let title, title.length > 0,
      let style = title.attribute(.paragraphStyle, at: 0, effectiveRange: nil) as? NSParagraphStyle
    else {
      self.init(maxLines: maxLines)
      return
    }
    let ellipses: [NSLineBreakMode: Truncation] = [
      .byTruncatingHead: .head, .byTruncatingMiddle: .middle, .byTruncatingTail: .tail,
    ]
    self.init(maxLines: maxLines, truncation: ellipses[style.lineBreakMode] ?? .clip)
    clipsAtBreak = style.lineBreakMode == .byWordWrapping
  }
}
