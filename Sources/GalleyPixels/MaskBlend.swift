import PixelKernels

/// One colour, painted through a mask into pixels that a `Canvas` has clipped. Both the mask and the pixels end with
/// `Bitmap.slack`.
@usableFromInline struct MaskBlend {
  @usableFromInline let target: UnsafeMutablePointer<UInt8>
  @usableFromInline let targetRow: Int
  @usableFromInline let mask: UnsafePointer<UInt8>
  @usableFromInline let maskRow: Int
  @usableFromInline let width, height: Int
  @usableFromInline let color: RGBA

  @inlinable init(
    target: UnsafeMutablePointer<UInt8>, targetRow: Int, mask: UnsafePointer<UInt8>, maskRow: Int, width: Int,
    height: Int, color: RGBA
  ) {
    self.target = target
    self.targetRow = targetRow
    self.mask = mask
    self.maskRow = maskRow
    self.width = width
    self.height = height
    self.color = color
  }

  @inlinable func intoGrays(by loops: Loops) {
    switch loops {
    case .scalar: intoBytes(channels: 1)
    case .vectors: intoGrayVectors()
    case .kernels: galley_blend_gray(target, targetRow, mask, maskRow, width, height, color.red, color.alpha)
    }
  }

  @inlinable func intoColors(by loops: Loops) {
    switch loops {
    case .scalar: intoBytes(channels: 4)
    case .vectors: intoColorVectors()
    case .kernels: galley_blend_color(target, targetRow, mask, maskRow, width, height, opaque.packed, color.alpha)
    }
  }

  @inlinable func intoIndices(of palette: Palette, by loops: Loops) {
    let ramp: Palette.Ramp? = palette.ramp(for: color, near: target[0])
    guard let ramp, loops == .kernels else { return intoEachIndex(of: palette, ramp: ramp) }
    var x: Int = 0
    var y: Int = 0
    while x < width {
      let left: GalleyLeftOver = galley_blend_indices(
        target + y &* targetRow + x, targetRow, mask + y &* maskRow + x, maskRow, width &- x, height &- y, ramp.ground,
        ramp.base)
      if left.pixels == 0 {
        x &+= 16
        y = 0
      } else {
        lookUp(left.pixels, x: x, y: y &+ left.row, in: palette)
        y &+= left.row &+ 2
      }
    }
  }

  /// Blends and looks up the pixels that the kernel left over. `pixels` has a bit for each of 16 columns in two rows.
  @inline(never)
  @usableFromInline func lookUp(_ pixels: UInt32, x: Int, y: Int, in palette: Palette) {
    var rest: UInt32 = pixels
    while rest != 0 {
      lookUp(x: x &+ rest.trailingZeroBitCount % 16, y: y &+ rest.trailingZeroBitCount / 16, in: palette)
      rest &= rest &- 1
    }
  }

  @usableFromInline var opaque: Pixel { Pixel(color.red, color.green, color.blue, 255) }

  @inline(never)
  @usableFromInline func intoEachIndex(of palette: Palette, ramp: Palette.Ramp?) {
    guard !palette.hasOverflowed else { return }
    for y in 0..<height {
      for x in 0..<width where mask[y &* maskRow &+ x] != 0 {
        let coverage: UInt8 = mask[y &* maskRow &+ x]
        if let ramp, target[y &* targetRow &+ x] == ramp.ground, coverage % 5 == 0 {
          target[y &* targetRow &+ x] = ramp.base &+ coverage / 5
        } else {
          lookUp(x: x, y: y, in: palette)
        }
      }
    }
  }

  private func lookUp(x: Int, y: Int, in palette: Palette) {
    let index: UnsafeMutablePointer<UInt8> = target + y &* targetRow + x
    index.pointee = palette.index(of: color, coverage: mask[y &* maskRow &+ x], on: index.pointee)
  }

