import ICUShim

/// Light or dark.
public enum Appearance: String, CaseIterable, Sendable {
  /// Dark text on a light background.
  case light
  /// Light text on a dark background.
  case dark
}

/// The reader's text size, as in iOS's Dynamic Type.
public enum ContentSize: String, CaseIterable, Sendable {
  /// Body text of 14 points.
  case xs
  /// Body text of 15 points.
  case s
  /// Body text of 16 points.
  case m
  /// Body text of 17 points, which iOS calls Large.
  case `default`
  /// Body text of 19 points.
  case xl
  /// Body text of 21 points.
  case xxl
  /// Body text of 23 points.
  case xxxl
  /// Body text of 28 points, an accessibility size.
  case ax1
  /// Body text of 33 points, an accessibility size.
  case ax2
  /// Body text of 40 points, an accessibility size.
  case ax3
  /// Body text of 47 points, an accessibility size.
  case ax4
  /// Body text of 53 points, an accessibility size.
  case ax5
}

/// The base direction of paragraphs.
public enum Direction: String, CaseIterable, Sendable, BitwiseCopyable {
  /// As in English.
  case leftToRight = "ltr"
  /// As in Arabic and Hebrew.
  case rightToLeft = "rtl"
  /// Each paragraph follows its first strong character.
  case automatic = "auto"
}

/// Whose widths and line heights text takes.
///
/// Under the metrics of iOS, text that names no font is tracked by 0 em at 11 pt, -0.039 at 20 and -0.057 from 58, and
/// by 0.0155 more for each 300 of weight above regular. Arabic is narrowed by 4%, and by 6.5% in bold. An accent that
/// Inter neither composes nor anchors moves by the tracking.
public enum TextMetrics: String, CaseIterable, Sendable {
  /// Each font's own.
  case font
  /// A `UILabel`'s, as nearly as Galley can. Text that names no font takes the room of the iOS system font.
  case iOS = "ios"
}

/// Everything outside a model that changes how a cell looks. Galley takes none of it from the process's environment.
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
  /// Whose widths and line heights text takes.
  public var metrics: TextMetrics = .font
  /// The traits that higher targets declare.
  package var extras = TraitValues()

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
  /// The default traits, with the metrics of iOS.
  public static let iOS: Traits = {
    var traits = Traits()
    traits.metrics = .iOS
    return traits
  }()

  /// `direction` if it is set, else the locale's, else automatic.
  public var resolvedDirection: Direction {
    direction ?? locale.map { galley_locale_is_right_to_left(LanguageTag($0).text) ? .rightToLeft : .leftToRight }
      ?? .automatic
  }

  /// These traits without `extras`, which only higher targets read.
  package var forText: Traits {
    var traits: Traits = self
    if !extras.isEmpty { traits.extras = TraitValues() }
    return traits
  }
}
