import ICUShim

/// Light or dark.
public enum Appearance: String, CaseIterable, Sendable {
  case light, dark
}

/// The reader's text size, as in iOS's Dynamic Type.
public enum ContentSize: String, CaseIterable, Sendable {
  case xs, s, m, `default`, xl, xxl, xxxl, ax1, ax2, ax3, ax4, ax5
}

/// The base direction of paragraphs.
public enum Direction: String, CaseIterable, Sendable {
  case leftToRight = "ltr"
  case rightToLeft = "rtl"
  /// Each paragraph follows its first strong character.
  case automatic = "auto"
}

/// Everything outside a model that changes how a cell looks. Galley reads nothing from the process instead.
public struct Traits: Hashable, Sendable {
  /// Chooses the value of semantic colours.
  public var appearance: Appearance
  /// Scales text styles.
  public var contentSize: ContentSize
  /// The direction of paragraphs and insets, or nil for the locale's.
  public var direction: Direction?
  /// A BCP 47 tag: the default language and direction of text.
  public var locale: String?
  /// Whether semantic colours take their increased-contrast values.
  public var increasesContrast: Bool
  /// The default family, text styles and named colours.
  public var theme: Theme
  /// The traits whose types are declared in later modules.
  package var extras: [ExtraTrait: ExtraValue] = [:]

  /// Creates traits. The defaults are light, at the default size, with no locale.
  public init(
    appearance: Appearance = .light, contentSize: ContentSize = .default, direction: Direction? = nil,
    locale: String? = nil, increasesContrast: Bool = false, theme: Theme = Theme()
  ) {
    self.appearance = appearance
    self.contentSize = contentSize
    self.direction = direction
    self.locale = locale
    self.increasesContrast = increasesContrast
    self.theme = theme
  }

  /// The default traits.
  public static let light = Traits()
  /// The default traits in the dark appearance.
  public static let dark = Traits(appearance: .dark)
  /// The default traits, right to left.
  public static let rightToLeft = Traits(direction: .rightToLeft)

  /// `direction` if it is set, else the locale's, else automatic.
  public var resolvedDirection: Direction {
    direction ?? locale.map { galley_locale_is_right_to_left(LanguageTag($0).text) ? .rightToLeft : .leftToRight }
      ?? .automatic
  }
}

package enum ExtraTrait: Sendable {
  case strings, imageLoader, device, showsWholeContent
}

/// A value of any type, compared as that type compares.
package struct ExtraValue: Hashable, Sendable {
  package let base: any Hashable & Sendable

  package init(_ base: some Hashable & Sendable) { self.base = base }

  package static func == (a: ExtraValue, b: ExtraValue) -> Bool { AnyHashable(a.base) == AnyHashable(b.base) }
  package func hash(into hasher: inout Hasher) { hasher.combine(AnyHashable(base)) }
}

/// A class whose objects are equal only to themselves.
package protocol HashedByIdentity: AnyObject, Hashable {}

extension HashedByIdentity {
  package static func == (a: Self, b: Self) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
