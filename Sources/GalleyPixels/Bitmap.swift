import GalleyPlatform

/// A rendered image.
public struct Bitmap: Equatable, Sendable {
  @usableFromInline package enum Format: Sendable {
    /// One opaque byte for each pixel, after a zero at the start of each row: the scanlines of a grey PNG.
    case gray
    /// One byte for each pixel that is an index into `palette`, after a zero at the start of each row.
    case indexed
    /// Four bytes for each pixel: red, green, blue and alpha, premultiplied.
    case rgba
  }

  /// Blending reads and writes back whole vectors, which may reach this far past the last pixel.
  @inlinable package static var slack: Int { 32 }
  private static let grays: [Pixel] = (0...255).map { Pixel($0, $0, $0, 255) }

  /// The width in pixels.
  public let width: Int
  /// The height in pixels.
  public let height: Int
  /// Pixels to a point. A file says 72 times this as its dots to an inch.
  public package(set) var scale: Double = 1
  /// The text of each label or barcode in the cell's views that reaches out of the picture, and so cannot all be read.
  public package(set) var lostText: [String] = []
  @usableFromInline package let format: Format
  package var bytes: [UInt8]
  package var palette: [Pixel] = []
  /// Whether every pixel is known to be opaque, which spares a look at them all.
  package var isKnownOpaque: Bool = false
  /// How much of the cell's `WorkBudget` had been spent once this bitmap was made.
  package var spentWork: Double = 0

  /// Creates a bitmap of one colour. An indexed bitmap is filled with index 0 instead.
  package init(width: Int, height: Int, format: Format, filledWith color: RGBA) {
    self.width = width
    self.height = height
    self.format = format
    let count: Int = (format == .rgba ? width * 4 : width + 1) * height + Bitmap.slack
    bytes = [UInt8](count: count) { bytes in
      switch format {
      case .gray:
        bytes.fill(0..<count, with: color.red)
        for row in 0..<height { bytes[row * (width + 1)] = 0 }
      case .indexed:
        bytes.fill(0..<count, with: 0)
      case .rgba:
        // One row is written, and copied to the rest by memcpy, which uses the widest stores that the CPU has.
        bytes.fill(with: Pixel(premultiplying: color), count: width)
        for row in 1..<height { bytes.dropFirst(row * width * 4).copy(bytes.view, count: width * 4) }
        bytes.fill(count - Bitmap.slack..<count, with: 0)
      }
    }
  }

  /// Creates a bitmap in full colour. `fill` must write every premultiplied pixel.
  package init(width: Int, height: Int, fill: (ByteWriter) -> Void) {
    self.width = width
    self.height = height
    format = .rgba
    bytes = [UInt8](count: width * height * 4 + Bitmap.slack) { bytes in
      fill(bytes)
      bytes.fill(width * height * 4..<bytes.view.count, with: 0)
    }
  }

  /// Creates a bitmap with the pixels of a decoded image.
  public init(_ image: Image) {
    let pixels: [UInt8] = image.wholeBytes
    self.init(width: image.width, height: image.height) { bytes in
      pixels.withByteView { bytes.copy($0, count: pixels.count) }
    }
    if let color = image.tint { tint(with: color) }
  }

  /// Leaves each pixel only its alpha, as a share of `color`. The bitmap must be in full colour.
  mutating func tint(with color: RGBA) {
    let shades: [Pixel] = (0...255).map(Pixel(premultiplying: color).faded)
    let count: Int = width * height
    bytes.withByteWriter { bytes in
      for index in 0..<count { bytes.write(shades[Int(bytes[index &* 4 &+ 3])], at: index &* 4) }
    }
    if color.alpha < 255 { isKnownOpaque = false }
  }

  @inlinable package var bytesPerRow: Int { format == .rgba ? width * 4 : width + 1 }

  /// What the bytes of a grey or an indexed bitmap stand for.
  private var colors: [Pixel] { format == .gray ? Bitmap.grays : palette }

  /// The colour of a pixel, or nil outside the bitmap.
  public subscript(x: Int, y: Int) -> RGBA? {
    (0..<width).contains(x) && (0..<height).contains(y) ? pixel(x: x, y: y).straight : nil
  }

  /// Rows of red, green, blue and alpha from the top, not premultiplied.
  public var rgbaBytes: [UInt8] { bytes { Pixel($0.straight) } }

  /// Four bytes for each pixel, as `transform` makes them of its premultiplied colour.
  package func bytes(by transform: (Pixel) -> Pixel) -> [UInt8] {
    let colors: [Pixel] = colors.map(transform)
    return [UInt8](count: width * height * 4) { result in
      bytes.withByteView { bytes in
        for y in 0..<height {
          let row: ByteWriter = result.dropFirst(y * width * 4)
          let own: ByteView = bytes.dropFirst(y * bytesPerRow)
          if format == .rgba {
            for x in 0..<width { row.write(transform(own.pixel(at: x &* 4)), at: x &* 4) }
          } else {
            for x in 0..<width { row.write(colors[Int(own[1 &+ x])], at: x &* 4) }
          }
        }
      }
    }
  }

  package var isOpaque: Bool {
    isKnownOpaque || (format == .rgba ? bytes.areOpaque(count: width * height) : colors.allSatisfy { $0.w == 255 })
  }

  package func pixel(x: Int, y: Int) -> Pixel {
    guard format == .rgba else { return colors[Int(bytes[y * (width + 1) + 1 + x])] }
    let start: Int = (y * width + x) * 4
    return Pixel(bytes[start], bytes[start + 1], bytes[start + 2], bytes[start + 3])
  }

  /// Whether two bitmaps have the same size and pixels.
  public static func == (a: Bitmap, b: Bitmap) -> Bool {
    guard a.width == b.width, a.height == b.height else { return false }
    if a.format == .gray && b.format == .gray {
      return a.bytes.hasSameStart(as: b.bytes, count: a.bytesPerRow * a.height)
    }
    return a.format == .rgba ? b.has(pixels: a.bytes) : a.has(pixels: b.format == .rgba ? b.bytes : b.bytes { $0 })
  }

  package func hasPixels(of image: Image) -> Bool {
    width == image.width && height == image.height && has(pixels: image.wholeBytes)
  }

  private func has(pixels: [UInt8]) -> Bool {
    guard format != .rgba else { return bytes.hasSameStart(as: pixels, count: width * height * 4) }
    // Each row is made in full colour and compared whole. The loop calls nothing, so it is as fast in a debug build.
    let colors: [UInt32] = colors.map(\.packed)
    var row = [UInt32](repeating: 0, count: width)
    return pixels.withByteView { pixels in
      (0..<height).allSatisfy { y in
        let indices: Span<UInt8> = bytes.span.extracting(y * (width + 1) + 1..<(y + 1) * (width + 1))
        row.withUnsafeMutableBufferPointer { row in
          for x in indices.indices { row[x] = colors[Int(indices[x])] }
        }
        return memcmp(row, pixels.dropFirst(y * width * 4).address, width * 4) == 0
      }
    }
  }
}

extension Image {
  /// Creates an image with the pixels of a bitmap, so that one cell can show another.
  public init(_ bitmap: Bitmap) {
    self.init(width: bitmap.width, height: bitmap.height, premultiplied: bitmap.bytes { $0 }, isOpaque: bitmap.isOpaque)
  }
}
