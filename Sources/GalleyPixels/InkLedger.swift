/// Remembers where one translucent colour has been painted, so that ink on top of the same ink gets no darker.
///
/// Shapes that only share the soft pixels at their edges do not overlap, and are blended as they come.
package final class InkLedger {
  /// Two coverages that add up to more than this lie on top of each other. Each was rounded to a multiple of 5.
  private static let whole: Int = 260

  private let bounds: PixelRect
  private var coverage: [UInt8]
  private var touchedRows: Range<Int>?

  package init(bounds: PixelRect) {
    self.bounds = bounds
    coverage = [UInt8](repeating: 0, count: bounds.width * bounds.height + Bitmap.slack)
  }

  package func clear() {
    clear(bounds)
    touchedRows = nil
  }

  package func clear(_ rect: PixelRect) {
    let area: PixelRect = rect.intersection(bounds).offset(x: -bounds.left, y: -bounds.top)
    guard !area.isEmpty, let rows = touchedRows?.clamped(to: area.top..<area.bottom) else { return }
    coverage.withByteWriter {
      for y in rows { $0.fill(y * bounds.width + area.left..<y * bounds.width + area.right, with: 0) }
    }
  }

  /// Notes a mask. Where it overlaps earlier ink, returns the mask that brings the two to one coat of `alpha`.
  package func add(_ mask: ByteView, in rect: PixelRect, clip: PixelRect, alpha: UInt8) -> [UInt8]? {
    let area: PixelRect = rect.intersection(clip).intersection(bounds)
    guard !area.isEmpty else { return nil }
    let rows: Range<Int> = area.top - bounds.top..<area.bottom - bounds.top
    touchedRows = touchedRows.map { min($0.lowerBound, rows.lowerBound)..<max($0.upperBound, rows.upperBound) } ?? rows
    precondition(rect.width * rect.height + Bitmap.slack <= mask.count)

    let first: (source: Int, target: Int) = (
      (area.top - rect.top) * rect.width + area.left - rect.left,
      (area.top - bounds.top) * bounds.width + area.left - bounds.left
    )
    return coverage.withByteWriter { [width = bounds.width] coverage in
      /// Gives `body` the indices into the mask and the ledger of each eight pixels, how many count, and their ink.
      func forEachWord(
        _ body: (_ source: Int, _ target: Int, _ count: Int, _ new: UInt64, _ old: UInt64) -> Bool
      ) -> Bool {
        for y in 0..<area.height {
          for x in stride(from: 0, to: area.width, by: 8) {
            let source: Int = first.source &+ y &* rect.width &+ x
            let target: Int = first.target &+ y &* width &+ x
            let count: Int = min(area.width &- x, 8)
            let new: UInt64 =
              mask.word(at: source)
              & (.max &>> UInt64(truncatingIfNeeded: 64 &- 8 &* count))
            if new != 0
              && body(source, target, count, new, coverage.view.word(at: target))
            {
              return true
            }
          }
        }
        return false
      }
      let overlaps: Bool = forEachWord { source, target, count, new, old in
        InkLedger.inked(old) & InkLedger.inked(new) != 0
          && (0..<count).contains { Int(mask[source &+ $0]) &+ Int(coverage[target &+ $0]) > InkLedger.whole }
      }
      var lighter: [UInt8] = overlaps ? mask.prefix(rect.width * rect.height + Bitmap.slack) : []
      _ = forEachWord { source, target, count, new, old in
        guard InkLedger.inked(old) & InkLedger.inked(new) != 0 else {
          coverage.write(old | new, at: target)
          return false
        }
        for step in 0..<count {
          let ink: UInt8 = coverage[target &+ step]
          let coat: UInt8 = mask[source &+ step]
          coverage[target &+ step] = mix(ink, 255, by: coat)
          if overlaps { lighter[source &+ step] = ink == 255 ? 0 : InkLedger.coat(coat, on: ink, alpha: alpha) }
        }
        return false
      }
      return overlaps ? lighter : nil
    }
  }

  /// The coverage to paint over ink of coverage c, so that the two look like one coat of their union. For a new
  /// coverage m and an alpha α, that is m(1 - c) / (1 - αc).
  private static func coat(_ new: UInt8, on old: UInt8, alpha: UInt8) -> UInt8 {
    let rest: Int = 255 * (255 - Int(old))
    let through: Int = max(255 * 255 - Int(alpha) * Int(old), 1)
    return UInt8(clamping: (Int(new) * rest + through / 2) / through)
  }

  /// The top bit of each byte that is not 0.
  private static func inked(_ bytes: UInt64) -> UInt64 {
    let low: UInt64 = 0x7F7F_7F7F_7F7F_7F7F
    return (((bytes & low) &+ low) | bytes) & ~low
  }
}
