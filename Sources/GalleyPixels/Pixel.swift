/// Red, green, blue and alpha, premultiplied. All blending is in integers, so every CPU gives the same pixels.
@usableFromInline package typealias Pixel = SIMD4<UInt8>

/// `value / 255` to the nearest integer, for `value` up to 255 × 255.
@inlinable func dividedBy255(_ value: UInt16) -> UInt8 {
  let sum: UInt16 = value &+ 128
  return UInt8(truncatingIfNeeded: (sum &+ sum >> 8) >> 8)
}

/// Goes `amount` of the way, out of 255, from `old` to `new`.
@inlinable package func mix(_ old: UInt8, _ new: UInt8, by amount: UInt8) -> UInt8 {
  dividedBy255(UInt16(new) &* UInt16(amount) &+ UInt16(old) &* UInt16(255 &- amount))
}

extension SIMD4<UInt8> {
  @inlinable package init(premultiplying color: RGBA) {
    self = Pixel(color.red, color.green, color.blue, 255).faded(to: color.alpha)
  }

  @inlinable package func faded(to opacity: UInt8) -> Pixel {
    Pixel(mix(0, x, by: opacity), mix(0, y, by: opacity), mix(0, z, by: opacity), mix(0, w, by: opacity))
  }

  /// Creates a pixel of the colour's four bytes, without premultiplying them.
  @inlinable package init(_ color: RGBA) { self.init(color.red, color.green, color.blue, color.alpha) }

  @inlinable func mixed(with new: Pixel, by amount: UInt8) -> Pixel {
    Pixel(mix(x, new.x, by: amount), mix(y, new.y, by: amount), mix(z, new.z, by: amount), mix(w, new.w, by: amount))
  }

  @inlinable func painted(with color: RGBA, coverage: UInt8) -> Pixel {
    mixed(with: Pixel(color.red, color.green, color.blue, 255), by: mix(0, coverage, by: color.alpha))
  }

  @inlinable package func over(_ below: Pixel) -> Pixel { w == 255 ? self : self &+ below.faded(to: 255 &- w) }

  /// The pixel's colour, not premultiplied. Premultiplying it gives this pixel again.
  package var straight: RGBA {
    guard w != 255, w != 0 else { return RGBA(red: x, green: y, blue: z, alpha: w) }
    func channel(_ value: UInt8) -> UInt8 { UInt8(clamping: (UInt32(value) * 255 + UInt32(w / 2)) / UInt32(w)) }
    return RGBA(red: channel(x), green: channel(y), blue: channel(z), alpha: w)
  }
}
