extension RGBA {
  /// Reads `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, and CSS's `rgb()` and `rgba()`.
  init?(css text: String) {
    guard let color = text.utf8.first == UInt8(ascii: "#") ? RGBA(hex: text) : RGBA(function: text) else { return nil }
    self = color
  }

  private init?(hex text: String) {
    let digits: [UInt32] = text.dropFirst().compactMap { $0.isASCII ? $0.hexDigitValue.map(UInt32.init) : nil }
    guard digits.count == text.utf8.count - 1 else { return nil }
    switch digits.count {
    case 3: self.init(packed: digits.reduce(0) { $0 << 8 | $1 * 17 } << 8 | 255)
    case 4: self.init(packed: digits.reduce(0) { $0 << 8 | $1 * 17 })
    case 6: self.init(packed: digits.reduce(0) { $0 << 4 | $1 } << 8 | 255)
    case 8: self.init(packed: digits.reduce(0) { $0 << 4 | $1 })
    default: return nil
    }
  }

  /// With commas, or with spaces and a slash before the alpha. As in CSS, a value out of range is clamped.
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
