/// Turns a model into what one cell shows. It holds a row's design and logic, and knows nothing of drawing.
///
/// Only `attributedTitle(_:)` has no default.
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
  /// For Galley's own adapters, which need the renderer's fonts and can fail: what to show in this one's place.
  func _standIn(for traits: Traits, renderer: Renderer) throws -> DecoratorStandIn?
}

/// What one of Galley's own adapters shows, and under which traits.
public final class DecoratorStandIn: Sendable {
  package let decorator: PlainDecorator
  package let traits: Traits

  package init(_ decorator: PlainDecorator, traits: Traits) {
    self.decorator = decorator
    self.traits = traits
  }
}

extension Decorator {
  /// `systemBackground`.
  public func backgroundColor(_ traits: Traits) -> Color { .systemBackground }
  /// `Insets.standard`.
  public func insets(_ traits: Traits) -> Insets { .standard }
  /// No limits.
  public func fitting(_ traits: Traits) -> TextFitting { TextFitting() }
  /// Nothing, with square corners.
  public func backdrop(_ traits: Traits) -> Backdrop { Backdrop() }
  /// None.
  public func leadingImage(_ traits: Traits) -> SideImage? { nil }
  /// None.
  public func trailingImage(_ traits: Traits) -> SideImage? { nil }
  /// None.
  public func _standIn(for traits: Traits, renderer: Renderer) throws -> DecoratorStandIn? { nil }
}
