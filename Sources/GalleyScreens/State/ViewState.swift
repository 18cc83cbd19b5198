import GalleyPlatform

/// Content that has to be fetched first.
public enum ViewState<Content: Sendable>: Sendable {
  /// The content has not arrived.
  case loading
  /// The content has arrived.
  case loaded(Content)
  /// The content could not be fetched, with a message for the reader.
  case error(String)

  /// Creates the state that a fetch ends in. An error's message is its `errorDescription`, or else its description.
  public init(_ result: Result<Content, some Error>) {
    switch result {
    case .success(let content): self = .loaded(content)
    case .failure(let error): self = .error((error as? any LocalizedError)?.errorDescription ?? "\(error)")
    }
  }

  /// The content, once it has arrived.
  public var content: Content? { if case .loaded(let content) = self { content } else { nil } }

  /// This state with its content changed by `transform`.
  ///
  /// - Throws: Only what `transform` throws.
  public func map<Other>(_ transform: (Content) throws -> Other) rethrows -> ViewState<Other> {
    switch self {
    case .loading: .loading
    case .loaded(let content): .loaded(try transform(content))
    case .error(let message): .error(message)
    }
  }
}

extension ViewState: Equatable where Content: Equatable {}

/// A view whose model is a `ViewState`. It needs only `contentView`, and shows loading and errors by default.
public protocol DataLoading<Content>: ModelledView where Model == ViewState<Content> {
  /// What is fetched.
  associatedtype Content: Equatable, Sendable

  /// The view of the content.
  func contentView(_ content: Content, traits: Traits) -> any View
  /// The view while the content is being fetched.
  func loadingView(traits: Traits) -> any View
  /// The view of a failure.
  func errorView(_ message: String, traits: Traits) -> any View
}

extension DataLoading {
  /// The loading view, the content or the error.
  public func body(_ model: ViewState<Content>, traits: Traits) -> any View {
    switch model {
    case .loading: loadingView(traits: traits)
    case .loaded(let content): contentView(content, traits: traits)
    case .error(let message): errorView(message, traits: traits)
    }
  }

  /// An hourglass above "Loading…" in the locale's language.
  public func loadingView(traits: Traits) -> any View {
    notice(Icon("hourglass_empty").color(.mutedLabel), BuiltInStrings(traits)("loading").color(.mutedLabel))
  }

  /// A warning sign above the message.
  public func errorView(_ message: String, traits: Traits) -> any View {
    notice(Icon("error_outline").color(.red), message.attributedText)
  }

  private func notice(_ icon: AttributedText, _ message: AttributedText) -> any View {
    let text = AttributedText {
      icon.size(40).accessibilityName("")
      Paragraph(spacingBefore: 8) { message.style(.body).isolated() }
    }
    let label = Label(text.alignment(.center))
    return Box(label) { parent in
      label.center == parent.safeArea.center
      label.leading >= parent.safeArea.leading + 32
      label.top >= parent.safeArea.top + 16
    }
  }
}
