/// Identifies the thing that some text was made from, such as a run of a document, so that an error can name it.
///
/// All origins are equal as far as `==` goes, since where a text came from is no part of its value.
package struct TextOrigin: Hashable, Sendable, BitwiseCopyable {
  /// A number that stands for the origin, or 0 if it is unknown.
  private let identifier: UInt32

  package static var unknown: TextOrigin { TextOrigin(identifier: 0) }

  package static func unique() -> TextOrigin { TextOrigin(identifier: UInt32(truncatingIfNeeded: uniqueIdentifier())) }

  package var isKnown: Bool { identifier != 0 }

  package func isIdentical(to other: TextOrigin) -> Bool { identifier == other.identifier }

  /// Runs `body`, and gives this origin to an error from it that has none.
  package func blaming<Result>(_ body: () throws -> Result) throws -> Result {
    do { return try body() } catch { throw blamed(for: error) }
  }

  /// `error` with this origin, unless it has one.
  package func blamed(for error: any Error) -> any Error {
    guard var own = error as? GalleyError, !own.origin.isKnown else { return error }
    own.origin = self
    return own
  }

  package static func == (a: TextOrigin, b: TextOrigin) -> Bool { true }
  package func hash(into hasher: inout Hasher) {}
}
