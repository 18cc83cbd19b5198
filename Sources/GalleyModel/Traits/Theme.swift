/// A team's own default family, text styles and colours. The built-in decorators follow it too.
public struct Theme: Hashable, Sendable {
  private struct Values: Hashable, Sendable {
    static var standardFamily: String { "Inter" }

    var family: String = standardFamily
    var monospacedFamily: String = "Noto Sans Mono"
    var textStyles: [TextStyle: TextStyle.Metrics] = [:]
    var colors: [String: Color] = [:]
    var familiesByLanguage: [String: [String]] = [:]
  }

  private final class Storage: Hashable, Sendable {
    let values: Values

    init(_ values: Values) { self.values = values }

    static func == (a: Storage, b: Storage) -> Bool { a.values == b.values }
    func hash(into hasher: inout Hasher) { hasher.combine(values) }
  }

  /// The theme's values, or nil for the default theme. Traits are copied often, and the box makes their theme one word.
  private var storage: Storage?

  private var values: Values {
    get { storage?.values ?? Values() }
    set { storage = newValue == Values() ? nil : Storage(newValue) }
  }

  /// Whether `other` is a copy of this theme, which is quicker to tell than whether the two are equal.
  package func isIdentical(to other: Theme) -> Bool { storage === other.storage }

  package var hasLanguages: Bool { storage?.values.familiesByLanguage.isEmpty == false }

  /// The family of text that names no font.
  public var family: String {
    get { storage?.values.family ?? Values.standardFamily }
    set { values.family = newValue }
  }
  /// The family that the font name `monospace` stands for, as in Markdown's code spans.
  public var monospacedFamily: String {
    get { values.monospacedFamily }
    set { values.monospacedFamily = newValue }
  }
  /// Replacements for text styles, given at the default content size. They scale as the styles they replace do.
  public var textStyles: [TextStyle: TextStyle.Metrics] {
    get { values.textStyles }
    set { values.textStyles = newValue }
  }
  /// Colours by name: replacements for semantic ones such as `label` and `blue`, and new ones for `Color("name")`.
  public var colors: [String: Color] {
    get { values.colors }
    set { values.colors = newValue }
  }
  /// Families by BCP 47 tag, such as `["ur": ["Noto Nastaliq Urdu"]]`. Text in that language takes them before
  /// `family`, and text in any other takes them only for a character that no other font has.
  public var familiesByLanguage: [String: [String]] {
    get { values.familiesByLanguage }
    set { values.familiesByLanguage = newValue }
  }

  /// Creates a theme. What it leaves out keeps Galley's default.
  public init(
    family: String = "Inter", monospacedFamily: String = "Noto Sans Mono", familiesByLanguage: [String: [String]] = [:],
    textStyles: [TextStyle: TextStyle.Metrics] = [:], colors: [String: Color] = [:]
  ) {
    values = Values(
      family: family, monospacedFamily: monospacedFamily, textStyles: textStyles, colors: colors,
      familiesByLanguage: familiesByLanguage)
  }

  /// The size, leading and weight of `style` at `contentSize`.
  public func metrics(of style: TextStyle, at contentSize: ContentSize = .default) -> TextStyle.Metrics {
    let standard: TextStyle.Metrics = style.standardMetrics(at: contentSize)
    guard var own = storage?.values.textStyles[style] else { return standard }
    let base: TextStyle.Metrics = style.standardMetrics(at: .default)
    own.size = own.size * standard.size / base.size
    own.leading = own.leading * standard.leading / base.leading
    return own
  }

  var hasColors: Bool { storage?.values.colors.isEmpty == false }

  func replacement(for color: SystemColor) -> Color? {
    guard hasColors else { return nil }
    if let own = colors[color.rawValue] { return own }
    if let own = colors.filter({ SystemColor(name: $0.key) == color }).min(by: { $0.key < $1.key }) { return own.value }
    // The built-in decorators use `mutedLabel` for secondary text, so a theme's `secondaryLabel` replaces that too. The
    // exception is a `secondaryLabel` that is itself made from `mutedLabel`, which would be a circle.
    guard color == .mutedLabel, let secondary = replacement(for: .secondaryLabel) else { return nil }
    return secondary.isMade(from: .mutedLabel) ? nil : secondary
  }
}

extension Theme {
  /// The family that a font's name stands for. CSS's `monospace`, `serif` and `sans-serif` name none of their own.
  package func family(for name: String) -> String {
    switch name.utf8.count {
    case 5 where name == "serif": BundledFamily.serif.rawValue
    case 9 where name == "monospace": monospacedFamily
    case 10 where name == "sans-serif": BundledFamily.inter.rawValue
    default: name
    }
  }
}
