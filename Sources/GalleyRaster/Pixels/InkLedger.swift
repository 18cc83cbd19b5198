import GalleyText

/// Remembers where one translucent colour has been painted, so that ink on top of the same ink gets no darker.
///
/// Shapes that only share the soft pixels at their edges do not overlap, and are blended as they come.
final class InkLedger {
  /// Two coverages that add up to more than this lie on top of each other. Each was rounded to a multiple of 5.
  private static let whole: Int = 260

  private let bounds: PixelRect
  private var coverage: [UInt8]
  private var touchedRows: Range<Int>?

  init(bounds: PixelRect) {
    self.bounds = bounds
    coverage = [UInt8](repeating: 0, count: bounds.width * bounds.height + Bitmap.slack)
  }

  func clear() {
    guard let rows = touchedRows.take() else { return }
    coverage.withUnsafeMutableBufferPointer {
      $0[rows.lowerBound * bounds.width..<rows.upperBound * bounds.width].update(repeating: 0)
    }
  }

  /// Notes a mask. Where it overlaps earlier ink, returns the mask that brings the two to one coat of `alpha`.
  func add(_ mask: UnsafeBufferPointer<UInt8>, in rect: PixelRect, clip: PixelRect, alpha: UInt8) -> [UInt8]? {
    let area: PixelRect = rect.intersection(clip).intersection(bounds)
    guard !area.isEmpty else { return nil }
    let rows: Range<Int> = area.top - bounds.top..<area.bottom - bounds.top
    touchedRows = touchedRows.map { min($0.lowerBound, rows.lowerBound)..<max($0.upperBound, rows.upperBound) } ?? rows
    precondition(rect.width * rect.height + Bitmap.slack <= mask.count)

    // Each pixel that had ink already, as an index into the mask, with the coverage that it had.
    var shared: [(index: Int, old: UInt8)] = []
    coverage.withUnsafeMutableBytes { coverage in
      for y in area.top..<area.bottom {
        let source: Int = (y &- rect.top) &* rect.width &+ area.left &- rect.left
        let target: Int = (y &- bounds.top) &* bounds.width &+ area.left &- bounds.left
        for x in stride(from: 0, to: area.width, by: 8) {
          var new: UInt64 = UnsafeRawBufferPointer(mask).loadUnaligned(fromByteOffset: source &+ x, as: UInt64.self)
          if area.width &- x < 8 { new &= (1 &<< UInt64(truncatingIfNeeded: 8 &* (area.width &- x))) &- 1 }
          let old: UInt64 = coverage.loadUnaligned(fromByteOffset: target &+ x, as: UInt64.self)
          guard InkLedger.inked(old) & InkLedger.inked(new) != 0 else {
            coverage.storeBytes(of: old | new, toByteOffset: target &+ x, as: UInt64.self)
            continue
          }
          for step in x..<min(x + 8, area.width) where mask[source + step] != 0 {
            if coverage[target + step] != 0 { shared.append((source + step, coverage[target + step])) }
            coverage[target + step] = mix(coverage[target + step], 255, by: mask[source + step])
          }
        }
      }
    }
    guard shared.contains(where: { Int($0.old) + Int(mask[$0.index]) > InkLedger.whole }) else { return nil }
    var lighter: [UInt8] = Array(mask.prefix(rect.width * rect.height + Bitmap.slack))
    for (index, old) in shared {
      // A coat of m(1 - c) / (1 - αc) on a coat of c is one coat of their union.
      let (rest, through): (Int, Int) = (255 * (255 - Int(old)), max(255 * 255 - Int(alpha) * Int(old), 1))
      lighter[index] = UInt8(clamping: (Int(mask[index]) * rest + through / 2) / through)
    }
    return lighter
  }

  /// The top bit of each byte that is not 0.
  @inline(__always)
  private static func inked(_ bytes: UInt64) -> UInt64 {
    let low: UInt64 = 0x7F7F_7F7F_7F7F_7F7F
    return (((bytes & low) &+ low) | bytes) & ~low
  }
}
