import Foundation
import Galley

/// A value from one of UIKit's untyped dictionaries. Reading it as the wrong type is an error that names its key.
struct AttributeValue {
  let value: Any
  let key: String

  init(_ value: Any, key: String) {
    self.value = value
    self.key = key
  }

  func of<Value>(_ type: Value.Type) throws -> Value {
    guard let typed = value as? Value else { throw mismatch(expected: "a \(type)") }
    return typed
  }

  func intent() throws -> InlinePresentationIntent {
    try value as? InlinePresentationIntent ?? InlinePresentationIntent(rawValue: UInt(max(integer(), 0)))
  }

  func number() throws -> Double {
    switch value {
    case let number as CGFloat: Double(number)
    case let number as NSNumber: number.doubleValue
    default: throw mismatch(expected: "a number")
    }
  }

  func integer() throws -> Int {
    guard let integer = Int(exactly: try number()) else { throw mismatch(expected: "a whole number") }
    return integer
  }

  func elements() throws -> [AttributeValue] { try of([Any].self).map { AttributeValue($0, key: key) } }

  /// The value as a dictionary with keys of `type`, which may also be given as their strings.
  func dictionary<Key: RawRepresentable<String> & Hashable>(keyedBy type: Key.Type) throws -> [Key: AttributeValue] {
    try of([AnyHashable: Any].self).reduce(into: [:]) { all, entry in
      guard let own = entry.key.base as? Key ?? (entry.key.base as? String).flatMap(Key.init) else {
        throw mismatch(expected: "a dictionary with keys of \(type)")
      }
      all[own] = AttributeValue(entry.value, key: own.rawValue)
    }
  }

  private func mismatch(expected: String) -> GalleyError {
    let advice: String = value is any RawRepresentable ? "; give its rawValue" : ""
    return GalleyError(.invalidValue, key: key, "expected \(expected), not a \(type(of: value))\(advice)")
  }
}
