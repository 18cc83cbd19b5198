import BlendKernel
import GalleyText

/// Blends into a bitmap's memory, inside a clip. Its loops work on addresses, which the clip keeps inside the bitmap.
struct Canvas {
  /// The first pixel of the bitmap.
  private let start: UnsafeMutablePointer<UInt8>
  private let bytesPerRow: Int
  private let bytesPerPixel: Int
  /// The coordinates of the first pixel.
  private let origin: (x: Int, y: Int)
  private let usesVectors: Bool
  private(set) var clip: PixelRect

  /// Lends a canvas on which the bitmap's top left pixel has the coordinates `x` and `y`.
  static func draw(on bitmap: inout Bitmap, x: Int = 0, y: Int = 0, usesVectors: Bool, _ body: (Canvas) throws -> Void)
    rethrows
  {
    let format: Bitmap.Format = bitmap.format
    let bytesPerRow: Int = bitmap.bytesPerRow
    let bounds = PixelRect(left: x, top: y, right: x + bitmap.width, bottom: y + bitmap.height)
    try bitmap.bytes.withByteWriter { bytes in
      try body(
        Canvas(
          start: bytes.address + (format == .gray ? 1 : 0), bytesPerRow: bytesPerRow,
          bytesPerPixel: format == .gray ? 1 : 4,
          origin: (x, y), usesVectors: usesVectors, clip: bounds))
    }
  }

  func clipped(to rect: PixelRect) -> Canvas {
    var canvas: Canvas = self
    canvas.clip = clip.intersection(rect)
    return canvas
  }

  @inline(__always)
  private func address(x: Int, y: Int) -> UnsafeMutablePointer<UInt8> {
    start + (y &- origin.y) &* bytesPerRow + (x &- origin.x) &* bytesPerPixel
  }

  func fill(_ rect: PixelRect, with color: RGBA) {
    guard !rect.intersection(clip).isEmpty else { return }
    let area: PixelRect = rect.intersection(clip)
    // Every row of an opaque box is a copy of its first.
    var blended: PixelRect = area
    if color.alpha == 255 && usesVectors { blended.bottom = area.top + 1 }
    blend(mask: [UInt8](repeating: 255, count: area.width + Bitmap.slack), bytesPerRow: 0, in: blended, color: color)
    for y in blended.bottom..<area.bottom {
      address(x: area.left, y: y).update(from: address(x: area.left, y: area.top), count: area.width * bytesPerPixel)
    }
  }

  /// Paints `color` through the coverage in `mask`, which must end with `Bitmap.slack`.
  func blend(mask: [UInt8], bytesPerRow: Int, in rect: PixelRect, color: RGBA) {
    mask.withByteView { blend(mask: $0, bytesPerRow: bytesPerRow, in: rect, color: color) }
  }

  @inline(__always)
  func blend(mask: ByteView, bytesPerRow maskRow: Int, in rect: PixelRect, color: RGBA) {
    let area: PixelRect = rect.intersection(clip)
    guard !area.isEmpty else { return }
    precondition((rect.height &- 1) &* maskRow &+ rect.width &+ Bitmap.slack <= mask.count)
    let source: UnsafePointer<UInt8> = mask.address + (area.top &- rect.top) &* maskRow + (area.left &- rect.left)
    if !usesVectors {
      blendBytes(source, maskRow, area, color)
    } else if bytesPerPixel == 1 {
      let target: UnsafeMutablePointer<UInt8> = address(x: area.left, y: area.top)
      if bytesPerRow < 32
        || !galley_blend_gray(target, bytesPerRow, source, maskRow, area.width, area.height, color.red, color.alpha)
      {
        blendGray(source, maskRow, area, color)
      }
    } else {
      blendColor(source, maskRow, area, color)
    }
  }

