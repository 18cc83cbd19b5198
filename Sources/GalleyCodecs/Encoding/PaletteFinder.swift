/// Finds whether a bitmap in full colour has few enough colours for a palette.
struct PaletteFinder: ~Copyable {
  private static let buckets: Int = 2_048

  private var indices = IntegerTable<UInt8>(capacity: 1_024)
  private var colors: [Pixel] = []

  /// Returns `bitmap` as an indexed one with the same pixels, or nil if it has over 256 colours.
  static func indexed(_ bitmap: Bitmap) -> Bitmap? {
    var finder = PaletteFinder()
    return bitmap.bytes.withByteView { pixels in
      guard finder.addSamples(of: pixels, count: bitmap.width * bitmap.height) else { return nil }
      var result = Bitmap(width: bitmap.width, height: bitmap.height, format: .indexed, filledWith: RGBA(packed: 0))
      guard result.bytes.withByteWriter({ finder.write(pixels, width: bitmap.width, height: bitmap.height, into: $0) })
      else { return nil }
      result.palette = finder.colors
      return result
    }
  }

  /// Adds the colours of a few short rows of pixels, and returns false if they are too many already, as in most
  /// pictures.
  private mutating func addSamples(of pixels: ByteView, count: Int) -> Bool {
    let background: UInt32 = pixels.packedPixel(at: 0)
    _ = index(of: background)
    for start in stride(from: 0, to: count, by: count / 1_024 | 1) where pixels.packedPixel(at: start * 4) != background
    {
      for place in start..<min(start + 8, count) where index(of: pixels.packedPixel(at: place * 4)) == nil {
        return false
      }
    }
    return true
  }

  private mutating func index(of color: UInt32) -> UInt8? {
    if let known = indices[UInt64(color)] { return known }
    guard colors.count < 256 else { return nil }
    indices.insert(UInt8(colors.count), for: UInt64(color))
    colors.append(Pixel(packed: color))
    return UInt8(colors.count - 1)
  }

  /// Writes the index of each pixel into `rows`, and returns false if there are too many colours. Index 0 is the first
  /// pixel's colour, which is nearly always the background's, so groups of that colour are passed over.
  private mutating func write(_ pixels: ByteView, width: Int, height: Int, into rows: ByteWriter) -> Bool {
    let first = UInt64(pixels.packedPixel(at: 0))
    // A direct-mapped table in front of the full one answers for nearly every pixel without a branch to mispredict.
    var recent = [UInt8](count: 8 * PaletteFinder.buckets) {
      for bucket in 0..<PaletteFinder.buckets { $0.write(first << 8, at: 8 &* bucket) }
    }
    return recent.withByteWriter { recent in
      for y in 0..<height {
        let row: ByteView = pixels.dropFirst(y &* width &* 4)
        for x in stride(from: 0, to: width, by: 8) {
          let words: SIMD4<UInt64> = row.fourWords(at: x &* 4) ^ (first << 32 | first)
          guard words.x | words.y | words.z | words.w != 0 else { continue }
          for column in x..<min(x &+ 8, width) {
            let color: UInt32 = row.packedPixel(at: column &* 4)
            let bucket: Int = 8 &* Int((color &* 0x9E37_79B1) >> 21)
            if recent.view.word(at: bucket) >> 8 != color {
              guard let index = index(of: color) else { return false }
              recent.write(UInt64(color) << 8 | UInt64(index), at: bucket)
            }
            rows[y &* (width &+ 1) &+ 1 &+ column] = UInt8(truncatingIfNeeded: recent.view.word(at: bucket))
          }
        }
      }
      return true
    }
  }
}
