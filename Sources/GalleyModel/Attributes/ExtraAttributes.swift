/// The less common attributes of a range, of which it stores only those that are set. Text without any is small and
/// quick to copy.
@usableFromInline package struct ExtraAttributes: Hashable, Sendable {
  /// The value of one attribute.
  @usableFromInline class Entry: Hashable, @unchecked Sendable {
    package let attribute: Attribute

    init(_ attribute: Attribute) { self.attribute = attribute }

    func equals(_ other: Entry) -> Bool { attribute == other.attribute }
    @usableFromInline func hash(into hasher: inout Hasher) { hasher.combine(attribute) }

    @usableFromInline static func == (a: Entry, b: Entry) -> Bool { a === b || a.equals(b) }
  }

  private final class TypedEntry<Value: Hashable & Sendable>: Entry, @unchecked Sendable {
    let value: Value

    init(_ attribute: Attribute, _ value: Value) {
      self.value = value
      super.init(attribute)
    }

    override func equals(_ other: Entry) -> Bool { super.equals(other) && (other as? TypedEntry)?.value == value }
    override func hash(into hasher: inout Hasher) { hasher.combine(value) }
  }

  /// The attributes that are set, in the order of `Attribute`'s cases, or nil if none is.
  @usableFromInline var entries: [Entry]?

  @inlinable package var isEmpty: Bool { if case .none = entries { true } else { false } }

  package var asksForTypography: Bool { entries?.last?.attribute.rawValue ?? 0 >= Attribute.writingMode.rawValue }

  package mutating func removeTypography() {
    while asksForTypography, let last = entries?.last { set(nil, for: last.attribute) }
  }

  /// The value of one attribute. `Value` must be the type of that attribute's property in `TextAttributes`.
  package subscript<Value: Hashable & Sendable>(attribute: Attribute) -> Value? {
    get { isEmpty ? nil : (entry(for: attribute) as? TypedEntry<Value>)?.value }
    set { set(newValue.map { TypedEntry(attribute, $0) }, for: attribute) }
  }

  /// Takes each attribute that is not set from `defaults`.
  mutating func inherit(from defaults: ExtraAttributes) {
    guard !isEmpty else {
      self = defaults
      return
    }
    for entry in defaults.entries ?? [] where self.entry(for: entry.attribute) == nil {
      set(entry, for: entry.attribute)
    }
  }

  /// Throws for a number that is outside the range in its definition.
  package func checkNumbers() throws {
    for entry in entries ?? [] {
      guard let number = (entry as? TypedEntry<Double>)?.value ?? (entry as? TypedEntry<Int>).map({ Double($0.value) })
      else { continue }
      let definition: any AttributeDefinition = entry.attribute.definition
      if let range = definition.range { try number.checked(in: range, key: definition.key ?? "\(entry.attribute)") }
    }
  }

  private func entry(for attribute: Attribute) -> Entry? { entries?.first { $0.attribute == attribute } }

  private mutating func set(_ entry: Entry?, for attribute: Attribute) {
    var all: [Entry] = entries.take() ?? []
    let index: Int = all.firstIndex { $0.attribute.rawValue >= attribute.rawValue } ?? all.count
    if index < all.count && all[index].attribute == attribute { all.remove(at: index) }
    if let entry { all.insert(entry, at: index) }
    entries = all.isEmpty ? nil : all
  }
}
