/// Writes JSON with its keys in order and its numbers to three decimals, which `JSONEncoder` can do neither of.
package struct JSONWriter {
  package private(set) var bytes: [UInt8] = []
  private var needsComma: Bool = false

  /// The bytes of one object, whose members `content` writes, and a newline.
  package static func line(_ content: (inout JSONWriter) -> Void) -> [UInt8] {
    var writer = JSONWriter()
    writer.bytes.reserveCapacity(1_024)
    writer.object(content)
    writer.bytes.append(0x0A)
    return writer.bytes
  }

  private mutating func object(_ content: (inout JSONWriter) -> Void) { nest(nil, opener: "{", content) }

  mutating func array<Item>(_ key: StaticString, of items: [Item], _ content: (inout JSONWriter, Item) -> Void) {
    nest(key, opener: "[") { writer in for item in items { writer.object { content(&$0, item) } } }
  }

  package mutating func write(_ key: StaticString, _ value: Bool) {
    begin(key)
    bytes += (value ? "true" : "false").utf8
  }

  package mutating func write(_ key: StaticString, _ value: Int) {
    begin(key)
    if value < 0 { bytes.append(UInt8(ascii: "-")) }
    append(digitsOf: value.magnitude)
  }

  /// Writes a number to three decimals. With `roundsUp`, a length that is given back to Galley still holds what it
  /// measured.
  package mutating func write(_ key: StaticString, _ value: Double, roundsUp: Bool = false) {
    begin(key)
    guard let thousandths = Int(exactly: roundsUp ? (value * 1_000 - 1e-6).rounded(.up) : (value * 1_000).rounded())
    else {
      bytes += (value.isFinite ? String(value) : "null").utf8
      return
    }
    if thousandths < 0 { bytes.append(UInt8(ascii: "-")) }
    append(digitsOf: thousandths.magnitude / 1_000)
    var fraction: UInt = thousandths.magnitude % 1_000
    var place: UInt = 100
    if fraction > 0 { bytes.append(UInt8(ascii: ".")) }
    while fraction > 0 {
      bytes.append(UInt8(48 + fraction / place))
      fraction = fraction % place
      place = place / 10
    }
  }

  package mutating func write(_ key: StaticString, _ value: String) {
    begin(key)
    bytes.append(UInt8(ascii: "\""))
    for byte in value.utf8 {
      switch byte {
      case UInt8(ascii: "\""), UInt8(ascii: "\\"): bytes += [UInt8(ascii: "\\"), byte]
      case 0x0A: bytes += "\\n".utf8
      case ..<0x20: bytes += ((byte < 16 ? "\\u000" : "\\u00") + String(byte, radix: 16)).utf8
      case 0x7F: bytes += "\\u007f".utf8
      case 0x80...0x9F where bytes.last == 0xC2:
        // A terminal may obey these controls too.
        bytes.removeLast()
        bytes += ("\\u00" + String(byte, radix: 16)).utf8
      default: bytes.append(byte)
      }
    }
    bytes.append(UInt8(ascii: "\""))
  }

  package mutating func write(_ key: StaticString, base64 digits: some Sequence<UInt8>) {
    begin(key)
    bytes += [UInt8(ascii: "\"")] + digits + [UInt8(ascii: "\"")]
  }

  private mutating func nest(_ key: StaticString?, opener: Unicode.Scalar, _ content: (inout JSONWriter) -> Void) {
    begin(key)
    bytes.append(UInt8(ascii: opener))
    needsComma = false
    content(&self)
    bytes.append(UInt8(ascii: opener) + 2)
    needsComma = true
  }

  private mutating func begin(_ key: StaticString?) {
    if needsComma { bytes.append(UInt8(ascii: ",")) }
    needsComma = true
    key?.withUTF8Buffer { name in
      bytes.append(UInt8(ascii: "\""))
      bytes += name
      bytes.append(UInt8(ascii: "\""))
      bytes.append(UInt8(ascii: ":"))
    }
  }

  private mutating func append(digitsOf number: UInt) {
    if number >= 10 { append(digitsOf: number / 10) }
    bytes.append(UInt8(48 + number % 10))
  }
}
