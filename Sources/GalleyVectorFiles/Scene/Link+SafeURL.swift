extension Drawing.Link {
  /// The link's URL in ASCII, or nil for one that would run code or open a file of the reader's.
  var safeURL: [UInt8]? {
    // Browsers pass over spaces and controls in a scheme.
    let scheme = String(decoding: url.utf8.prefix { $0 != UInt8(ascii: ":") }.filter { $0 > 0x20 }, as: UTF8.self)
    guard !["javascript", "vbscript", "data", "file"].contains(scheme.lowercased()) else { return nil }
    return url.utf8.drop { $0 <= 0x20 }.flatMap { byte -> [UInt8] in
      let isPlain: Bool = byte > 0x20 && byte < 0x7F && !"\"<>\\".utf8.contains(byte)
      return isPlain ? [byte] : ("%\(hex: Int(byte), digits: 2)" as Code).bytes
    }
  }
}
