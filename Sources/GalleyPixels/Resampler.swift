import PixelKernels

/// Scales a part of a decoded image to a size, first across and then down.
package struct Resampler {
  /// About how many rows of the source are scaled at a time.
  private static let bandRows: Int = 128

  package let image: Image
  /// The part of the image to scale, in its pixels.
  package let crop: Rect
  package let width, height: Int
  let sampling: Image.Sampling
  let tint: RGBA?
  let loops: Loops

  package init(image: Image, crop: Rect, width: Int, height: Int, sampling: Image.Sampling, tint: RGBA?, loops: Loops) {
    self.image = image
    self.crop = crop
    self.width = width
    self.height = height
    self.sampling = sampling
    self.tint = tint
    self.loops = loops
  }

  /// The pixels of `window`, a part of the result.
  package func bitmap(of window: PixelRect) -> Bitmap {
    let columns = Taps(
      for: window.left..<window.right, start: crop.x, step: crop.width / Double(width), limit: image.width,
      sampling: sampling)
    let isSquare: Bool =
      (window.left, window.right, crop.x, crop.width, width, image.width)
      == (window.top, window.bottom, crop.y, crop.height, height, image.height)
    let rows: Taps =
      isSquare
      ? columns
      : Taps(
        for: window.top..<window.bottom, start: crop.y, step: crop.height / Double(height), limit: image.height,
        sampling: sampling)
    let sourceRow: Int = image.width * 4
    let targetRow: Int = window.width * 4
    // Bands keep the first pass's rows in the CPU's cache, and spare the megabytes of new memory that all would take.
    let bandHeight: Int = max(Resampler.bandRows, 16 * rows.count) * window.height / rows.extent().count + 1
    let copiedFrom: Int? = columns.isCopy && loops != .scalar ? columns.extent().lowerBound : nil
    var result = Bitmap(width: window.width, height: window.height) { target in
      image.pixels.bytes.withByteView { whole in
        for top in stride(from: 0, to: window.height, by: bandHeight) {
          let band: Range<Int> = top..<min(top + bandHeight, window.height)
          let read: Range<Int> = rows.extent(of: band)
          let source: ByteView = whole.dropFirst(read.lowerBound * sourceRow)
          if let copiedFrom {
            let part: ByteView = source.dropFirst(copiedFrom * 4)
            filterDown(part, bytesPerRow: sourceRow, by: rows, band: band, into: target, width: window.width)
            continue
          }
          [UInt8](count: read.count * targetRow) {
            filterAcross(source, bytesPerRow: sourceRow, by: columns, into: $0, height: read.count)
          }.withByteView {
            filterDown($0, bytesPerRow: targetRow, by: rows, band: band, into: target, width: window.width)
          }
        }
      }
    }
    image.pixels.convertToSRGB?(&result.bytes)
    result.isKnownOpaque = image.pixels.isOpaque
    if let tint { result.tint(with: tint) }
    return result
  }

  private func filterAcross(_ source: ByteView, bytesPerRow: Int, by taps: Taps, into target: ByteWriter, height: Int) {
    let width: Int = taps.firsts.count
    guard loops != .kernels || height < 4 else {
      // The last four rows may overlap those before them.
      for y in stride(from: 0, to: height, by: 4).lazy.map({ min($0, height - 4) }) {
        galley_filter_columns(
          target.dropFirst(y * width * 4).address, source.dropFirst(y * bytesPerRow).address, bytesPerRow, width,
          taps.firsts, taps.weights, taps.count)
      }
      return
    }
    for y in 0..<height {
      let row: ByteView = source.dropFirst(y * bytesPerRow)
      for (x, first) in taps.firsts.enumerated() {
        target.write(pixel(x, of: taps) { row.pixel(at: (Int(first) &+ $0) &* 4) }, at: (y &* width &+ x) &* 4)
      }
    }
  }

  /// Writes the rows of `band`. `source` starts at the first row that they read.
  private func filterDown(
    _ source: ByteView, bytesPerRow: Int, by taps: Taps, band: Range<Int>, into target: ByteWriter, width: Int
  ) {
    let top: Int = taps.extent(of: band).lowerBound
    for y in band {
      let rows: ByteView = source.dropFirst((Int(taps.firsts[y]) - top) * bytesPerRow)
      let row: ByteWriter = target.dropFirst(y * width * 4)
      var done: Int = 0
      if taps.count == 1 && loops != .scalar {
        row.copy(rows, count: width * 4)
        done = width
      } else if loops == .kernels {
        done = taps.weights[(y * taps.count)...].withUnsafeBufferPointer {
          galley_filter_rows(
            row.address, rows.address, bytesPerRow, width, $0.baseAddress.unsafelyUnwrapped, taps.count)
        }
      }
      for x in done..<width {
        row.write(pixel(y, of: taps) { rows.pixel(at: $0 &* bytesPerRow &+ x &* 4) }, at: x &* 4)
      }
    }
  }

  private func pixel(_ index: Int, of taps: Taps, _ neighbour: (Int) -> Pixel) -> Pixel {
    var sum = SIMD4<Int32>(repeating: 1 << (Taps.precision - 1))
    for tap in 0..<taps.count {
      sum &+= SIMD4<Int32>(truncatingIfNeeded: neighbour(tap)) &* taps.weights[index &* taps.count &+ tap]
    }
    sum &>>= Taps.precision
    // The filter overshoots at edges, and a premultiplied channel must not pass its alpha.
    let alpha: Int32 = min(max(sum.w, 0), 255)
    func channel(_ value: Int32) -> UInt8 { UInt8(truncatingIfNeeded: min(max(value, 0), alpha)) }
    return Pixel(channel(sum.x), channel(sum.y), channel(sum.z), channel(alpha))
  }
}
