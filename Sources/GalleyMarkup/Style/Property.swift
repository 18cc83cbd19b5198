/// One longhand property of CSS: how its value is read, and where that goes.
struct Property: Sendable {
  typealias Setter = @Sendable (inout StyleValues) -> Void
  typealias Path<Value> = any WritableKeyPath<StyleValues, Value> & Sendable

  /// What a declaration does to a property.
  enum Setting: Sendable {
    case value(Setter)
    case inherit, initial, unset

    init?(keyword: String) {
      switch keyword {
      case "inherit": self = .inherit
      case "initial": self = .initial
      case "unset", "revert", "revert-layer": self = .unset
      default: return nil
      }
    }
  }

  let name: String
  /// Returns what sets the property to a value, or nil if that is none of its values.
  let read: @Sendable ([CSSValue]) -> Setter?
  private let copy: @Sendable (StyleValues, inout StyleValues) -> Void

  /// Creates a property whose value is worked out for each element, from what `read` made of the declaration.
  init<Given: Sendable, Value>(
    _ name: String, _ path: Path<Value>, read: @escaping @Sendable ([CSSValue]) -> Given?,
    compute: @escaping @Sendable (Given, StyleValues) -> Value
  ) {
    self.name = name
    self.read = { (declared: [CSSValue]) -> Setter? in
      guard let given: Given = read(declared) else { return nil }
      return { (values: inout StyleValues) in values[keyPath: path] = compute(given, values) }
    }
    copy = { $1[keyPath: path] = $0[keyPath: path] }
  }

  init<Value: Sendable>(_ name: String, _ path: Path<Value>, read: @escaping @Sendable ([CSSValue]) -> Value?) {
    self.init(name, path, read: read) { given, _ in given }
  }

  /// Creates a property whose value is one keyword. Each key of `keywords` lists those that mean the same.
  init<Value: Sendable>(_ name: String, _ path: Path<Value>, _ keywords: KeyValuePairs<String, Value>) {
    let table: [(String, Value)] = Array(keywords)
    self.init(name, path) { values in values.only?.word.flatMap { word in table.first { $0.0.words.contains(word) }?.1 }
    }
  }

  /// Applies `setting` to `values`, which start as what an element has from `parent` where nothing is declared.
  func apply(_ setting: Setting, to values: inout StyleValues, parent: StyleValues) {
    switch setting {
    case .value(let set): set(&values)
    case .inherit: copy(parent, &values)
    case .initial: copy(StyleValues(), &values)
    case .unset: break
    }
  }
}