  /// What the vector loops compute. Mixing towards the opaque colour is source-over, for premultiplied pixels.
  private func blendBytes(_ mask: UnsafePointer<UInt8>, _ maskRow: Int, _ area: PixelRect, _ color: RGBA) {
    let paint = Pixel(color.red, color.green, color.blue, 255)
    for y in 0..<area.height {
      for x in 0..<area.width {
        let pixel: UnsafeMutablePointer<UInt8> = address(x: area.left + x, y: area.top + y)
        let amount: UInt8 = mix(0, mask[y * maskRow + x], by: color.alpha)
        for channel in 0..<bytesPerPixel { pixel[channel] = mix(pixel[channel], paint[channel], by: amount) }
      }
    }
  }

  /// Sixteen bytes, as the even ones in the low halves of the lanes and the odd ones in the high halves.
  private typealias Lanes = SIMD8<UInt16>

  @inline(__always)
  private static func divided(_ value: Lanes) -> Lanes {
    let sum: Lanes = value &+ 128
    return (sum &+ (sum &>> 8)) &>> 8
  }

  @inline(__always)
  private static func mixVector(at target: UnsafeMutablePointer<UInt8>, paint: (Lanes, Lanes), amount: (Lanes, Lanes)) {
    let old: Lanes = UnsafeRawPointer(target).loadUnaligned(as: Lanes.self)
    let even: Lanes = divided(paint.0 &* amount.0 &+ (old & 255) &* (amount.0 ^ 255))
    let odd: Lanes = divided(paint.1 &* amount.1 &+ (old &>> 8) &* (amount.1 ^ 255))
    UnsafeMutableRawPointer(target).storeBytes(of: even | (odd &<< 8), as: Lanes.self)
  }

  private func blendGray(_ mask: UnsafePointer<UInt8>, _ maskRow: Int, _ area: PixelRect, _ color: RGBA) {
    let paint = Lanes(repeating: UInt16(color.red))
    let alpha = Lanes(repeating: UInt16(color.alpha))
    var x: Int = 0
    while x < area.width {
      // Coverage past the right edge is made 0, so those pixels are written back unchanged.
      let count: Int = area.width &- x
      let low: UInt64 = count >= 8 ? .max : (1 &<< UInt64(truncatingIfNeeded: 8 &* count)) &- 1
      let high: UInt64 = count >= 16 ? .max : count <= 8 ? 0 : (1 &<< UInt64(truncatingIfNeeded: 8 &* count &- 64)) &- 1
      let inside: Lanes = unsafeBitCast(SIMD2<UInt64>(low, high), to: Lanes.self)
      var source: UnsafePointer<UInt8> = mask + x
      var target: UnsafeMutablePointer<UInt8> = address(x: area.left &+ x, y: area.top)
      for _ in 0..<area.height {
        let coverage: Lanes = UnsafeRawPointer(source).loadUnaligned(as: Lanes.self) & inside
        var amount: (Lanes, Lanes) = (coverage & 255, coverage &>> 8)
        if color.alpha != 255 { amount = (Canvas.divided(amount.0 &* alpha), Canvas.divided(amount.1 &* alpha)) }
        Canvas.mixVector(at: target, paint: (paint, paint), amount: amount)
        source += maskRow
        target += bytesPerRow
      }
      x &+= 16
    }
  }

  private func blendColor(_ mask: UnsafePointer<UInt8>, _ maskRow: Int, _ area: PixelRect, _ color: RGBA) {
    let opaque: UInt32 = unsafeBitCast(Pixel(color.red, color.green, color.blue, 255), to: UInt32.self)
    let paint: Lanes = unsafeBitCast(SIMD4<UInt32>(repeating: opaque), to: Lanes.self)
    let alpha = Lanes(repeating: UInt16(color.alpha))
    for y in 0..<area.height {
      let source: UnsafePointer<UInt8> = mask + y &* maskRow
      let target: UnsafeMutablePointer<UInt8> = address(x: area.left, y: area.top &+ y)
      var x: Int = 0
      while x < area.width {
        var four: UInt32 = UnsafeRawPointer(source + x).loadUnaligned(as: UInt32.self)
        if area.width &- x < 4 { four &= (1 &<< UInt32(truncatingIfNeeded: 8 &* (area.width &- x))) &- 1 }
        let spread = SIMD4<UInt32>(truncatingIfNeeded: unsafeBitCast(four, to: Pixel.self))
        var amount: Lanes = unsafeBitCast(spread | (spread &<< 16), to: Lanes.self)
        if color.alpha != 255 { amount = Canvas.divided(amount &* alpha) }
        Canvas.mixVector(at: target + x &* 4, paint: (paint & 255, paint &>> 8), amount: (amount, amount))
        x &+= 4
      }
    }
  }

