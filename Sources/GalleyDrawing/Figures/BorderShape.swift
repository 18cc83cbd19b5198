/// A border with a thickness for each edge, which may be dashed or dotted.
package struct BorderShape: Sendable {
  /// A dash and the gap after it, in thicknesses of their line.
  private static let dash: (length: Double, gap: Double) = (3, 2)
  /// A dot with fewer pixels across than this is drawn square, which is sharper and looks the same.
  private static let leastRoundDot: Double = 3

  /// The thicknesses in points, clockwise from the top.
  package let widths: [Double]
  package let cornerRadius: Double
  private let style: ViewBorder.Style

  package init(top: Double, right: Double, bottom: Double, left: Double, cornerRadius: Double, style: ViewBorder.Style)
  {
    widths = [top, right, bottom, left]
    self.cornerRadius = cornerRadius
    self.style = style
  }

  /// An upper bound on the number of its polygons.
  func mostParts(in frame: Rect, scale: Double) -> Double {
    guard style != .solid else { return 4 }
    return widths.indices.reduce(0) { sum, side in
      let length: Double = abs(side.isMultiple(of: 2) ? frame.width : frame.height) * scale
      return sum + (widths[side] > 0 ? 4 + length / max(widths[side] * scale, 1) : 0)
    }
  }

  func polygons(inPixels rect: Rect, scale: Double) -> [[Point]] {
    // A line is a whole number of pixels thick, and at least one.
    let thicknesses: [Double] = widths.indices.map { side in
      let most: Double = side.isMultiple(of: 2) ? rect.height : rect.width
      return widths[side] > 0 ? min(max(Double((widths[side] * scale).nearest), 1), most) : 0
    }
    let radius: Double = min(cornerRadius * scale, rect.width / 2, rect.height / 2)
    return (0..<4).flatMap { side -> [[Point]] in
      guard thicknesses[side] > 0 else { return [] }
      let edge = Edge(
        length: side.isMultiple(of: 2) ? rect.width : rect.height, thickness: thicknesses[side],
        before: thicknesses[(side + 3) % 4], after: thicknesses[(side + 1) % 4], radius: radius)
      // Each edge is made as if it were the top one, and then turned to its place.
      let (corner, along): (Point, Point) = (rect.corners[side], Point(atDegrees: 90 * Double(side)))
      let matrix = Drawing.Matrix(a: along.x, b: along.y, c: -along.y, d: along.x, e: corner.x, f: corner.y)
      return polygons(of: edge).map { $0.map(matrix.apply) }
    }
  }

  private func polygons(of edge: Edge) -> [[Point]] {
    guard edge.radius > 0 || (style == .dotted && edge.thickness >= BorderShape.leastRoundDot) else {
      return straightDashes(of: edge).map(\.corners)
    }
    let strip = Strip(edge)
    guard style != .solid else { return [strip.part(from: 0, to: strip.length)] }
    let pattern: (length: Double, gap: Double) = style == .dotted ? (1, 1) : BorderShape.dash
    let count: Int = max((strip.length / (edge.thickness * (pattern.length + pattern.gap))).nearest, 1)
    let period: Double = strip.length / Double(count)
    guard style == .dashed else {
      // The dot at the end is the first of the next edge, if that has a line.
      return (0..<count + (edge.after > 0 ? 0 : 1)).map { strip.dot(at: Double($0) * period) }
    }
    // An edge starts and ends with half of a dash, whose other half is its neighbour's.
    let half: Double = period * pattern.length / (pattern.length + pattern.gap) / 2
    return (0...count).map { strip.part(from: Double($0) * period - half, to: Double($0) * period + half) }
  }

  /// The dashes of an edge with square corners. It starts and ends with one, and each is on whole pixels.
  private func straightDashes(of edge: Edge) -> [Rect] {
    let pattern: (length: Double, gap: Double) = style == .dotted ? (1, 1) : BorderShape.dash
    let length: Double = pattern.length * edge.thickness
    let gaps: Int = ((edge.length - length) / ((pattern.length + pattern.gap) * edge.thickness)).nearest
    guard style != .solid, gaps > 0 else { return [Rect(x: 0, y: 0, width: edge.length, height: edge.thickness)] }
    return (0...gaps).map {
      Rect(
        x: Double(((edge.length - length) * Double($0) / Double(gaps)).nearest), y: 0, width: length,
        height: edge.thickness)
    }
  }
}

