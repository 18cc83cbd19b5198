import Foundation
import Galley
import UIKitEnvironment

/// Light or dark.
public enum UIUserInterfaceStyle: Int, Sendable {
  case unspecified, light, dark
}

/// Whether contrast is increased.
public enum UIAccessibilityContrast: Int, Sendable {
  case unspecified = -1
  case normal, high
}

/// The direction of an interface, as a trait.
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
  case unspecified = -1
  case leftToRight, rightToLeft
}

/// The direction of an interface.
public enum UIUserInterfaceLayoutDirection: Int, Sendable {
  case leftToRight, rightToLeft
}

/// A kind of device. The current one is a phone.
public enum UIUserInterfaceIdiom: Int, Sendable {
  case unspecified = -1
  case phone, pad, tv, carPlay
  case mac = 5
  case vision
}

/// How much room there is. The current traits are those of an upright phone.
public enum UIUserInterfaceSizeClass: Int, Sendable {
  case unspecified, compact, regular
}

/// Whether Bold Text is on. It is off in the current traits.
public enum UILegibilityWeight: Int, Sendable {
  case unspecified = -1
  case regular, bold
}

/// Whether content lies over other content, as a sheet does. A cell never does.
public enum UIUserInterfaceLevel: Int, Sendable {
  case unspecified = -1
  case base, elevated
}

/// The settings that fonts, colours and images follow. `current` is those of the variant that is being drawn.
public final class UITraitCollection: UIKitObject, @unchecked Sendable {
  private struct Values: Hashable {
    var style: UIUserInterfaceStyle?
    var category: UIContentSizeCategory?
    var direction: UITraitEnvironmentLayoutDirection?
    var contrast: UIAccessibilityContrast?
    var scale: CGFloat?
    var idiom: UIUserInterfaceIdiom?
    var horizontal, vertical: UIUserInterfaceSizeClass?
    var legibility: UILegibilityWeight?

    func overridden(by other: Values) -> Values {
      Values(
        style: other.style ?? style, category: other.category ?? category, direction: other.direction ?? direction,
        contrast: other.contrast ?? contrast, scale: other.scale ?? scale, idiom: other.idiom ?? idiom,
        horizontal: other.horizontal ?? horizontal, vertical: other.vertical ?? vertical,
        legibility: other.legibility ?? legibility)
    }
  }

  /// The display scale, which is always that of most iPhones, since a cell is laid out before its own scale is known.
  static let phoneScale: CGFloat = 3

  private let values: Values

  private init(_ values: Values) { self.values = values }

  convenience init(_ traits: Traits) {
    self.init(
      Values(
        style: traits.appearance == .dark ? .dark : .light, category: UIContentSizeCategory(traits.contentSize),
        direction: traits.isRightToLeft ? .rightToLeft : .leftToRight,
        contrast: traits.increasesContrast ? .high : .normal, scale: UITraitCollection.phoneScale, idiom: .phone,
        horizontal: .compact, vertical: .regular, legibility: .regular))
  }

  public override convenience init() { self.init(Values()) }

  public convenience init(userInterfaceStyle style: UIUserInterfaceStyle) {
    self.init(Values(style: style == .unspecified ? nil : style))
  }

  public convenience init(preferredContentSizeCategory category: UIContentSizeCategory) {
    self.init(Values(category: category == .unspecified ? nil : category))
  }

  public convenience init(layoutDirection direction: UITraitEnvironmentLayoutDirection) {
    self.init(Values(direction: direction == .unspecified ? nil : direction))
  }

  public convenience init(accessibilityContrast contrast: UIAccessibilityContrast) {
    self.init(Values(contrast: contrast == .unspecified ? nil : contrast))
  }

  public convenience init(displayScale scale: CGFloat) { self.init(Values(scale: scale == 0 ? nil : scale)) }

  public convenience init(userInterfaceIdiom idiom: UIUserInterfaceIdiom) { self.init(Values(idiom: idiom)) }
  public convenience init(horizontalSizeClass size: UIUserInterfaceSizeClass) { self.init(Values(horizontal: size)) }
  public convenience init(verticalSizeClass size: UIUserInterfaceSizeClass) { self.init(Values(vertical: size)) }
  public convenience init(legibilityWeight weight: UILegibilityWeight) { self.init(Values(legibility: weight)) }

  public convenience init(traitsFrom collections: [UITraitCollection]) {
    self.init(collections.reduce(Values()) { $0.overridden(by: $1.values) })
  }

  public static var current: UITraitCollection { UITraitCollection(Environment.current.traits) }

  public var userInterfaceStyle: UIUserInterfaceStyle { values.style ?? .unspecified }
  public var preferredContentSizeCategory: UIContentSizeCategory { values.category ?? .unspecified }
  public var layoutDirection: UITraitEnvironmentLayoutDirection { values.direction ?? .unspecified }
  public var accessibilityContrast: UIAccessibilityContrast { values.contrast ?? .unspecified }
  public var displayScale: CGFloat { values.scale ?? 0 }
  public var userInterfaceIdiom: UIUserInterfaceIdiom { values.idiom ?? .unspecified }
  public var horizontalSizeClass: UIUserInterfaceSizeClass { values.horizontal ?? .unspecified }
  public var verticalSizeClass: UIUserInterfaceSizeClass { values.vertical ?? .unspecified }
  public var legibilityWeight: UILegibilityWeight { values.legibility ?? .unspecified }

  public var userInterfaceLevel: UIUserInterfaceLevel { .base }

  public func containsTraits(in other: UITraitCollection?) -> Bool {
    values.overridden(by: other?.values ?? Values()) == values
  }

  public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
    values.style != other?.values.style || values.contrast != other?.values.contrast
  }

  public func performAsCurrent(_ actions: () -> Void) {
    let environment: Environment = .current
    environment.run(under: applied(to: environment.traits), actions)
  }

  public override func isEqual(_ object: Any?) -> Bool { (object as? UITraitCollection)?.values == values }
  public override var hash: Int { values.hashValue }

  /// `traits` with what this collection specifies.
  func applied(to traits: Traits) -> Traits {
    var traits: Traits = traits
    if let style = values.style { traits.appearance = style == .dark ? .dark : .light }
    if let size = values.category?.size { traits.contentSize = size }
    if let contrast = values.contrast { traits.increasesContrast = contrast == .high }
    if let direction = values.direction, (direction == .rightToLeft) != traits.isRightToLeft {
      traits.direction = direction == .rightToLeft ? .rightToLeft : .leftToRight
    }
    return traits
  }
}
