import Foundation
import Galley
import UIKitEnvironment

extension NSAttributedString {
  private typealias RunMeasurer = @convention(c) (OpaquePointer) -> Int

  /// Core Foundation's function for the length of an array of runs, or nil where Foundation is linked statically.
  private static let measureRuns: RunMeasurer? = dlsym(dlopen(nil, RTLD_NOW), "CFRunArrayGetCount").map {
    unsafeBitCast($0, to: RunMeasurer.self)
  }

  /// The length that the string's runs cover, if it can be found. No public call tells that without reading past their
  /// end.
  private var lengthOfRuns: Int? {
    let fields = sequence(first: Mirror(reflecting: self), next: \.superclassMirror).lazy.flatMap(\.children)
    guard let runs = fields.first(where: { $0.label == "_attributeArray" })?.value as? OpaquePointer else { return nil }
    return NSAttributedString.measureRuns?(runs)
  }

  /// Throws if the runs do not cover the string. On Linux, a change to `mutableString` leaves the runs as they were,
  /// and reading past them stops the process.
  func checkRuns() throws {
    guard length > 0, let covered = lengthOfRuns, covered != length else { return }
    throw GalleyError(
      .invalidValue, key: "mutableString",
      "Foundation on Linux does not move the attributes with it; use replaceCharacters(in:with:)")
  }
}

extension NSAttributedString {
  /// The text of each run, with its attributes.
  var pieces: [(string: String, values: [Key: Any])] {
    let units: [UInt16] = Array(string.utf16)
    var all: [(string: String, values: [Key: Any])] = []
    var start: Int = 0
    while start < units.count {
      var range = NSRange()
      let values: [Key: Any] = attributes(at: start, effectiveRange: &range)
      var end: Int = min(max(range.upperBound, start + 1), units.count)
      // A range that was counted in characters may end inside one.
      if end < units.count && UTF16.isTrailSurrogate(units[end]) { end += 1 }
      all.append((String(decoding: units[start..<end], as: UTF16.self), values))
      start = end
    }
    return all
  }

  /// A copy in which `change` has been applied to the attributes of each run.
  func changingRuns(_ change: (inout [Key: Any]) -> Void) -> NSAttributedString {
    let copy = NSMutableAttributedString(string: "")
    guard Environment.forResources.attempt(checkRuns) != nil else { return copy }
    for var piece in pieces {
      change(&piece.values)
      copy.append(NSAttributedString(string: piece.string, attributes: piece.values))
    }
    return copy
  }

  /// A copy in which each run has those of `defaults` that it lacked.
  func filling(_ defaults: [Key: Any]) -> NSAttributedString { changingRuns { $0.merge(defaults) { own, _ in own } } }

  func removing(_ key: Key) -> NSAttributedString { changingRuns { $0[key] = nil } }
}
