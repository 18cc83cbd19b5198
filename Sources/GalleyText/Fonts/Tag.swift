/// Four ASCII characters in one integer: the name of a table, script, feature or axis.
package typealias Tag = UInt32

extension UInt32 {
  init(tag text: StaticString) {
    self = text.withUTF8Buffer { UInt32($0[0]) << 24 | UInt32($0[1]) << 16 | UInt32($0[2]) << 8 | UInt32($0[3]) }
  }

  /// Returns the tags in `text`, which are separated by spaces.
  static func list(_ text: String) -> [Tag] {
    text.utf8.split(separator: .space).map { $0.reduce(0) { $0 << 8 | UInt32($1) } }
  }

  package var text: String {
    String(decoding: [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: self >> $0) }, as: UTF8.self)
  }

  init(tag text: String, key: String) throws {
    guard (1...4).contains(text.utf8.count), text.utf8.allSatisfy({ (0x20...0x7E).contains($0) }) else {
      throw GalleyError(
        .invalidValue, key: key, "\(text.debugDescription) is not an OpenType tag of up to four characters")
    }
    self = (text + "   ").utf8.prefix(4).reduce(0) { $0 << 8 | UInt32($1) }
  }
}

/// The value of one OpenType feature or variation axis.
package struct FontSetting: Hashable, Sendable {
  package var tag: Tag
  package var value: Double
}
