import GalleyText

/// A bitmap's rows as a PNG holds them before compression, each after its filter's number.
struct Scanlines {
  enum ColorType: UInt8 {
    case gray = 0
    case rgb = 2
    case palette = 3
    case rgba = 6
  }

  private(set) var colorType: ColorType = .gray
  private(set) var palette: [RGBA] = []
  private(set) var bytes: [UInt8] = []
  /// How many of the bytes are rows.
  private(set) var count: Int = 0
  /// How many rows `bytes` holds at a time, where that is not all of them.
  private(set) var bandHeight: Int?
  /// The last row of the band before, unfiltered.
  private var above: [UInt8] = []

  /// A large image in full colour would take nearly twice its own memory again, so `load` gives it in bands.
  init(_ bitmap: Bitmap, bandPixels: Int) {
    guard bitmap.format == .rgba else {
      bytes = bitmap.bytes
      count = bitmap.bytesPerRow * bitmap.height
      return
    }
    bitmap.bytes.withByteView { pixels in
      guard !index(pixels, width: bitmap.width, height: bitmap.height) else { return }
      var common: UInt32 = .max
      for index in 0..<bitmap.width * bitmap.height { common &= pixels.packedPixel(at: index &* 4) }
      colorType = Pixel(packed: common).w == 255 ? .rgb : .rgba
      guard bitmap.width * bitmap.height > 16 * bandPixels else { return load(0..<bitmap.height, of: bitmap) }
      bandHeight = max(bandPixels / bitmap.width, 1)
    }
  }

  /// Puts some rows in `bytes`. Each call must go on where the last one ended.
  mutating func load(_ rows: Range<Int>, of bitmap: Bitmap) {
    bitmap.bytes.withByteView {
      copy($0.dropFirst(rows.lowerBound * bitmap.bytesPerRow), width: bitmap.width, height: rows.count)
    }
    guard bitmap.isSmooth else { return }
    if bandHeight == nil { filter(height: rows.count) } else { subtractRowsAbove(height: rows.count) }
  }

  /// Writes palette indices, or returns false at the 257th colour.
  private mutating func index(_ pixels: ByteView, width: Int, height: Int) -> Bool {
    // A direct-mapped table in front of the full one answers for nearly every pixel without a branch to mispredict.
    let first: UInt32 = pixels.packedPixel(at: 0)
    var recent = [UInt8](count: 8 * 2_048) { for slot in 0..<2_048 { $0.write(UInt64(first) << 8, at: 8 &* slot) } }
    var indices = IntegerTable<UInt8>(capacity: 1_024)
    var colors: [UInt32] = [first]
    indices.insert(0, for: UInt64(first))
    // Index 0 is the first pixel's colour, which is nearly always the background's, so it is never written.
    var rows = [UInt8](repeating: 0, count: (width + 1) * height)
    let fits: Bool = rows.withByteWriter { rows in
      recent.withByteWriter { recent in
        let pair: UInt64 = UInt64(first) << 32 | UInt64(first)
        for y in 0..<height {
          let row: ByteView = pixels.dropFirst(y &* width &* 4)
          for x in stride(from: 0, to: width, by: 8) {
            let words: SIMD4<UInt64> = row.fourWords(at: x &* 4) ^ pair
            guard words.x | words.y | words.z | words.w != 0 else { continue }
            for column in x..<min(x &+ 8, width) {
              let color: UInt32 = row.packedPixel(at: column &* 4)
              let slot: Int = 8 &* Int((color &* 0x9E37_79B1) >> 21)
              if recent.view.word(at: slot) >> 8 != color {
                if indices[UInt64(color)] == nil {
                  guard colors.count < 256 else { return false }
                  indices.insert(UInt8(colors.count), for: UInt64(color))
                  colors.append(color)
                }
                recent.write(UInt64(color) << 8 | UInt64(indices[UInt64(color)] ?? 0), at: slot)
              }
              rows[y &* (width &+ 1) &+ 1 &+ column] = UInt8(truncatingIfNeeded: recent.view.word(at: slot))
            }
          }
        }
        return true
      }
    }
    guard fits else { return false }
    colorType = .palette
    bytes = rows
    count = rows.count
    palette = colors.map { Pixel(packed: $0).straight }
    return true
  }

  private mutating func copy(_ pixels: ByteView, width: Int, height: Int) {
    let isOpaque: Bool = colorType == .rgb
    let bytesPerRow: Int = 1 + width * (isOpaque ? 3 : 4)
    count = bytesPerRow * height
    bytes = [UInt8](count: count, slack: 16) { rows in
      for y in 0..<height {
        let source: ByteView = pixels.dropFirst(y &* width &* 4)
        let target: ByteWriter = rows.dropFirst(y &* bytesPerRow &+ 1)
        rows[y &* bytesPerRow] = 0
        if isOpaque {
          // Two pixels at a time, in a store of eight bytes whose last two the next store overwrites.
          for pair in 0..<(width &+ 1) / 2 {
            let two: UInt64 = source.word(at: pair &* 8)
            target.write(two & 0xFF_FFFF | (two >> 32) << 24, at: pair &* 6)
          }
        } else {
          for x in 0..<width { target.write(source.pixel(at: x &* 4).straight, at: x &* 4) }
        }
      }
    }
  }

  /// Applies the Up filter, which takes a fraction of the Paeth filter's time.
  private mutating func subtractRowsAbove(height: Int) {
    let bytesPerRow: Int = count / height
    var above: [UInt8] = self.above.isEmpty ? [UInt8](repeating: 0, count: bytesPerRow) : self.above
    bytes.withByteWriter { bytes in
      above.withByteWriter { above in
        for start in stride(from: 0, to: bytes.view.count, by: bytesPerRow) {
          for x in 1..<bytesPerRow {
            let own: UInt8 = bytes[start &+ x]
            bytes[start &+ x] = own &- above[x]
            above[x] = own
          }
          bytes[start] = 2
        }
      }
    }
    self.above = above
  }

  /// Applies the Paeth filter, which helps photographs and gradients and hurts text on a flat colour.
  private mutating func filter(height: Int) {
    let bytesPerRow: Int = count / height
    let step: Int = colorType == .rgb ? 3 : 4
    var above = [UInt8](repeating: 0, count: bytesPerRow - 1 + step)
    var current: [UInt8] = above
    for y in 0..<height {
      let start: Int = y * bytesPerRow + 1
      current.replaceSubrange(step..., with: bytes[start..<start + bytesPerRow - 1])
      bytes[start - 1] = 4
      for x in 0..<bytesPerRow - 1 {
        let left: Int16 = Int16(current[x])
        let up: Int16 = Int16(above[x &+ step])
        let corner: Int16 = Int16(above[x])
        let toLeft: UInt16 = (up &- corner).magnitude
        let toUp: UInt16 = (left &- corner).magnitude
        let toCorner: UInt16 = (left &+ up &- corner &- corner).magnitude
        let predicted: Int16 = toLeft <= min(toUp, toCorner) ? left : toUp <= toCorner ? up : corner
        bytes[start &+ x] = current[x &+ step] &- UInt8(truncatingIfNeeded: predicted)
      }
      swap(&above, &current)
    }
  }
}
