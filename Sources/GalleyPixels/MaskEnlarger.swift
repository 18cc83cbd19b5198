/// Enlarges a mask by a whole factor, with straight lines between the centres of its pixels.
package struct MaskEnlarger {
  /// The two small pixels around a large one, and the second's share out of twice the factor.
  private struct Neighbours {
    var first, second, share: Int
  }

  private let area: PixelRect
  private let step: Int

  /// Creates an enlarger for masks that cover `area`, whose pixels each become a square with sides of `step`.
  package init(area: PixelRect, step: Int) {
    self.area = area
    self.step = step
  }

  /// Gives `body` each row of `part` of the enlarged `mask`, with `Bitmap.slack` spare bytes after it.
  package func forEachRow(of mask: [UInt8], in part: PixelRect, _ body: (_ y: Int, _ row: [UInt8]) -> Void) {
    let columns: [Neighbours] = (part.left..<part.right).map { neighbours($0, start: area.left, count: area.width) }
    var row = [UInt8](repeating: 0, count: part.width + Bitmap.slack)
    mask.withByteView { mask in
      func line(_ index: Int) -> ByteView { mask.dropFirst(index * area.width) }
      var upper: [Double] = []
      var lower: [Double] = widened(line(neighbours(part.top, start: area.top, count: area.height).first), to: columns)
      var upperLine: Int = -1
      // Most of a box's shadow is lines like the one before, between which every row is the same.
      var areLinesAlike: Bool = false
      var isRowKnown: Bool = false
      for y in part.top..<part.bottom {
        let lines: Neighbours = neighbours(y, start: area.top, count: area.height)
        if lines.first != upperLine {
          (upperLine, upper) = (lines.first, lower)
          areLinesAlike = line(lines.second).hasPrefix(of: line(lines.first), count: area.width)
          if !areLinesAlike { lower = widened(line(lines.second), to: columns) }
        }
        if !(isRowKnown && areLinesAlike) { row.withByteWriter { mix(upper, lower, share: lines.share, into: $0) } }
        isRowKnown = areLinesAlike
        body(y, row)
      }
    }
  }

  private func neighbours(_ position: Int, start: Int, count: Int) -> Neighbours {
    let halves: Int = max(2 * (position - start * step) + 1 - step, 0)
    return Neighbours(
      first: halves / (2 * step), second: min(halves / (2 * step) + 1, count - 1), share: halves % (2 * step))
  }

  /// Returns a line of the mask enlarged across, in whole numbers that are twice the factor too large.
  private func widened(_ line: ByteView, to columns: [Neighbours]) -> [Double] {
    columns.map { Double(Int(line[$0.first]) &* (2 &* step &- $0.share) &+ Int(line[$0.second]) &* $0.share) }
  }

  /// Writes the row between two widened lines, rounded to the nearest level and at a tie upwards.
  ///
  /// The sums are whole, and the half that is added keeps each quotient far from a tie, so no rounding of a `Double`
  /// can change a level. Unlike a division of integers, this is a loop that the compiler makes vectors of.
  private func mix(_ upper: [Double], _ lower: [Double], share: Int, into row: ByteWriter) {
    let (upperShare, lowerShare): (Double, Double) = (Double(2 * step - share), Double(share))
    let reciprocal: Double = 1 / Double(4 * step * step)
    // Adding this leaves the nearest whole number in the lowest bits.
    let rounder: Double = 0x1p52
    let (upper, lower): (Span<Double>, Span<Double>) = (upper.span, lower.span)
    for x in 0..<min(upper.count, lower.count) {
      row[x] = UInt8(
        truncatingIfNeeded: ((upper[x] * upperShare + lower[x] * lowerShare + 0.5) * reciprocal + rounder).bitPattern)
    }
  }
}
