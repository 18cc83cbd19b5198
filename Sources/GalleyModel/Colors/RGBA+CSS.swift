extension RGBA {
  /// Reads `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, and CSS's `rgb()` and `rgba()`.
  package init?(css text: String) {
    guard let color = text.utf8.first == UInt8(ascii: "#") ? RGBA(hex: text) : RGBA(function: text) else { return nil }
    self = color
  }

  private init?(hex text: String) {
    let digits: Substring = Substring(text.utf8.dropFirst())
    // The parser would also take a sign.
    guard digits.utf8.first.map({ $0 >= UInt8(ascii: "0") }) == true, let value = UInt32(digits, radix: 16) else {
      return nil
    }
    func doubled(_ four: UInt32) -> UInt32 {
      (0..<4).reduce(0) { (bytes: UInt32, place: UInt32) in bytes | (17 * (four >> (4 * place) & 15)) << (8 * place) }
    }
    switch digits.utf8.count {
    case 3: self.init(packed: doubled(value << 4 | 15))
    case 4: self.init(packed: doubled(value))
    case 6: self.init(packed: value << 8 | 255)
    case 8: self.init(packed: value)
    default: return nil
    }
  }

  /// Reads `rgb()` or `rgba()`, with commas, or with spaces and a slash before the alpha. As in CSS, a value out of
  /// range is clamped.
  private init?(function text: String) {
    guard text.utf8.last == UInt8(ascii: ")"), let open = text.firstIndex(of: "("),
      ["rgb", "rgba"].contains(text[..<open].lowercased())
    else { return nil }
    let inside: Substring = text[open...].dropFirst().dropLast()
    let hasCommas: Bool = inside.contains(",")
    let groups: [[Substring]] = inside.split(separator: hasCommas ? "," : "/", omittingEmptySubsequences: false).map {
      $0.split(whereSeparator: \.isWhitespace)
    }
    guard (hasCommas ? [[1, 1, 1], [1, 1, 1, 1]] : [[3], [3, 1]]).contains(groups.map(\.count)) else { return nil }
    var channels: [UInt8] = []
    for word in groups.joined() {
      let whole: Double = word.hasSuffix("%") ? 100 : channels.count == 3 ? 1 : 255
      let digits: Substring = word.dropLast(word.hasSuffix("%") ? 1 : 0)
      guard digits.allSatisfy("0123456789.+-eE".contains), let number = Double(digits) else { return nil }
      channels.append(UInt8(min(max(number * 255 / whole, 0), 255) + 0.5))
    }
    self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: channels.count > 3 ? channels[3] : 255)
  }
}
