extension Color {
  /// Primary text.
  public static let label = Color(storage: .system(.label))
  /// Secondary text. At 3.4:1 on white it fails WCAG AA; `mutedLabel` passes.
  public static let secondaryLabel = Color(storage: .system(.secondaryLabel))
  /// Tertiary text.
  public static let tertiaryLabel = Color(storage: .system(.tertiaryLabel))
  /// Quaternary text.
  public static let quaternaryLabel = Color(storage: .system(.quaternaryLabel))
  /// Placeholder text.
  public static let placeholderText = Color(storage: .system(.placeholderText))
  /// Links.
  public static let link = Color(storage: .system(.link))
  /// A translucent separator.
  public static let separator = Color(storage: .system(.separator))
  /// An opaque separator.
  public static let opaqueSeparator = Color(storage: .system(.opaqueSeparator))
  /// iOS's `systemBackground`.
  public static let systemBackground = Color(storage: .system(.systemBackground))
  /// iOS's `secondarySystemBackground`.
  public static let secondarySystemBackground = Color(storage: .system(.secondarySystemBackground))
  /// iOS's `tertiarySystemBackground`.
  public static let tertiarySystemBackground = Color(storage: .system(.tertiarySystemBackground))
  /// iOS's `systemGroupedBackground`.
  public static let systemGroupedBackground = Color(storage: .system(.systemGroupedBackground))
  /// iOS's `secondarySystemGroupedBackground`.
  public static let secondarySystemGroupedBackground = Color(storage: .system(.secondarySystemGroupedBackground))
  /// iOS's `tertiarySystemGroupedBackground`.
  public static let tertiarySystemGroupedBackground = Color(storage: .system(.tertiarySystemGroupedBackground))
  /// iOS's `systemFill`.
  public static let systemFill = Color(storage: .system(.systemFill))
  /// iOS's `secondarySystemFill`.
  public static let secondarySystemFill = Color(storage: .system(.secondarySystemFill))
  /// iOS's `tertiarySystemFill`.
  public static let tertiarySystemFill = Color(storage: .system(.tertiarySystemFill))
  /// iOS's `quaternarySystemFill`.
  public static let quaternarySystemFill = Color(storage: .system(.quaternarySystemFill))
  /// iOS's `systemGray`.
  public static let systemGray = Color(storage: .system(.systemGray))
  /// iOS's `systemGray2`.
  public static let systemGray2 = Color(storage: .system(.systemGray2))
  /// iOS's `systemGray3`.
  public static let systemGray3 = Color(storage: .system(.systemGray3))
  /// iOS's `systemGray4`.
  public static let systemGray4 = Color(storage: .system(.systemGray4))
  /// iOS's `systemGray5`.
  public static let systemGray5 = Color(storage: .system(.systemGray5))
  /// iOS's `systemGray6`.
  public static let systemGray6 = Color(storage: .system(.systemGray6))
  /// iOS's `systemRed`.
  public static let red = Color(storage: .system(.red))
  /// iOS's `systemOrange`.
  public static let orange = Color(storage: .system(.orange))
  /// iOS's `systemYellow`.
  public static let yellow = Color(storage: .system(.yellow))
  /// iOS's `systemGreen`.
  public static let green = Color(storage: .system(.green))
  /// iOS's `systemMint`.
  public static let mint = Color(storage: .system(.mint))
  /// iOS's `systemTeal`.
  public static let teal = Color(storage: .system(.teal))
  /// iOS's `systemCyan`.
  public static let cyan = Color(storage: .system(.cyan))
  /// iOS's `systemBlue`.
  public static let blue = Color(storage: .system(.blue))
  /// iOS's `systemIndigo`.
  public static let indigo = Color(storage: .system(.indigo))
  /// iOS's `systemPurple`.
  public static let purple = Color(storage: .system(.purple))
  /// iOS's `systemPink`.
  public static let pink = Color(storage: .system(.pink))
  /// iOS's `systemBrown`.
  public static let brown = Color(storage: .system(.brown))
  /// Grey text with a contrast of at least 4.5:1 on every system background.
  public static let mutedLabel = Color(storage: .system(.mutedLabel))
  /// The blue of buttons, with a contrast of at least 4.5:1 on the first two levels of system background.
  public static let accent = Color(storage: .system(.accent))
  /// No colour.
  public static let clear = Color(storage: .system(.clear))
  /// Black in every appearance.
  public static let black = Color(storage: .system(.black))
  /// White in every appearance.
  public static let white = Color(storage: .system(.white))
}
