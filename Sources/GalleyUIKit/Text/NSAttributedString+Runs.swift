import Foundation
import Galley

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
