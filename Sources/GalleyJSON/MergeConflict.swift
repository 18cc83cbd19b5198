/// The lines that git leaves in a file that it could not merge.
package enum MergeConflict {
  package static let explanation: String = "this is a marker of a merge conflict; resolve the conflict"

  package static func isMarker(_ text: some Sequence<UInt8>) -> Bool {
    ["<<<<<<<", "=======", ">>>>>>>", "|||||||"].contains { text.starts(with: $0.utf8) }
  }

  /// The index of the newline before the first conflict.
  package static func start(in bytes: [UInt8]) -> Int? { bytes.firstRange(of: "\n<<<<<<< ".utf8)?.lowerBound }
}
