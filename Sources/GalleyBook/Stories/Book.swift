import GalleyPlatform

/// The stories of one decorator, or of any one thing.
public struct Component: Sendable {
  /// The name, which is the folder of its goldens.
  public let name: String
  /// What the catalog says of the component.
  public let notes: String
  /// The stories, in order.
  public let stories: [Story]

  /// Creates a component. `variants` serves the stories that have none of their own.
  public init(
    _ name: String, notes: String = "", variants: [Variant]? = nil, @ArrayBuilder<Story> stories: () -> [Story]
  ) {
    self.name = name
    self.notes = notes
    self.stories = stories().map { story in (story.options.variants ?? variants).map(story.variants) ?? story }
  }
}

/// All of a project's stories, with the fonts, theme and translations that they are drawn with.
public struct Book: Sendable {
  /// The title of the catalog.
  public let title: String
  /// The components, in order.
  public let components: [Component]
  /// The variants of each story that has none of its own.
  public var variants: [Variant]
  /// The traits that variants start from.
  public var traits: Traits
  /// The renderer, with the project's fonts.
  public var renderer: Renderer
  /// The file that declares the book, from which its package is found.
  package let file: String

  /// Creates a book.
  public init(
    _ title: String, variants: [Variant] = Variant.standard, traits: Traits = Traits(), renderer: Renderer = .shared,
    file: String = #filePath, @ArrayBuilder<Component> components: () -> [Component]
  ) {
    self.title = title
    self.components = components()
    self.variants = variants
    self.traits = traits
    self.renderer = renderer
    self.file = file
  }

  /// The owner that the book's goldens name.
  package var owner: String { "book:" + title }

  /// One story in one variant.
  package struct Shot: Sendable {
    package var component: String
    package var story: Story
    package var variant: Variant?
    /// The name of the shot's golden, as in `Component/Story__variant`.
    package var name: String

    package var storyName: String { "\(component)/\(story.name)" }
  }

  /// Every story in every variant. It is an error if two of them would have one file name.
  package func shots(variants override: [Variant]? = nil) throws -> [Shot] {
    var seen: Set<String> = []
    return try components.flatMap { component in
      try component.stories.flatMap { story in
        let variants: [Variant] = override ?? story.options.variants ?? self.variants
        let choices: [Variant?] = variants.isEmpty ? [nil] : variants
        return try choices.map { variant in
          let name: String =
            Book.fileName(component.name) + "/" + Book.fileName(story.name + (variant.map { "__" + $0.name } ?? ""))
          // Case is folded because it is on the disks of people who check the goldens out on macOS.
          guard seen.insert(name.lowercased()).inserted else {
            throw GalleyError(.invalidValue, "two stories or variants would share the golden \(name).png; rename one")
          }
          return Shot(component: component.name, story: story, variant: variant, name: name)
        }
      }
    }
  }

  /// The shots, with those of each story together.
  package static func byStory(_ shots: [Shot]) -> [[Shot]] {
    shots.reduce(into: []) { groups, shot in
      if let last = groups.last?.last, (last.component, last.story.name) == (shot.component, shot.story.name) {
        groups[groups.count - 1].append(shot)
      } else {
        groups.append([shot])
      }
    }
  }

  package func request(for shot: Shot) throws -> RenderRequest {
    let request: RenderRequest = try shot.story.request(traits: traits)
    return shot.variant?.applied(to: request) ?? request
  }

  /// `name` with a hyphen for each run of characters that a file name or a URL could take for something else.
  package static func fileName(_ name: String) -> String {
    let words: [Substring] = name.split { !($0.isLetter || $0.isNumber || $0 == "_" || $0 == ".") }
    let joined: Substring = words.joined(separator: "-").drop { $0 == "." || $0 == "-" }
    return joined.isEmpty ? "-" : String(joined)
  }

  /// The nearest folder above `file` that holds a Package.swift.
  package static func packageFolder(of file: String) -> String? {
    var parts: [Substring] = file.split(separator: "/", omittingEmptySubsequences: false)
    while parts.count > 1 {
      parts.removeLast()
      let folder: String = parts.joined(separator: "/")
      if FileManager.default.fileExists(atPath: folder + "/Package.swift") { return folder }
    }
    return nil
  }

  /// `Goldens` in the package that holds `file`.
  package static func goldensFolder(for file: String) -> String {
    (packageFolder(of: file).map { $0 + "/" } ?? "") + "Goldens"
  }
}
