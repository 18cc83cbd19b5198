/// A piece of SVG or PDF. A `String` cannot be interpolated into it, so users' text comes in only by a way that escapes
/// it.
struct Code: ExpressibleByStringInterpolation, StringInterpolationProtocol, Hashable {
  private(set) var bytes: [UInt8] = []

  init() {}
  init(bytes: some Sequence<UInt8>) { self.bytes = Array(bytes) }
  init(stringLiteral value: StaticString) { appendLiteral(value) }
  init(stringInterpolation: Code) { self = stringInterpolation }
  init(literalCapacity: Int, interpolationCount: Int) {
    bytes.reserveCapacity(literalCapacity + 12 * interpolationCount)
  }

  var isEmpty: Bool { bytes.isEmpty }

  static func += (code: inout Code, more: Code) { code.bytes += more.bytes }

  mutating func appendLiteral(_ literal: StaticString) { literal.withUTF8Buffer { bytes += $0 } }
  mutating func appendInterpolation(_ code: Code) { bytes += code.bytes }
  mutating func append(byte: UInt8) { bytes.append(byte) }

  mutating func appendInterpolation(_ number: Int) {
    if number < 0 { bytes.append(UInt8(ascii: "-")) }
    appendDigits(number.magnitude)
  }

  /// Writes a number without an exponent, which PDF does not have. Small numbers are in ems or are factors, and get
  /// more places.
  mutating func appendInterpolation(_ number: Double) {
    let size: Double = number.isNaN ? 0 : min(abs(number), 1e9)
    var unit: UInt = size < 0.1 ? 100_000_000 : size < 4 ? 100_000 : 1_000
    var digits = UInt((size * Double(unit)).rounded())
    if number < 0 && digits > 0 { bytes.append(UInt8(ascii: "-")) }
    appendDigits(digits / unit)
    digits %= unit
    if digits > 0 { bytes.append(UInt8(ascii: ".")) }
    while digits > 0 {
      unit /= 10
      bytes.append(UInt8(ascii: "0") + UInt8(digits / unit))
      digits %= unit
    }
  }

  mutating func appendInterpolation(_ point: Point) { append(point.x, point.y) }
  mutating func appendInterpolation(_ m: Drawing.Matrix) { append(m.a, m.b, m.c, m.d, m.e, m.f) }

  mutating func appendInterpolation(hex number: Int, digits: Int) {
    for place in (0..<digits).reversed() {
      let digit = UInt8(number >> (4 * place) & 15)
      bytes.append(digit + (digit < 10 ? UInt8(ascii: "0") : UInt8(ascii: "a") - 10))
    }
  }

  /// An FNV-1a hash of the bytes, as letters of `alphabet`. Equal bytes give equal letters in any process.
  func fingerprint(letters: Int, of alphabet: StaticString) -> Code {
    var hash: UInt64 = bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    return alphabet.withUTF8Buffer { alphabet in
      Code(
        bytes: (0..<letters).map { _ in
          defer { hash /= UInt64(alphabet.count) }
          return alphabet[Int(hash % UInt64(alphabet.count))]
        })
    }
  }

  private mutating func append(_ numbers: Double...) {
    for (index, number) in numbers.enumerated() {
      if index > 0 { bytes.append(UInt8(ascii: " ")) }
      appendInterpolation(number)
    }
  }

  private mutating func appendDigits(_ number: UInt) {
    if number > 9 { appendDigits(number / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }
}

extension Sequence<Code> {
  func joined(separator: Code = "") -> Code {
    reduce(into: Code()) { all, code in
      if !all.isEmpty { all += separator }
      all += code
    }
  }
}
