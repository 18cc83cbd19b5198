import Galley

// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The constants of Core Text that apps use in descriptors, with the values of Apple's feature registry.
public let kCTFontVariationAttribute: String = "NSCTFontVariationAttribute"
public let kCTFontWeightTrait: String = UIFontDescriptor.TraitKey.weight.rawValue
public let kCTFontOpenTypeFeatureTag: String = "CTFeatureOpenTypeTag"
public let kCTFontOpenTypeFeatureValue: String = "CTFeatureOpenTypeValue"
public let kLigaturesType: Int = 1
public let kCommonLigaturesOnSelector: Int = 2
public let kCommonLigaturesOffSelector: Int = 3
public let kNumberSpacingType: Int = 6
public let kMonospacedNumbersSelector: Int = 0
public let kProportionalNumbersSelector: Int = 1
public let kVerticalPositionType: Int = 10
public let kSuperiorsSelector: Int = 1
public let kInferiorsSelector: Int = 2
public let kOrdinalsSelector: Int = 3
public let kFractionsType: Int = 11
public let kDiagonalFractionsSelector: Int = 2
public let kTypographicExtrasType: Int = 14
public let kSlashedZeroOnSelector: Int = 4
public let kNumberCaseType: Int = 21
public let kLowerCaseNumbersSelector: Int = 0
public let kUpperCaseNumbersSelector: Int = 1
public let kCaseSensitiveLayoutType: Int = 33
public let kCaseSensitiveLayoutOnSelector: Int = 0
public let kStylisticAlternativesType: Int = 35
public let kStylisticAltOneOnSelector: Int = 2
public let kStylisticAltTwoOnSelector: Int = 4
public let kStylisticAltThreeOnSelector: Int = 6
public let kStylisticAltFourOnSelector: Int = 8
public let kStylisticAltFiveOnSelector: Int = 10
public let kStylisticAltSixOnSelector: Int = 12
public let kStylisticAltSevenOnSelector: Int = 14
public let kContextualAlternatesType: Int = 36
public let kContextualAlternatesOnSelector: Int = 0
public let kContextualAlternatesOffSelector: Int = 1
public let kLowerCaseType: Int = 37
public let kLowerCaseSmallCapsSelector: Int = 1
public let kUpperCaseType: Int = 38
public let kUpperCaseSmallCapsSelector: Int = 1

/// Translates Apple's feature types and selectors.
enum FontFeature {
  /// The OpenType tags of features that exclude each other, by Apple's type and then by the selector that chooses each.
  private static let choices: [Int: [Int: String]] = [
    kNumberSpacingType: [0: "tnum", 1: "pnum"], kVerticalPositionType: [1: "sups", 2: "subs", 3: "ordn"],
    kFractionsType: [2: "frac"], kNumberCaseType: [0: "onum", 1: "lnum"], kLowerCaseType: [1: "smcp"],
    kUpperCaseType: [1: "c2sc"],
  ]

  /// The OpenType tags of features that are on or off, by Apple's type and then by the even selector that turns each
  /// on.
  private static let switches: [Int: [Int: String]] = [
    kLigaturesType: [2: "liga", 4: "dlig"], kTypographicExtrasType: [4: "zero"], kCaseSensitiveLayoutType: [0: "case"],
    kContextualAlternatesType: [0: "calt"],
    kStylisticAlternativesType: Dictionary(uniqueKeysWithValues: (1...20).map { (2 * $0, "ss\($0 / 10)\($0 % 10)") }),
  ]

  static func openType(of setting: [UIFontDescriptor.FeatureKey: AttributeValue]) throws -> (tag: String, value: Int) {
    if let tag = setting[UIFontDescriptor.FeatureKey(kCTFontOpenTypeFeatureTag)] {
      return try (
        tag.of(String.self), setting[UIFontDescriptor.FeatureKey(kCTFontOpenTypeFeatureValue)]?.integer() ?? 1
      )
    }
    guard let type = try setting[.type]?.integer(), let selector = try setting[.selector]?.integer() else {
      throw GalleyError(.invalidValue, key: "featureSettings", "a setting needs a type and a selector")
    }
    if let tag = choices[type]?[selector] { return (tag, 1) }
    // An even selector turns its feature on, and the next one turns it off.
    if let tag = switches[type]?[selector & ~1] { return (tag, selector.isMultiple(of: 2) ? 1 : 0) }
    throw GalleyError.unsupported("font feature \(type), selector \(selector)", "give its OpenType tag")
  }
}
