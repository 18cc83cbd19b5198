import PixelKernels

/// How a PNG's row is predicted from its neighbours. Sub and Average are left out, since they did no better on any
/// picture.
enum RowFilter: UInt8 {
  /// Text and most gradients repeat themselves, which deflate finds best in the plain bytes.
  case none = 0
  /// For a row that is nearly the one above.
  case up = 2
  /// For a photo.
  case paeth = 4

  /// Chooses the filter for a row, by looking at 8 of every 32 pixels, from the second.
  init(for pixels: ByteView, below above: ByteView, width: Int, loops: Loops) {
    let groups: Int = (width + 23) / 32
    var changes = GalleyChanges()
    if loops == .kernels {
      changes = galley_count_changes(pixels.dropFirst(4).address, above.dropFirst(4).address, groups)
    } else {
      for index in 0..<8 * groups {
        let offset: Int = 4 &* (1 &+ index / 8 &* 32 &+ index % 8)
        changes.across &+= pixels.packedPixel(at: offset) != pixels.packedPixel(at: offset &- 4) ? 1 : 0
        changes.down &+= pixels.packedPixel(at: offset) != above.packedPixel(at: offset) ? 1 : 0
      }
    }
    self = 3 * changes.down < changes.across ? .up : 5 * changes.across > 2 * 8 * groups ? .paeth : .none
  }

  /// Writes the filtered form of `row`. It and `above` each have `length` bytes after `step` zeros. The compiler makes
  /// vectors of both loops.
  func apply(to row: ByteView, below above: ByteView, step: Int, length: Int, into target: ByteWriter) {
    let own: ByteView = row.dropFirst(step)
    let top: ByteView = above.dropFirst(step)
    guard self == .paeth else {
      for x in 0..<length { target[x] = own[x] &- top[x] }
      return
    }
    for x in 0..<length {
      let left = Int16(row[x])
      let up = Int16(top[x])
      let corner = Int16(above[x])
      let toLeft: Int16 = max(up &- corner, corner &- up)
      let toUp: Int16 = max(left &- corner, corner &- left)
      let slope: Int16 = left &+ up &- corner &- corner
      let toCorner: Int16 = max(slope, 0 &- slope)
      let other: Int16 = toUp <= toCorner ? up : corner
      target[x] = own[x] &- UInt8(truncatingIfNeeded: toLeft <= min(toUp, toCorner) ? left : other)
    }
  }
}