  /// The scalar loop, which mixes each byte towards the opaque colour. For premultiplied pixels that is source-over.
  @inline(never)
  @usableFromInline func intoBytes(channels: Int) {
    let paint: Pixel = opaque
    for y in 0..<height {
      for x in 0..<width {
        let pixel: UnsafeMutablePointer<UInt8> = target + y * targetRow + x * channels
        let amount: UInt8 = mix(0, mask[y * maskRow + x], by: color.alpha)
        for channel in 0..<channels { pixel[channel] = mix(pixel[channel], paint[channel], by: amount) }
      }
    }
  }

  /// Sixteen bytes, as the even ones in the low halves of the lanes and the odd ones in the high halves.
  private typealias Lanes = SIMD8<UInt16>

  private static func divided(_ value: Lanes) -> Lanes {
    let sum: Lanes = value &+ 128
    return (sum &+ (sum &>> 8)) &>> 8
  }

  private static func mixVector(at target: UnsafeMutablePointer<UInt8>, paint: (Lanes, Lanes), amount: (Lanes, Lanes)) {
    let old: Lanes = UnsafeRawPointer(target).loadUnaligned(as: Lanes.self)
    let even: Lanes = divided(paint.0 &* amount.0 &+ (old & 255) &* (amount.0 ^ 255))
    let odd: Lanes = divided(paint.1 &* amount.1 &+ (old &>> 8) &* (amount.1 ^ 255))
    UnsafeMutableRawPointer(target).storeBytes(of: even | (odd &<< 8), as: Lanes.self)
  }

  @usableFromInline func intoGrayVectors() {
    let paint = Lanes(repeating: UInt16(color.red))
    let alpha = Lanes(repeating: UInt16(color.alpha))
    for x in stride(from: 0, to: width, by: 16) {
      // Coverage past the right edge is made 0, so those pixels are written back unchanged.
      let count: Int = width &- x
      let low: UInt64 = count >= 8 ? .max : (1 &<< UInt64(truncatingIfNeeded: 8 &* count)) &- 1
      let high: UInt64 = count >= 16 ? .max : count <= 8 ? 0 : (1 &<< UInt64(truncatingIfNeeded: 8 &* count &- 64)) &- 1
      let inside: Lanes = unsafeBitCast(SIMD2<UInt64>(low, high), to: Lanes.self)
      for y in 0..<height {
        let coverage: Lanes = UnsafeRawPointer(mask + y &* maskRow + x).loadUnaligned(as: Lanes.self) & inside
        var amount: (Lanes, Lanes) = (coverage & 255, coverage &>> 8)
        if color.alpha != 255 { amount = (MaskBlend.divided(amount.0 &* alpha), MaskBlend.divided(amount.1 &* alpha)) }
        MaskBlend.mixVector(at: target + y &* targetRow + x, paint: (paint, paint), amount: amount)
      }
    }
  }

  @usableFromInline func intoColorVectors() {
    let paint: Lanes = unsafeBitCast(SIMD4<UInt32>(repeating: opaque.packed), to: Lanes.self)
    let alpha = Lanes(repeating: UInt16(color.alpha))
    for y in 0..<height {
      for x in stride(from: 0, to: width, by: 4) {
        var four: UInt32 = UnsafeRawPointer(mask + y &* maskRow + x).loadUnaligned(as: UInt32.self)
        if width &- x < 4 { four &= (1 &<< UInt32(truncatingIfNeeded: 8 &* (width &- x))) &- 1 }
        let spread = SIMD4<UInt32>(truncatingIfNeeded: Pixel(packed: four))
        var amount: Lanes = unsafeBitCast(spread | (spread &<< 16), to: Lanes.self)
        if color.alpha != 255 { amount = MaskBlend.divided(amount &* alpha) }
        MaskBlend.mixVector(
          at: target + y &* targetRow + x &* 4, paint: (paint & 255, paint &>> 8), amount: (amount, amount))
      }
    }
  }
}
