/// A length in 1/65,536 of a point, or of an em before a font size is applied.
///
/// Integers add up the same in any order, so measuring and wrapping always agree.
package typealias Fixed = Int

extension Double {
  /// These points as a fixed length. The value must have passed a check against `Limits`.
  @inlinable package var fixed: Int { Int(self * 65_536 + (self < 0 ? -0.5 : 0.5)) }
}

extension Int {
  /// This fixed length in points.
  @inlinable package var points: Double { Double(self) / 65_536 }

  /// This length in ems, at a fixed font size.
  @inlinable package func scaled(to size: Int) -> Int { (self &* size &+ 0x8000) >> 16 }
}
