/// The characters that the pipeline names, as UTF-16 units or as scalars.
extension BinaryInteger {
  static var tab: Self { 0x09 }
  static var lineFeed: Self { 0x0A }
  static var verticalTab: Self { 0x0B }
  static var formFeed: Self { 0x0C }
  static var carriageReturn: Self { 0x0D }
  static var space: Self { 0x20 }
  static var nextLine: Self { 0x85 }
  static var noBreakSpace: Self { 0xA0 }
  static var softHyphen: Self { 0xAD }
  static var graphemeJoiner: Self { 0x34F }
  static var tatweel: Self { 0x640 }
  static var sinhalaVirama: Self { 0xDCA }
  static var zeroWidthSpace: Self { 0x200B }
  static var zeroWidthJoiner: Self { 0x200D }
  static var apostrophe: Self { 0x2019 }
  static var lineSeparator: Self { 0x2028 }
  static var paragraphSeparator: Self { 0x2029 }
  static var fractionSlash: Self { 0x2044 }
  static var firstStrongIsolate: Self { 0x2068 }
  static var popIsolate: Self { 0x2069 }
  static var keycap: Self { 0x20E3 }
  static var dottedCircle: Self { 0x25CC }
  static var ideographicSpace: Self { 0x3000 }
  static var textSelector: Self { 0xFE0E }
  static var emojiSelector: Self { 0xFE0F }
  static var objectReplacement: Self { 0xFFFC }
}

extension UInt32 {
  /// Whether this scalar takes two UTF-16 units.
  var isSupplementary: Bool { self > UInt16.max }
}
