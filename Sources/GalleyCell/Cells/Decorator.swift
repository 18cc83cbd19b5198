/// Turns a model into what one cell shows. It holds a row's design and logic, and knows nothing of drawing.
///
/// Only `attributedTitle(_:)` has no default.
///
/// A decorator that can fail implements `prepare(traits:in:)`. There it either throws, or makes a `PlainDecorator` and
/// returns what that prepares in the same `CellContext`.
public protocol Decorator: Sendable {
  /// The cell's background, `systemBackground` by default.
  func backgroundColor(_ traits: Traits) -> Color
  /// The text of the cell's one label.
  func attributedTitle(_ traits: Traits) -> AttributedText
  /// The space around the label, `Insets.standard` by default.
  func insets(_ traits: Traits) -> Insets
  /// Line limits, truncation, shrinking and exclusions. By default all of the text is shown.
  func fitting(_ traits: Traits) -> TextFitting
  /// What lies between the background colour and the text, and the rounding of the cell's corners.
  func backdrop(_ traits: Traits) -> Backdrop
  /// An image beside the label, such as an avatar.
  func leadingImage(_ traits: Traits) -> SideImage?
  /// An image on the label's other side, such as a thumbnail or a chevron.
  func trailingImage(_ traits: Traits) -> SideImage?
  /// The leading image of a decorator that always has one.
  @_disfavoredOverload func leadingImage(_ traits: Traits) -> SideImage
  /// The trailing image of a decorator that always has one.
  @_disfavoredOverload func trailingImage(_ traits: Traits) -> SideImage
  /// Asks the decorator for each of its values, and shapes the text.
  ///
  /// Implement this only in a decorator that can fail, or that needs the renderer's fonts to make its text. Make a
  /// `PlainDecorator`, and return what that prepares.
  ///
  /// - Throws: A `GalleyError` that names a value which is unknown or out of range.
  func prepare(traits: Traits, in context: CellContext) throws -> PreparedCell
}

extension Decorator {
  /// The default background, which is `systemBackground`.
  public func backgroundColor(_ traits: Traits) -> Color { .systemBackground }
  /// The default insets, which are `Insets.standard`.
  public func insets(_ traits: Traits) -> Insets { .standard }
  /// The default fitting, which shows all of the text.
  public func fitting(_ traits: Traits) -> TextFitting { TextFitting() }
  /// The default backdrop, which draws nothing and has square corners.
  public func backdrop(_ traits: Traits) -> Backdrop { Backdrop() }
  /// By default a cell has no leading image, unless the decorator gives one that is not optional.
  public func leadingImage(_ traits: Traits) -> SideImage? { (leadingImage(traits) as SideImage).unlessAbsent }
  /// By default a cell has no trailing image, unless the decorator gives one that is not optional.
  public func trailingImage(_ traits: Traits) -> SideImage? { (trailingImage(traits) as SideImage).unlessAbsent }
  // Swift does not take a method that returns `SideImage` for one that returns `SideImage?`, and says nothing of that.
  /// By default this is an image that stands for none.
  @_disfavoredOverload public func leadingImage(_ traits: Traits) -> SideImage { .absent }
  /// By default this is an image that stands for none.
  @_disfavoredOverload public func trailingImage(_ traits: Traits) -> SideImage { .absent }

  /// Checks what the decorator gives under `traits`, and shapes its text.
  ///
  /// - Throws: A `GalleyError` that names a value which is unknown or out of range.
  public func prepare(traits: Traits, in context: CellContext) throws -> PreparedCell {
    try context.height?.checked(in: Limits.extent, key: "height")
    let insets: Insets = try insets(traits).checked(key: "insets")
    let background: RGBA = try backgroundColor(traits).resolved(for: traits, key: "background")
    let ornaments: CellOrnaments? = try CellOrnaments.make(
      backdrop: backdrop(traits), leadingImage: leadingImage(traits), trailingImage: trailingImage(traits),
      traits: traits)
    let fitting: TextFitting = fitting(traits)
    let title: AttributedText = attributedTitle(traits)
    if title.byteCount > CellContext.longText {
      try context.checkHeight(of: title, insets: insets, fitting: fitting, traits: traits)
    }
    let text: PreparedText = try context.renderer.typesetter.prepare(title, traits: traits)
    // A fault in the token is an error at every width, not only where the text is cut.
    if fitting.hasExtras, let token = fitting.token {
      _ = try context.renderer.typesetter.prepare(token, traits: traits)
    }
    return PreparedCell(
      text: text, fitting: fitting, background: background, ornaments: ornaments, insets: insets, height: context.height
    )
  }
}
