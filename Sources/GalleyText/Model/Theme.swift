/// A team's own default family, text styles and colours. The built-in decorators follow it too.
public struct Theme: Hashable, Sendable {
  /// The family of text that names no font.
  public var family: String
  /// The family that the font name `monospace` stands for, as in Markdown's code spans.
  public var monospacedFamily: String
  /// Replacements for text styles, given at the default content size. They scale as the styles they replace do.
  public var textStyles: [TextStyle: TextStyle.Metrics]
  /// Colours by name: replacements for semantic ones such as `label` and `blue`, and new ones for `Color("name")`.
  public var colors: [String: Color]
  /// Families by BCP 47 tag, such as `["ur": ["Noto Nastaliq Urdu"]]`. Text in that language takes them before
  /// `family`, and text in any other takes them only for a character that no other font has.
  public var familiesByLanguage: [String: [String]] = [:]

  /// Creates a theme. What it leaves out keeps Galley's default.
  public init(
    family: String = "Inter", monospacedFamily: String = "Noto Sans Mono",
    textStyles: [TextStyle: TextStyle.Metrics] = [:], colors: [String: Color] = [:]
  ) {
    self.family = family
    self.monospacedFamily = monospacedFamily
    self.textStyles = textStyles
    self.colors = colors
  }

  /// Creates a theme that has families of its own for some languages.
  public init(
    family: String = "Inter", monospacedFamily: String = "Noto Sans Mono", familiesByLanguage: [String: [String]],
    textStyles: [TextStyle: TextStyle.Metrics] = [:], colors: [String: Color] = [:]
  ) {
    self.init(family: family, monospacedFamily: monospacedFamily, textStyles: textStyles, colors: colors)
    self.familiesByLanguage = familiesByLanguage
  }

  /// The size, leading and weight of `style` at `contentSize`.
  public func metrics(of style: TextStyle, at contentSize: ContentSize = .default) -> TextStyle.Metrics {
    let standard: TextStyle.Metrics = style.standardMetrics(at: contentSize)
    guard var own = textStyles[style] else { return standard }
    let base: TextStyle.Metrics = style.standardMetrics(at: .default)
    own.size = own.size * standard.size / base.size
    own.leading = own.leading * standard.leading / base.leading
    return own
  }

  func replacement(for color: SystemColor) -> Color? {
    guard !colors.isEmpty else { return nil }
    if let own = colors[color.rawValue] { return own }
    // A team that sets its secondary text colour means the built-in decorators' grey as well.
    if color == .mutedLabel { return replacement(for: .secondaryLabel) }
    return colors.filter { SystemColor(name: $0.key) == color }.min { $0.key < $1.key }?.value
  }
}
