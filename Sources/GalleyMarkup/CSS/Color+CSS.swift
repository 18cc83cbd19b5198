extension Color {
  /// Creates a colour as CSS writes it: by any of its names, in hex, or by a function such as `hsl()` or `oklch()`.
  ///
  /// - Throws: A `GalleyError` for text that is no colour of CSS, or is `currentcolor`.
  public init(css text: String) throws {
    guard text.utf8.count <= 1_000, let color = CSSValue.parts(of: text)?.only.flatMap(CSSColor.color)?.withOpacity
    else {
      throw GalleyError(
        .invalidValue, "\(String(text.prefix(80)).debugDescription) is not a colour of CSS, such as hsl(35 100% 50%)")
    }
    self = color
  }
}
