import Foundation
import Galley
import UIKitEnvironment

/// What a font or a descriptor asks for. Its size may wait for the content size, so that a font can be kept in a
/// constant.
struct FontDescription: Hashable, Sendable {
  enum Size: Hashable, Sendable {
    case points(CGFloat)
    case preferred(UIFont.TextStyle)
    case scaled(CGFloat, like: UIFont.TextStyle, most: CGFloat)

    func points(under traits: Traits) -> CGFloat {
      switch self {
      case .points(let points): points
      case .preferred(let style): style.size(under: traits)
      case .scaled(let points, let style, let most):
        min(style.scale(under: traits) == 1 ? points : (points * style.scale(under: traits)).rounded(), most)
      }
    }

    /// This size fixed at the content size of `collection`, if that has one.
    func pinned(to collection: UITraitCollection?) -> Size {
      guard let collection, collection.preferredContentSizeCategory.size != nil else { return self }
      return .points(points(under: collection.applied(to: Environment.current.traits)))
    }
  }

  var size: Size
  /// A family or PostScript name, or nil for the system font.
  var name: String?
  var fallbacks: [String] = []
  var design: UIFontDescriptor.SystemDesign = .default
  /// The weight from 1 to 1000, or nil for that of the name or the style.
  var weight: Double?
  var isItalic: Bool?
  /// The text style, which gives the weight and the leading between lines.
  var style: UIFont.TextStyle?
  var features: [String: Int] = [:]
  var variations: [String: Double] = [:]
  /// The error for what the description asks for and Galley cannot honour.
  var fault: GalleyError?

  /// The weight that the bold trait gives: 700 for a named font or one of the larger titles, and otherwise 600.
  var boldWeight: Double {
    name != nil || [.largeTitle, .title1, .title2, .extraLargeTitle, .extraLargeTitle2].contains(style) ? 700 : 600
  }

  func overridden(by other: FontDescription) -> FontDescription {
    FontDescription(
      size: other.size == .points(0) ? size : other.size, name: other.name ?? name,
      fallbacks: other.fallbacks + fallbacks,
      design: other.design == .default ? design : other.design, weight: other.weight ?? weight,
      isItalic: other.isItalic ?? isItalic,
      style: other.style ?? style, features: features.merging(other.features) { $1 },
      variations: variations.merging(other.variations) { $1 },
      fault: other.fault ?? fault)
  }

  func attributes(in environment: Environment) throws -> TextAttributes {
    if let fault { throw fault }
    let traits: Traits = environment.traits
    let points = Double(size.points(under: traits))
    var attributes = TextAttributes()
    attributes.font = try family(substitutes: traits.fontSubstitutes)
    if let font = attributes.font, font != "monospace" { try environment.checkFont(named: font) }
    attributes.weight = (weight ?? style?.extraWeight).map { FontWeight($0) }
    attributes.isItalic = isItalic
    attributes.size = points
    if name == nil, let style = try style?.checked() {
      // Beside a text style, a size is that at the default content size.
      let now: Double = traits.theme.metrics(of: style, at: traits.contentSize).size
      attributes.textStyle = style
      attributes.size = points == now ? nil : points * traits.theme.metrics(of: style).size / now
    }
    if !fallbacks.isEmpty { attributes.fallbackFonts = fallbacks.map { traits.fontSubstitutes[$0] ?? $0 } }
    if !features.isEmpty { attributes.features = features }
    if !variations.isEmpty { attributes.variations = variations }
    return attributes
  }

  private func family(substitutes: [String: String]) throws -> String? {
    if let name { return substitutes[name] ?? name }
    switch design {
    case .default: return nil
    case .serif: return substitutes["serif"] ?? "Noto Serif"
    case .monospaced: return substitutes["monospaced"] ?? "monospace"
    default:
      guard let family = substitutes["rounded"] else {
        throw GalleyError.unsupported("SystemDesign.rounded", "name a font for \"rounded\" in Traits.fontSubstitutes")
      }
      return family
    }
  }

  /// The face that the description comes to in the current environment, or nil where that is an error.
  var face: FontInstance? {
    let environment: Environment = .current
    var description: FontDescription = self
    // A descriptor may have no size yet, and the face does not depend on it.
    if size == .points(0) { description.size = .points(UIFont.labelFontSize) }
    return environment.attempt {
      try environment.renderer.typesetter.primaryFont(
        for: description.attributes(in: environment), traits: environment.traits)
    }
  }
}

extension Environment {
  fileprivate func checkFont(named name: String) throws {
    do { try renderer.fonts.check(name) } catch let error as GalleyError where error.kind == .unknownName {
      throw GalleyError(
        error.kind, key: error.key,
        error.message + (error.message.hasSuffix("?") ? "" : ".")
          + " Add it to the renderer, or name another in Traits.fontSubstitutes.")
    }
  }
}
