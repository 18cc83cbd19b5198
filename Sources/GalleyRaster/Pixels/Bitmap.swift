import GalleyText

/// A rendered image.
public struct Bitmap: Equatable, Sendable {
  enum Format {
    /// One opaque byte for each pixel, after a zero at the start of each row: the scanlines of a grey PNG.
    case gray
    /// Premultiplied.
    case rgba
  }

  /// Blending reads and writes back whole vectors, which may reach this far past the last pixel.
  static let slack: Int = 32

  /// The width in pixels.
  public let width: Int
  /// The height in pixels.
  public let height: Int
  let format: Format
  var bytes: [UInt8]
  /// Whether PNG's filters are likely to help.
  var isSmooth: Bool = false

  init(width: Int, height: Int, format: Format, filledWith color: RGBA) {
    self.width = width
    self.height = height
    self.format = format
    let count: Int = (format == .gray ? width + 1 : width * 4) * height + Bitmap.slack
    bytes = [UInt8](count: count) { bytes in
      if format == .gray {
        bytes.fill(0..<count, with: color.red)
        for row in 0..<height { bytes[row * (width + 1)] = 0 }
      } else {
        // One row is written, and copied to the rest by memcpy, which uses the widest stores that the CPU has.
        let pixel = Pixel(premultiplying: color)
        for x in 0..<width { bytes.write(pixel, at: x &* 4) }
        for row in 1..<height { bytes.repeatStart(width * 4, at: row * width * 4) }
        bytes.fill(count - Bitmap.slack..<count, with: 0)
      }
    }
  }

  /// Creates a bitmap with the pixels of a decoded image.
  public init(_ image: Image) {
    width = image.width
    height = image.height
    format = .rgba
    bytes = image.pixels.bytes + repeatElement(0, count: Bitmap.slack)
  }

  var bytesPerRow: Int { format == .gray ? width + 1 : width * 4 }

  /// The colour of a pixel, or nil outside the bitmap.
  public subscript(x: Int, y: Int) -> RGBA? {
    (0..<width).contains(x) && (0..<height).contains(y) ? pixel(x: x, y: y).straight : nil
  }

  /// Rows of red, green, blue and alpha from the top, not premultiplied.
  public var rgbaBytes: [UInt8] {
    [UInt8](count: width * height * 4) { result in
      for y in 0..<height {
        for x in 0..<width { result.write(pixel(x: x, y: y).straight, at: (y * width + x) * 4) }
      }
    }
  }

  @inline(__always)
  package func pixel(x: Int, y: Int) -> Pixel {
    guard format == .rgba else {
      let gray: UInt8 = bytes[y * (width + 1) + 1 + x]
      return Pixel(gray, gray, gray, 255)
    }
    let start: Int = (y * width + x) * 4
    return Pixel(bytes[start], bytes[start + 1], bytes[start + 2], bytes[start + 3])
  }

  /// Whether two bitmaps have the same size and pixels.
  public static func == (a: Bitmap, b: Bitmap) -> Bool {
    guard a.width == b.width, a.height == b.height else { return false }
    guard a.format != b.format else { return a.bytes.hasSameStart(as: b.bytes, count: a.bytesPerRow * a.height) }
    return a.format == .gray ? a.isGrayForm(of: b.bytes) : b.isGrayForm(of: a.bytes)
  }

  package func hasPixels(of image: Image) -> Bool {
    guard width == image.width, height == image.height else { return false }
    return format == .gray
      ? isGrayForm(of: image.pixels.bytes) : bytes.hasSameStart(as: image.pixels.bytes, count: width * height * 4)
  }

  private func isGrayForm(of rgba: [UInt8]) -> Bool {
    rgba.withByteView { rgba in
      bytes.withByteView { gray in
        var different: UInt32 = 0
        for y in 0..<height {
          for x in 0..<width {
            let expected: UInt32 = UInt32(gray[y &* (width &+ 1) &+ 1 &+ x]) &* 0x01_0101 | 0xFF00_0000
            different |=
              expected.littleEndian ^ rgba.packedPixel(at: (y &* width &+ x) &* 4)
          }
        }
        return different == 0
      }
    }
  }
}

extension Image {
  /// Creates an image with the pixels of a bitmap, so that one cell can show another.
  public init(_ bitmap: Bitmap) {
    var bytes: [UInt8] = Array(bitmap.bytes.dropLast(Bitmap.slack))
    if bitmap.format == .gray { bytes = bitmap.rgbaBytes }
    self.init(width: bitmap.width, height: bitmap.height, premultiplied: bytes)
  }
}
