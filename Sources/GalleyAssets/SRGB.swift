import GalleyPlatform

/// Brings channels that run from 0 to 1 into sRGB.
package enum SRGB {
  /// The rows of the matrix from linear Display P3 to linear sRGB.
  private static let fromDisplayP3: [[Double]] = [
    [1.224_940_2, -0.224_940_2, 0], [-0.042_057_0, 1.042_057_0, 0], [-0.019_637_6, -0.078_636_0, 1.098_273_6],
  ]

  /// Converts red, green and blue from Display P3 to sRGB. The results may lie outside the range from 0 to 1.
  package static func channels(ofDisplayP3 channels: [Double]) -> [Double] {
    let linear: [Double] = channels.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
    return fromDisplayP3.map { encoded(zip($0, linear).map(*).reduce(0, +)) }
  }

  /// Applies the curve of sRGB to a linear channel.
  package static func encoded(_ linear: Double) -> Double {
    linear <= 0.003_130_8 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055
  }

  /// The colour whose red, green, blue and alpha are `channels`, each clipped to between 0 and 1. NaN counts as 0.
  package static func clipped(_ channels: [Double]) -> RGBA {
    let bytes: [UInt8] = channels.map { $0 > 0 ? UInt8((min($0, 1) * 255).rounded()) : 0 }
    return RGBA(red: bytes[0], green: bytes[1], blue: bytes[2], alpha: bytes[3])
  }
}
