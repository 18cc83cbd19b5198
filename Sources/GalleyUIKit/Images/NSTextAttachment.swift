import Foundation
import Galley
import UIKitEnvironment

/// An image in a line of text. `bounds` counts upwards from the baseline.
open class NSTextAttachment: UIKitObject {
  public static let character: Int = 0xFFFC

  open var image: UIImage?
  open var bounds: CGRect = .zero
  open var accessibilityLabel: String?

  public override init() {}

  public convenience init(image: UIImage) {
    self.init()
    self.image = image
  }

  public init(data contentData: Data?, ofType uti: String?) { image = contentData.flatMap(UIImage.init(data:)) }

  /// The attachment's bounds. Galley asks once, before there are lines: with no container, with the line of the run's
  /// font, and for index 0.
  open func attachmentBounds(
    for textContainer: NSTextContainer?, proposedLineFragment lineFrag: CGRect, glyphPosition position: CGPoint,
    characterIndex charIndex: Int
  ) -> CGRect { bounds }

  /// Gives a run in `font` this image.
  func apply(to attributes: inout TextAttributes, font: UIFont, in environment: Environment) throws {
    let line = CGRect(x: 0, y: 0, width: 0, height: font.lineHeight)
    let bounds: CGRect = attachmentBounds(
      for: nil, proposedLineFragment: line, glyphPosition: CGPoint(x: 0, y: font.ascender), characterIndex: 0)
    let hasBounds: Bool = bounds.size != .zero
    if image == nil, let name = environment.missingImage { _ = try environment.assets(for: name).image(named: name) }
    // Apps use bounds without an image as a gap.
    guard let recipe = image?.recipe ?? (hasBounds ? ImageRecipe(source: .empty) : nil) else {
      throw GalleyError(.invalidValue, key: "attachment", "it has no image")
    }
    var picture: Picture = try recipe.picture(
      of: hasBounds ? bounds.size : recipe.size(in: environment, fontSize: font.pointSize), in: environment)
    picture.rise = try Double(hasBounds ? bounds.origin.y : -(recipe.baseline ?? 0)).checked(
      in: Limits.length, key: "attachment.bounds")
    if image?.isSymbolImage == true && !hasBounds && recipe.baseline == nil { picture.alignment = .center }
    attributes.object = .picture(picture)
    attributes.color = picture.tint ?? attributes.color
    attributes.accessibilityName = accessibilityLabel ?? image?.accessibilityLabel
    if case .empty = recipe.source { attributes.accessibilityName = "" }
  }
}

/// The room for the text of a text view. `attachmentBounds` is always given nil for it.
public final class NSTextContainer: UIKitObject {
  public var lineFragmentPadding: CGFloat = 5
  public var maximumNumberOfLines: Int = 0
  public var lineBreakMode: NSLineBreakMode = .byWordWrapping
}
