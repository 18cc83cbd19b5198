/// Reads back what `Bitmap.png(compression:text:)` stores beside the pixels.
package enum PNGText {
  package static func value(for keyword: String, in file: [UInt8]) -> [UInt8]? {
    let header: [UInt8] = Array(keyword.utf8) + [0, 1, 0, 0, 0]
    var rest: ArraySlice<UInt8> = file.dropFirst(8)
    while rest.count >= 12 {
      let length: Int = rest.number(at: 0, size: 4)
      if rest.dropFirst(4).starts(with: Array("iTXt".utf8) + header) {
        return Deflater.decompressed(rest.dropFirst(8).prefix(length).dropFirst(header.count), mostBytes: 64 << 20)
      }
      rest = rest.dropFirst(12 + length)
    }
    return nil
  }
}
