import Foundation
import Galley
import UIKitEnvironment

/// Applies a descriptor's attributes. The first that cannot be honoured becomes the description's fault.
struct DescriptorReader {
  private typealias Name = UIFontDescriptor.AttributeName

  /// The order in which attributes are read. Later ones refine earlier ones.
  private static let order: [Name] = [
    .whole, .textStyle, .family, .name, .face, .size, .traits, .featureSettings, .variation, .cascadeList,
  ]

  private(set) var wanted: FontDescription

  mutating func read(_ attributes: [UIFontDescriptor.AttributeName: Any]) {
    do {
      if let other = attributes.keys.filter({ !Self.order.contains($0) }).map(\.rawValue).min() {
        throw GalleyError.unsupported(other)
      }
      for name in Self.order {
        if let value = attributes[name] { try read(AttributeValue(value, key: name.rawValue), as: name) }
      }
    } catch {
      wanted.fault = wanted.fault ?? error as? GalleyError
    }
  }

  private mutating func read(_ value: AttributeValue, as name: Name) throws {
    switch name {
    case .textStyle:
      let style: UIFont.TextStyle =
        try value.value as? UIFont.TextStyle ?? UIFont.TextStyle(rawValue: value.of(String.self))
      if style != wanted.style { wanted.size = .preferred(style) }
      wanted.style = style
    case .family, .name: wanted.setName(try value.of(String.self))
    case .face: wanted.setFace(try value.of(String.self))
    case .size:
      // The size that `fontAttributes` gave goes on following the content size.
      let points = CGFloat(try value.number())
      if points != wanted.size.points(under: Environment.current.traits) { wanted.size = .points(points) }
    case .traits: try read(traits: value.dictionary(keyedBy: UIFontDescriptor.TraitKey.self))
    case .featureSettings:
      for setting in try value.elements() {
        let (tag, setting): (String, Int) = try FontFeature.openType(
          of: setting.dictionary(keyedBy: UIFontDescriptor.FeatureKey.self))
        wanted.features[tag] = setting
      }
    case .variation:
      for (axis, setting) in try value.of([AnyHashable: Any].self) {
        let number = UInt32(exactly: try AttributeValue(axis.base, key: value.key).number()) ?? 0
        let tag = String(decoding: [24, 16, 8, 0].map { UInt8(number >> $0 & 255) }, as: UTF8.self)
        wanted.variations[tag] = try AttributeValue(setting, key: value.key).number()
      }
    case .cascadeList:
      wanted.fallbacks = try value.elements().compactMap { try $0.of(UIFontDescriptor.self).wanted.name }
    default: break
    }
  }

  private mutating func read(traits: [UIFontDescriptor.TraitKey: AttributeValue]) throws {
    if let symbolic = traits[.symbolic] {
      try read(
        symbolic.value as? UIFontDescriptor.SymbolicTraits
          ?? UIFontDescriptor.SymbolicTraits(rawValue: UInt32(exactly: symbolic.number()) ?? 0))
    }
    if let weight = traits[.weight] {
      wanted.weight = try (weight.value as? UIFont.Weight ?? UIFont.Weight(weight.number())).openType
    }
    if let slant = traits[.slant] { wanted.isItalic = try slant.number() > 0 }
    if let width = traits[.width], try width.value as? UIFont.Width ?? UIFont.Width(width.number()) != .standard {
      throw GalleyError.otherWidth
    }
  }

  /// Replaces the description's symbolic traits. A weight changes only where it is on the wrong side of bold.
  private mutating func read(_ traits: UIFontDescriptor.SymbolicTraits) throws {
    if !traits.isDisjoint(with: [.traitCondensed, .traitExpanded]) { throw GalleyError.otherWidth }
    if traits.contains(.traitVertical) { throw GalleyError.unsupported("traitVertical") }
    if !traits.isDisjoint(with: [.traitTightLeading, .traitLooseLeading]) {
      throw GalleyError.unsupported("traitTightLeading and traitLooseLeading", "set the paragraph's lineSpacing")
    }
    wanted.isItalic = traits.contains(.traitItalic)
    if traits.contains(.traitMonoSpace) && wanted.name == nil { wanted.design = .monospaced }
    // Outside a cell a named font may not be known yet, and the system's needs no looking up.
    var probe: FontDescription = wanted
    probe.design = .default
    let isBold: Bool = probe.face.map { $0.variant.weight >= 600 } ?? !traits.contains(.traitBold)
    if isBold != traits.contains(.traitBold) { wanted.weight = isBold ? 400 : wanted.boldWeight }
  }
}