  /// Draws the pixel that `source` gives for each place over what is there. The canvas must be in colour.
  @inline(__always)
  func composite(in rect: PixelRect, _ source: (_ x: Int, _ y: Int) -> Pixel) {
    let area: PixelRect = rect.intersection(clip)
    guard !area.isEmpty, bytesPerPixel == 4 else { return }
    for y in area.top..<area.bottom {
      for x in area.left..<area.right {
        let target = UnsafeMutableRawPointer(address(x: x, y: y))
        target.storeBytes(of: source(x, y).over(target.loadUnaligned(as: Pixel.self)), as: Pixel.self)
      }
    }
  }

  /// Draws premultiplied pixels that cover `rect`.
  func composite(_ bytes: [UInt8], in rect: PixelRect, opacity: UInt8 = 255) {
    precondition(bytes.count >= rect.width * rect.height * 4)
    bytes.withByteView { bytes in
      composite(in: rect) { x, y in
        let pixel: Pixel = bytes.pixel(at: ((y &- rect.top) &* rect.width &+ x &- rect.left) &* 4)
        return opacity == 255 ? pixel : pixel.faded(to: opacity)
      }
    }
  }

  /// Lets `body` draw inside a rounded rectangle, by putting back what was outside the curves afterwards.
  func clipped(to rect: PixelRect, radius: Double, _ body: (Canvas) throws -> Void) rethrows {
    let canvas: Canvas = clipped(to: rect)
    guard !canvas.clip.isEmpty else { return }
    let radius: Double = min(radius, Double(min(rect.width, rect.height)) / 2)
    var saved: [(address: UnsafeMutablePointer<UInt8>, coverage: UInt8, old: Pixel)] = []
    var outside: [(address: UnsafeMutablePointer<UInt8>, old: [UInt8])] = []
    func depth(_ position: Int, _ low: Int, _ high: Int) -> Double {
      max(radius - Double(min(position - low, high - 1 - position)) - 0.5, 0)
    }
    for y in canvas.clip.top..<canvas.clip.bottom where depth(y, rect.top, rect.bottom) > 0 {
      let dy: Double = depth(y, rect.top, rect.bottom)
      let middle: Int = min(max((rect.left + rect.right) / 2, canvas.clip.left), canvas.clip.right)
      // From each side inwards: pixels wholly outside the curve, then those on it.
      for (edge, step, count) in [
        (canvas.clip.left, 1, middle - canvas.clip.left), (canvas.clip.right - 1, -1, canvas.clip.right - middle),
      ] {
        var hidden: Int = 0
        for x in stride(from: edge, to: edge + step * count, by: step) {
          let dx: Double = depth(x, rect.left, rect.right)
          let coverage: Int =
            dx == 0 ? 255 : (min(max(radius + 0.5 - (dx * dx + dy * dy).squareRoot(), 0), 1) * 255).nearest
          guard coverage < 255 else { break }
          guard coverage > 0 else {
            hidden += 1
            continue
          }
          saved.append(
            (address(x: x, y: y), UInt8(coverage), UnsafeRawPointer(address(x: x, y: y)).loadUnaligned(as: Pixel.self)))
        }
        let first: UnsafeMutablePointer<UInt8> = address(x: step > 0 ? edge : edge + 1 - hidden, y: y)
        outside.append((first, Array(UnsafeBufferPointer(start: first, count: hidden * bytesPerPixel))))
      }
    }
    try body(canvas)
    for (address, old) in outside { address.update(from: old, count: old.count) }
    for (address, coverage, old) in saved {
      for channel in 0..<bytesPerPixel { address[channel] = mix(old[channel], address[channel], by: coverage) }
    }
  }
}
