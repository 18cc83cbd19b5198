/// The characters that the pipeline names, as UTF-16 units or as scalars.
extension BinaryInteger {
  package static var tab: Self { 0x09 }
  package static var lineFeed: Self { 0x0A }
  package static var verticalTab: Self { 0x0B }
  package static var formFeed: Self { 0x0C }
  package static var carriageReturn: Self { 0x0D }
  package static var space: Self { 0x20 }
  package static var nextLine: Self { 0x85 }
  package static var noBreakSpace: Self { 0xA0 }
  package static var softHyphen: Self { 0xAD }
  package static var graphemeJoiner: Self { 0x34F }
  package static var tatweel: Self { 0x640 }
  package static var sinhalaVirama: Self { 0xDCA }
  package static var zeroWidthSpace: Self { 0x200B }
  package static var zeroWidthJoiner: Self { 0x200D }
  package static var apostrophe: Self { 0x2019 }
  package static var lineSeparator: Self { 0x2028 }
  package static var paragraphSeparator: Self { 0x2029 }
  package static var fractionSlash: Self { 0x2044 }
  package static var firstStrongIsolate: Self { 0x2068 }
  package static var popIsolate: Self { 0x2069 }
  package static var keycap: Self { 0x20E3 }
  package static var dottedCircle: Self { 0x25CC }
  package static var ideographicSpace: Self { 0x3000 }
  package static var textSelector: Self { 0xFE0E }
  package static var emojiSelector: Self { 0xFE0F }
  package static var objectReplacement: Self { 0xFFFC }
}

extension UInt32 {
  /// Whether this scalar takes two UTF-16 units.
  package var isSupplementary: Bool { self > UInt16.max }
}
