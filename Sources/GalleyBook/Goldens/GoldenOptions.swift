import GalleyPlatform

/// Which goldens a check writes. A golden whose pixels are unchanged is written again only to name a new owner.
package enum RecordMode: String, CaseIterable, Sendable {
  /// Writes the goldens that do not exist.
  case missing
  /// Writes the goldens that do not exist or do not match.
  case failed
  /// Writes the goldens that do not exist or do not match exactly, even where they are within the tolerance.
  case all
  case never

  /// The mode that `GALLEY_RECORD` names, if it is set.
  package static func named(in environment: [String: String] = ProcessInfo.processInfo.environment) throws
    -> RecordMode?
  {
    guard let name = environment["GALLEY_RECORD"], !name.isEmpty else { return nil }
    return try withKey("GALLEY_RECORD") { try named(name) }
  }
}

/// How far an image may be from its golden.
public struct Tolerance: Hashable, Sendable {
  /// A pixel counts as different if a channel is off by more than this, out of 255.
  public var channel: Int
  /// The share of pixels, from 0 to 1, that may be different.
  public var share: Double

  /// Creates a tolerance.
  public init(channel: Int = 0, share: Double = 0) {
    self.channel = channel
    self.share = share
  }

  /// Every pixel must be the same.
  public static let exact = Tolerance()
}

/// One of several parts into which a set of goldens is divided, by a hash of their names.
package struct Shard: Sendable {
  private let index: Int
  private let count: Int

  /// Reads a shard as it is written, such as `2/8`.
  package init(_ text: String) throws {
    let parts: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
    guard parts.count == 2, let index = parts[0], let count = parts[1], index >= 1, index <= count else {
      throw GalleyError(.invalidValue, "expected a shard such as 2/8, not \(text.debugDescription)")
    }
    self.index = index
    self.count = count
  }

  package func contains(_ name: String) -> Bool {
    let hash: UInt64 = FNVHash(name.utf8).value
    return (hash ^ hash >> 32) % UInt64(count) == index - 1
  }
}
