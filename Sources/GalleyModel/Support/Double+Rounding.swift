/// How many bits of a fixed-point number lie after its point.
@inlinable package var fixedBits: Int { 16 }
/// The number 1 in fixed point.
@inlinable package var fixedOne: Int { 1 << fixedBits }

extension Double {
  /// This number in 16.16 fixed point.
  @inlinable package var fixed: Int { Int(self * Double(fixedOne) + (self < 0 ? -0.5 : 0.5)) }

  /// This number rounded up to 0.01, since a measured width must still hold its text when it is given back.
  @inlinable package var roundedUpToHundredth: Double { (self * 100 - 1e-7).rounded(.up) / 100 + 0 }

  /// Rounds up, but not for the error of floating point.
  @inlinable package var roundedUpToWhole: Double { (self - 1e-6).rounded(.up) + 0 }

  /// The nearest integer, with halves upwards. It needs no SSE 4.1 instruction, and so no call into libm.
  @inline(__always)
  @inlinable package var nearest: Int {
    let raised: Double = self + 0.5
    let truncated = Int(raised)
    return Double(truncated) > raised ? truncated &- 1 : truncated
  }
}
