/// A decorator made of values, for a cell that needs no type of its own.
public struct PlainDecorator: Decorator, Hashable {
  private let title: AttributedText
  private let background: Color
  private let insets: Insets
  private let fitting: TextFitting
  private let backdrop: Backdrop
  private let leadingImage: SideImage?
  private var trailingImage: SideImage?

  /// Creates a decorator that gives these values under any traits.
  @_disfavoredOverload
  public init(
    _ title: some TextContent, background: Color = .systemBackground, insets: Insets = .standard,
    fitting: TextFitting = TextFitting(), backdrop: Backdrop = Backdrop(), leadingImage: SideImage? = nil,
    trailingImage: SideImage? = nil
  ) {
    self.title = title.attributedText
    self.background = background
    self.insets = insets
    self.fitting = fitting
    self.backdrop = backdrop
    self.leadingImage = leadingImage
    self.trailingImage = trailingImage
  }

  /// The background that it was given.
  public func backgroundColor(_ traits: Traits) -> Color { background }
  /// The title that it was given.
  public func attributedTitle(_ traits: Traits) -> AttributedText { title }
  /// The insets that it was given.
  public func insets(_ traits: Traits) -> Insets { insets }
  /// The fitting that it was given.
  public func fitting(_ traits: Traits) -> TextFitting { fitting }
  /// The backdrop that it was given.
  public func backdrop(_ traits: Traits) -> Backdrop { backdrop }
  /// The leading image that it was given.
  public func leadingImage(_ traits: Traits) -> SideImage? { leadingImage }
  /// The trailing image that it was given.
  public func trailingImage(_ traits: Traits) -> SideImage? { trailingImage }

  /// This decorator with a trailing image.
  public func with(trailingImage: SideImage?) -> PlainDecorator {
    var decorator: PlainDecorator = self
    decorator.trailingImage = trailingImage
    return decorator
  }
}
