/// A length of CSS, as the sum of parts that only layout can add up.
package struct MarkupLength: Hashable, Sendable, AdditiveArithmetic {
  /// The size of font to go by where a choice cannot wait for the real one.
  package static var usualEm: Double { 16 }
  package static var zero: MarkupLength { MarkupLength() }

  package var points: Double
  /// A multiple of the label's own size of font, before markup makes that larger or smaller.
  package var ems: Double
  /// A share of the width that there is, where 1 is all of it.
  package var share: Double

  package init(points: Double = 0, ems: Double = 0, share: Double = 0) {
    self.points = points
    self.ems = ems
    self.share = share
  }

  /// The length without its share, at the usual size of font.
  package var usualPoints: Double { points(em: MarkupLength.usualEm) }

  package func points(em: Double, width: Double = 0) -> Double { points + ems * em + share * width }

  package static func + (a: MarkupLength, b: MarkupLength) -> MarkupLength {
    MarkupLength(points: a.points + b.points, ems: a.ems + b.ems, share: a.share + b.share)
  }

  package static func - (a: MarkupLength, b: MarkupLength) -> MarkupLength { a + b * -1 }

  package static func * (length: MarkupLength, factor: Double) -> MarkupLength {
    MarkupLength(points: length.points * factor, ems: length.ems * factor, share: length.share * factor)
  }
}
