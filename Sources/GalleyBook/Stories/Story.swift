/// A named piece of code that makes a cell in one interesting state.
///
/// From this one declaration come its goldens, its page in the catalog, and its audit.
public struct Story: Sendable {
  /// How a story is shown and checked.
  package struct Options: Sendable {
    var notes: String = ""
    /// The width in points, or nil to fit the content.
    package var width: Double? = 375
    var scale: Double = 2
    /// The story's own variants, or nil for the book's.
    var variants: [Variant]?
    package var waivedRules: Set<AuditRule> = []
    /// The only appearance that the story is audited in, or nil for both.
    package var auditedAppearance: Appearance?
  }

  /// Where a story's code can be read.
  package enum Source: Sendable {
    case swift(file: String, line: Int)
    case json(String)
  }

  /// The name, which is part of the names of its goldens.
  public let name: String
  package private(set) var options = Options()
  package let source: Source
  /// Makes the request from the inputs and the book's traits.
  private let make: @Sendable (StoryInputs, Options, Traits) throws -> RenderRequest

  /// Creates a story of a cell. `inputs` declares the values that the live catalog lets a reader change.
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @Sendable (_ inputs: StoryInputs) throws -> some Renderable
  ) {
    self.name = name
    source = .swift(file: file, line: line)
    make = { RenderRequest(try content($0), width: $1.width, scale: $1.scale, traits: $2) }
  }

  /// Creates a story of a cell.
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @Sendable () throws -> some Renderable
  ) {
    self.init(name, file: file, line: line) { _ in try content() }
  }

  /// Creates a story whose kind of content is known only when it runs, as with `any View`.
  @_disfavoredOverload
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @Sendable (_ inputs: StoryInputs) throws -> any Renderable
  ) {
    self.name = name
    source = .swift(file: file, line: line)
    make = { RenderRequest(try content($0), width: $1.width, scale: $1.scale, traits: $2) }
  }

  /// Creates a story without inputs, whose kind of content is known only when it runs, as with `any View`.
  @_disfavoredOverload
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @Sendable () throws -> any Renderable
  ) {
    self.init(name, file: file, line: line) { (_: StoryInputs) -> any Renderable in try content() }
  }

  /// Creates a story of a decorator. `inputs` declares the values that the live catalog lets a reader change.
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @Sendable (_ inputs: StoryInputs) throws -> some Decorator
  ) {
    self.init(name, file: file, line: line) { AttributedCell(decorator: try content($0)) }
  }

  /// Creates a story of a decorator.
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @Sendable () throws -> some Decorator
  ) {
    self.init(name, file: file, line: line) { _ in AttributedCell(decorator: try content()) }
  }

  /// Creates a story for each of some named models, such as a screen's view models.
  public static func each<Model: Sendable>(
    _ models: KeyValuePairs<String, Model>, file: String = #filePath, line: Int = #line,
    content: @escaping @Sendable (Model) throws -> some Renderable
  ) -> [Story] {
    models.map { name, model in Story(name, file: file, line: line) { try content(model) } }
  }

  package init(
    _ name: String, json: String, request: RenderRequest, waivedRules: Set<AuditRule>, auditedAppearance: Appearance?
  ) {
    self.name = name
    options.auditedAppearance = auditedAppearance
    options.waivedRules = waivedRules
    source = .json(json)
    make = { _, _, _ in request }
  }

  /// This story with notes for the catalog.
  public func notes(_ notes: String) -> Story { changing { $0.notes = notes } }

  /// This story at another width, or at its natural width for nil.
  public func width(_ width: Double?) -> Story { changing { $0.width = width } }

  /// This story at another scale.
  public func scale(_ scale: Double) -> Story { changing { $0.scale = scale } }

  /// This story in variants of its own.
  public func variants(_ variants: [Variant]) -> Story { changing { $0.variants = variants } }

  /// This story with audit rules that it may break.
  public func waiving(_ rules: AuditRule...) -> Story {
    changing { $0.waivedRules.formUnion(rules) }
  }

  package func request(inputs: StoryInputs = StoryInputs(), traits: Traits) throws -> RenderRequest {
    try make(inputs, options, traits)
  }

  private func changing(_ change: (inout Options) -> Void) -> Story {
    var story: Story = self
    change(&story.options)
    return story
  }
}
