import PixelKernels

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
  /// The length of the scanlines in `bytes`, which may have spare bytes after them.
  private(set) var count: Int = 0
  /// How many rows `bytes` holds at a time, where that is not all of them.
  private(set) var bandHeight: Int?
  /// For each row in full colour, whether it is the same as the one above.
  private(set) var repeatsAbove: [Bool] = []
  private let loops: Loops

  /// Makes the scanlines of `bitmap`. A large image in full colour would take nearly twice its own memory again, or
  /// outgrow the CPU's cache, so it is left for `load` to give in bands.
  init(_ bitmap: Bitmap, bandPixels: Int, loops: Loops) {
    self.loops = loops
    if let small = bitmap.format == .rgba ? PaletteFinder.indexed(bitmap) : bitmap {
      colorType = small.format == .gray ? .gray : .palette
      // A key path to a property of another target is looked up at run time, which would be a tenth of the encoding.
      palette = small.palette.map { $0.straight }
      // Pillow takes a last alpha of 10 for the end of a line, and can then read that colour as opaque.
      if let last = palette.last, last.alpha == 10, palette.count < 256 { palette.append(last) }
      bytes = small.bytes
      count = small.bytesPerRow * small.height
      return
    }
    colorType = bitmap.isOpaque ? .rgb : .rgba
    repeatsAbove = bitmap.bytes.withByteView { all in
      (0..<bitmap.height).map { y in
        y > 0
          && all.dropFirst(y * bitmap.bytesPerRow).hasPrefix(
            of: all.dropFirst((y - 1) * bitmap.bytesPerRow), count: bitmap.bytesPerRow)
      }
    }
    if bitmap.width * bitmap.height > 4 * bandPixels {
      bandHeight = max(bandPixels / bitmap.width, 1)
    } else {
      load(0..<bitmap.height, of: bitmap)
    }
  }

  /// Puts some rows in `bytes`.
  mutating func load(_ rows: Range<Int>, of bitmap: Bitmap) {
    let step: Int = colorType == .rgb ? 3 : 4
    let length: Int = bitmap.width * step
    count = (1 + length) * rows.count
    // Two rows that a filter reads, each after a pixel of zeros.
    let spareRow: Int = step + length + 16
    var spare = [UInt8](repeating: 0, count: 2 * spareRow)
    // Freeing the last band first lets the next one take the same memory.
    bytes = []
    bytes = [UInt8](count: count, slack: 16) { lines in
      spare.withByteWriter { spare in
        bitmap.bytes.withByteView { all in
          var (own, above): (ByteWriter, ByteWriter) = (spare, spare.dropFirst(spareRow))
          var rowInAbove: Int = -1
          for y in rows {
            let pixels: ByteView = all.dropFirst(y * bitmap.bytesPerRow)
            let before: ByteView = all.dropFirst(max(y - 1, 0) * bitmap.bytesPerRow)
            let line: ByteWriter = lines.dropFirst((y - rows.lowerBound) * (1 + length))
            if repeatsAbove[y] {
              line[0] = RowFilter.up.rawValue
              line.fill(1..<1 + length, with: 0)
              continue
            }
            let filter: RowFilter =
              y > 0 ? RowFilter(for: pixels, below: before, width: bitmap.width, loops: loops) : .none
            line[0] = filter.rawValue
            guard filter != .none else {
              convert(pixels, count: bitmap.width, into: line.dropFirst(1))
              continue
            }
            if rowInAbove != y - 1 { convert(before, count: bitmap.width, into: above.dropFirst(step)) }
            convert(pixels, count: bitmap.width, into: own.dropFirst(step))
            filter.apply(to: own.view, below: above.view, step: step, length: length, into: line.dropFirst(1))
            swap(&own, &above)
            rowInAbove = y
          }
        }
      }
    }
  }

  /// Writes `count` pixels as the PNG holds them: without alpha, or not premultiplied. It may write 8 bytes more.
  private func convert(_ pixels: ByteView, count: Int, into target: ByteWriter) {
    guard colorType == .rgb else {
      for x in 0..<count { target.write(pixels.pixel(at: x &* 4).straight, at: x &* 4) }
      return
    }
    let done: Int = loops == .kernels ? galley_drop_alpha(target.address, pixels.address, count) : 0
    for x in done..<count { target.write(pixels.pixel(at: x &* 4), at: x &* 3) }
  }
}
