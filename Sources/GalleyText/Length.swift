/// A length in 1/65,536 of a point.
///
/// Integers add up the same in any order, so measuring and wrapping always agree. `Limits` keeps them from overflowing.
package struct Length: Hashable, Comparable, AdditiveArithmetic, Sendable, BitwiseCopyable {
  package var raw: Int

  package init(raw: Int) { self.raw = raw }

  /// Creates a length from points, which must have passed a check against `Limits`.
  package init(points: Double) { raw = points.fixed }

  package static var zero: Length { Length(raw: 0) }
  /// Stands for no limit, and leaves room to add to it.
  static var unbounded: Length { Length(raw: .max / 4) }

  package var points: Double { Double(raw) / Double(fixedOne) }

  package static func < (a: Length, b: Length) -> Bool { a.raw < b.raw }
  package static func + (a: Length, b: Length) -> Length { Length(raw: a.raw &+ b.raw) }
  package static func - (a: Length, b: Length) -> Length { Length(raw: a.raw &- b.raw) }
  static prefix func - (length: Length) -> Length { Length(raw: 0 &- length.raw) }
  static func * (length: Length, factor: Int) -> Length { Length(raw: length.raw &* factor) }
  static func / (length: Length, divisor: Int) -> Length { Length(raw: length.raw / divisor) }
}

/// A length in 1/65,536 of an em, as a font gives it before a size is applied.
package struct Ems: Hashable, Comparable, AdditiveArithmetic, Sendable, BitwiseCopyable {
  var raw: Int32

  init(raw: Int32) { self.raw = raw }
  init(_ ems: Double) { raw = Int32(clamping: ems.fixed) }

  package static var zero: Ems { Ems(raw: 0) }

  package var value: Double { Double(raw) / Double(fixedOne) }

  /// This length at a font size.
  package func at(_ size: Length) -> Length { Length(raw: (Int(raw) &* size.raw &+ fixedOne / 2) >> fixedBits) }

  package static func < (a: Ems, b: Ems) -> Bool { a.raw < b.raw }
  package static func + (a: Ems, b: Ems) -> Ems { Ems(raw: a.raw &+ b.raw) }
  package static func - (a: Ems, b: Ems) -> Ems { Ems(raw: a.raw &- b.raw) }
}