/// The top edge of a border, in pixels from its top left corner.
private struct Edge {
  var length, thickness: Double
  /// The thicknesses of the edges at its two ends.
  var before, after: Double
  var radius: Double
}

/// The line of one edge, from within one corner to within the next, as rungs across it.
private struct Strip {
  private struct Rung {
    var outer, inner: SIMD2<Double>
    var middle: SIMD2<Double> { (outer + inner) / 2 }
  }

  private let rungs: [Rung]
  /// How far along the middle of the line each rung is.
  private let distances: [Double]

  init(_ edge: Edge) {
    /// The rungs of the left corner. The thicker of two edges has more of their corner, and the inner curve is an
    /// ellipse, as in CSS.
    func corner(beside neighbor: Double) -> [Rung] {
      guard edge.radius > 0 else {
        let x: Double = max(neighbor, edge.thickness) / 2
        return [Rung(outer: [x, 0], inner: [x, edge.thickness])]
      }
      let sweep: Double = 90 * edge.thickness / (edge.thickness + neighbor)
      let steps: Int = Strip.steps(forRadius: edge.radius)
      let inner: SIMD2<Double> = [max(edge.radius - neighbor, 0), max(edge.radius - edge.thickness, 0)]
      return (0...steps).map { step in
        let unit = Point(atDegrees: 270 - sweep * Double(steps - step) / Double(steps))
        let reach: SIMD2<Double> = [1 + unit.x, 1 + unit.y]
        return Rung(outer: edge.radius * reach, inner: [neighbor, edge.thickness] + inner * reach)
      }
    }
    func mirrored(_ point: SIMD2<Double>) -> SIMD2<Double> { [edge.length - point.x, point.y] }
    let rungs: [Rung] =
      corner(beside: edge.before)
      + corner(beside: edge.after).reversed().map { Rung(outer: mirrored($0.outer), inner: mirrored($0.inner)) }
    self.rungs = rungs
    distances = zip(rungs, rungs.dropFirst()).reduce(into: [0]) {
      $0.append($0[$0.count - 1] + ($1.1.middle - $1.0.middle).length)
    }
  }

  var length: Double { distances[distances.count - 1] }

  /// The polygon of the line between two distances along it.
  func part(from start: Double, to end: Double) -> [Point] {
    let between: [Rung] = rungs.indices.filter { distances[$0] > start && distances[$0] < end }.map { rungs[$0] }
    let all: [Rung] = [rung(at: start)] + between + [rung(at: end)]
    return (all.map(\.outer) + all.reversed().map(\.inner)).map { Point(x: $0.x, y: $0.y) }
  }

  /// The circle that is as wide as the line at a distance along it.
  func dot(at distance: Double) -> [Point] {
    let rung: Rung = rung(at: distance)
    let radius: Double = (rung.outer - rung.inner).length / 2
    let steps: Int = 4 * Strip.steps(forRadius: radius)
    return (0..<steps).map { step in
      let unit = Point(atDegrees: 360 * Double(step) / Double(steps))
      return Point(x: rung.middle.x + radius * unit.x, y: rung.middle.y + radius * unit.y)
    }
  }

  private func rung(at distance: Double) -> Rung {
    guard distance > 0 else { return rungs[0] }
    guard let next = distances.firstIndex(where: { $0 > distance }) else { return rungs[rungs.count - 1] }
    let share: Double = (distance - distances[next - 1]) / (distances[next] - distances[next - 1])
    let (from, to): (Rung, Rung) = (rungs[next - 1], rungs[next])
    return Rung(
      outer: from.outer + (to.outer - from.outer) * share, inner: from.inner + (to.inner - from.inner) * share)
  }

  /// How many straight lines stay within a fiftieth of a pixel of a quarter circle.
  private static func steps(forRadius radius: Double) -> Int { min(Int(4 * radius.squareRoot()) + 1, 256) }
}

extension SIMD2<Double> {
  fileprivate var length: Double { (x * x + y * y).squareRoot() }
}
