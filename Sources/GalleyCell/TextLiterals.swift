// Given only `some TextContent`, Swift makes a literal a `String`, and the text in it loses its attributes. These
// overloads are preferred, and make it an `AttributedText`.

extension PlainDecorator {
  /// Creates a decorator of text, such as a literal.
  public init(
    _ title: AttributedText, background: Color = .systemBackground, insets: Insets = .standard,
    fitting: TextFitting = TextFitting(), backdrop: Backdrop = Backdrop(), leadingImage: SideImage? = nil,
    trailingImage: SideImage? = nil
  ) {
    self.init(
      title.opaque, background: background, insets: insets, fitting: fitting, backdrop: backdrop,
      leadingImage: leadingImage, trailingImage: trailingImage)
  }
}

extension Renderer {
  /// Analyses and shapes text, such as a literal, once.
  ///
  /// - Throws: A `GalleyError` for an unknown font, icon or colour, an attribute that is invalid or out of range, text
  ///   over a limit, a missing hyphenation dictionary, or a fault from building the text.
  public func prepare(_ text: AttributedText, traits: Traits = Traits()) throws -> PreparedText {
    try typesetter.prepare(text, traits: traits)
  }
}
