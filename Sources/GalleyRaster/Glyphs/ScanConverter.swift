import CFreeType

/// Finds how much of each pixel a small outline covers, in less time than FreeType's cell lists take.
///
/// Each edge leaves its signed area in the pixels that it crosses, and a running sum down each column gives the
/// coverage. It uses only arithmetic and square roots, which every CPU rounds alike.
struct ScanConverter {
  private typealias Vector = SIMD2<Float>

  /// Larger outlines go to FreeType, whose cost grows with their edges and not with their area.
  static let largestSide: Int = 128

  private let cells: Scratch<Float>
  private let stride: Int
  private let size: Vector

  /// Writes the coverage of `area`, which must hold the whole outline, in steps of 5.
  static func fill(_ outline: FT_Outline, area: PixelRect, into mask: ByteWriter) {
    // An edge on the bottom border writes two rows further.
    let width: Int = area.width
    let height: Int = area.height
    Scratch<Float>.with(count: width * (height + 2)) { cells in
      ScanConverter(cells: cells, stride: width, size: Vector(Float(width), Float(height))).trace(outline, area)
      for y in 0..<height {
        for index in y &* width..<(y &+ 1) &* width {
          let sum: Float = cells[index]
          cells[index &+ width] += sum
          // Adding 2^23 leaves the rounded number in the low bits.
          let covered: Float = abs(sum) < 1 ? abs(sum) : 1
          mask[index] = UInt8(truncatingIfNeeded: (covered * 51 + 8_388_608).bitPattern &* 5)
        }
      }
    }
  }

  private func trace(_ outline: FT_Outline, _ area: PixelRect) {
    func point(_ index: Int) -> Vector {
      Vector(Float(outline.points[index].x &- 64 &* area.left), Float(-outline.points[index].y &- 64 &* area.top)) / 64
    }
    func tag(_ index: Int) -> Int32 { Int32(outline.tags[index]) & 3 }
    var first: Int = 0
    for contour in 0..<Int(outline.n_contours) {
      let last: Int = min(Int(outline.contours[contour]), Int(outline.n_points) - 1)
      guard last >= first else { continue }
      func after(_ index: Int) -> Int { index == last ? first : index &+ 1 }
      var previous: Int = last
      // Each line is drawn from its first point and each curve from its first control point, in no set order.
      for index in first...last {
        let here: Vector = point(index)
        let next: Int = after(index)
        if tag(index) == FT_CURVE_TAG_ON {
          if tag(next) == FT_CURVE_TAG_ON { line(here, point(next)) }
        } else if tag(index) == FT_CURVE_TAG_CONIC {
          // Between two control points, TrueType implies one on the curve.
          let start: Vector = tag(previous) == FT_CURVE_TAG_ON ? point(previous) : (point(previous) + here) / 2
          let end: Vector = tag(next) == FT_CURVE_TAG_ON ? point(next) : (point(next) + here) / 2
          curve(start, start + (here - start) * (2 / 3), end + (here - end) * (2 / 3), end)
        } else if tag(previous) == FT_CURVE_TAG_ON {
          curve(point(previous), here, point(next), point(after(next)))
        }
        previous = index
      }
      first = last + 1
    }
  }

  /// Adds a cubic curve, as lines that stay within a sixteenth of a pixel of it.
  @inline(__always)
  private func curve(_ a: Vector, _ b: Vector, _ c: Vector, _ d: Vector) {
    let early: Vector = a - b - b + c
    let late: Vector = b - c - c + d
    let bend: Float = max(abs(early.x) + abs(early.y), abs(late.x) + abs(late.y))
    let count: Int = Int((12 * bend).squareRoot()) + 1
    let linear: Vector = 3 * (b - a)
    let quadratic: Vector = 3 * early
    let cubic: Vector = late - early
    var start: Vector = a
    for step in 1..<count {
      let t: Float = Float(step) / Float(count)
      let inner: Vector = quadratic + t * cubic
      let end: Vector = a + t * (linear + t * inner)
      line(start, end)
      start = end
    }
    line(start, d)
  }

  private func line(_ from: Vector, _ to: Vector) {
    guard from.x != to.x else { return }
    let sign: Float = from.x < to.x ? 1 : -1
    let (left, right): (Vector, Vector) = from.x < to.x ? (from, to) : (to, from)
    // Rounding may put a point a hair outside the area.
    func inside(_ value: Float, _ limit: Float) -> Float { value > 0 ? (value < limit ? value : limit) : 0 }
    let slope: Float = (right.y - left.y) / (right.x - left.x)
    let end: Float = inside(right.x, size.x)
    var x: Float = inside(left.x, size.x)
    var y: Float = inside(left.y, size.y)
    var column = Int(x)
    while x < end {
      let nextX: Float = Float(column &+ 1) < end ? Float(column &+ 1) : end
      let nextY: Float = inside(left.y + slope * (nextX - left.x), size.y)
      cross(column, from: y < nextY ? y : nextY, to: y < nextY ? nextY : y, width: sign * (nextX - x))
      x = nextX
      y = nextY
      column = column &+ 1
    }
  }

  /// Adds an edge that takes `width` of one column, and runs from `top` to `bottom` in it.
  private func cross(_ column: Int, from top: Float, to bottom: Float, width: Float) {
    func add(_ part: Float, row: Int, middle: Float) {
      let below: Float = part * (middle - Float(row))
      cells[row &* stride &+ column] += part - below
      cells[(row &+ 1) &* stride &+ column] += below
    }
    var row = Int(top)
    guard bottom > Float(row &+ 1) else { return add(width, row: row, middle: (top + bottom) / 2) }
    let share: Float = width / (bottom - top)
    var y: Float = top
    while y < bottom {
      let next: Float = Float(row &+ 1) < bottom ? Float(row &+ 1) : bottom
      add(share * (next - y), row: row, middle: (y + next) / 2)
      y = next
      row = row &+ 1
    }
  }
}
