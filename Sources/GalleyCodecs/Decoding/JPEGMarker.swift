/// The two bytes that start each part of a JPEG.
enum JPEGMarker {
  static let endOfImage: Int = 0xFFD9
  static let startOfScan: Int = 0xFFDA
  static let exif: Int = 0xFFE1
  static let profile: Int = 0xFFE2

  /// How many bytes at the start of `rest` belong together: a segment with its marker, or else one.
  static func length(of rest: ArraySlice<UInt8>) -> Int {
    let marker: Int = rest.number(at: 0, size: 2)
    let hasLength: Bool = (0xFFC0...0xFFFE).contains(marker) && !(0xFFD0...endOfImage).contains(marker)
    return hasLength ? 2 + rest.number(at: 2, size: 2) : 1
  }
}
