/// Names a trait that a higher target declares, and that text knows nothing of.
package struct TraitKey<Value: Hashable & Sendable>: Sendable {
  fileprivate let name: String

  package init(_ name: String) { self.name = name }
}

/// The values of the traits that `TraitKey`s name.
package struct TraitValues: Hashable, Sendable {
  /// A value of any type, compared as that type compares.
  private struct Erased: Hashable, Sendable {
    let base: any Hashable & Sendable

    static func == (a: Erased, b: Erased) -> Bool { AnyHashable(a.base) == AnyHashable(b.base) }
    func hash(into hasher: inout Hasher) { hasher.combine(AnyHashable(base)) }
  }

  private var values: [String: Erased] = [:]

  package init() {}

  package var isEmpty: Bool { values.isEmpty }

  package subscript<Value>(key: TraitKey<Value>) -> Value? {
    get { isEmpty ? nil : values[key.name]?.base as? Value }
    set { values[key.name] = newValue.map { Erased(base: $0) } }
  }

  /// Returns these values together with those of `other`. Where both have a value, `other` wins.
  package func merging(_ other: TraitValues) -> TraitValues {
    var merged: TraitValues = self
    merged.values.merge(other.values) { $1 }
    return merged
  }
}

/// A class whose objects are equal only to themselves.
package protocol HashedByIdentity: AnyObject, Hashable {}

extension HashedByIdentity {
  package static func == (a: Self, b: Self) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
