import Galley

/// A back end that knows only the public display list. It asks for the colour at some points in each pixel.
struct Sampler {
  /// What covers a point, with straight channels from 0 to 255.
  private typealias Paint = (Point) -> RGBA?

  private let background: RGBA
  private let scale: Double
  private let layers: [Paint]

  init(_ drawing: Drawing, scale: Double) throws {
    background = drawing.background
    self.scale = scale
    layers = try Sampler.paints(of: drawing.items, scale: scale)
  }

  /// Over the red, green and blue of every pixel.
  func meanError(against bitmap: Bitmap) -> Double {
    let offsets: [Point] = [(0.125, 0.375), (0.375, 0.875), (0.625, 0.125), (0.875, 0.625)].map(Point.init)
    var total: Double = 0
    for y in 0..<bitmap.height {
      for x in 0..<bitmap.width {
        let samples: [SIMD3<Double>] = offsets.map {
          color(at: Point(x: (Double(x) + $0.x) / scale, y: (Double(y) + $0.y) / scale))
        }
        let difference: SIMD3<Double> = samples.reduce(.zero, +) / 4 - (bitmap[x, y]?.channels ?? .zero)
        total += abs(difference.x) + abs(difference.y) + abs(difference.z)
      }
    }
    return total / Double(3 * bitmap.width * bitmap.height)
  }

  private func color(at point: Point) -> SIMD3<Double> {
    layers.reduce(background.channels) { below, paint in
      paint(point).map { below + ($0.channels - below) * Double($0.alpha) / 255 } ?? below
    }
  }

  private static func paints(of items: [Drawing.Item], scale: Double) throws -> [Paint] {
    try items.flatMap { item -> [Paint] in
      switch item {
      case .box(let box): return [{ box.frame.contains($0, radius: box.cornerRadius) ? box.color : nil }]
      case .gradient(let fill): return [paint(fill)]
      case .image(let placed): return [paint(placed)]
      case .glyphs(let run): return try run.glyphs.flatMap { try paints(of: $0, in: run, scale: scale) }
      case .group(let group):
        let offset = Point(x: (group.offset.x * scale).rounded() / scale, y: (group.offset.y * scale).rounded() / scale)
        return try paints(of: group.items, scale: scale).map { paint in
          {
            group.frame.contains($0, radius: group.cornerRadius)
              ? paint(Point(x: $0.x - offset.x, y: $0.y - offset.y)) : nil
          }
        }
      default: fatalError("this back end does not draw \(item)")
      }
    }
  }

  /// For a linear gradient of two colours.
  private static func paint(_ fill: Drawing.GradientFill) -> Paint {
    let line = SIMD2(fill.end.x - fill.start.x, fill.end.y - fill.start.y)
    let ends: [SIMD3<Double>] = fill.stops.map(\.color.channels)
    return { point in
      guard fill.frame.contains(point) else { return nil }
      let share: Double = (SIMD2(point.x - fill.start.x, point.y - fill.start.y) * line).sum() / (line * line).sum()
      let mixed: SIMD3<Double> = ends[0] + (ends[1] - ends[0]) * min(max(share, 0), 1)
      return RGBA(red: UInt8(mixed.x), green: UInt8(mixed.y), blue: UInt8(mixed.z))
    }
  }

  private static func paint(_ placed: Drawing.PlacedImage) -> Paint {
    let pixels = Bitmap(placed.image)
    let frame: Rect = placed.frame
    let crop: Rect = placed.crop
    return {
      guard frame.contains($0, radius: placed.cornerRadius) else { return nil }
      return pixels[
        Int(crop.x + ($0.x - frame.x) / frame.width * crop.width),
        Int(crop.y + ($0.y - frame.y) / frame.height * crop.height)]
    }
  }

  private static func paints(of glyph: Drawing.Glyph, in run: Drawing.GlyphRun, scale: Double) throws -> [Paint] {
    let artwork: Drawing.GlyphArtwork = try Renderer.shared.artwork(of: glyph.id, in: run.face)
    let inEms: [Paint] =
      artwork.picture.map { [paint($0)] }
      ?? artwork.layers.map { layer in
        let polygon = Polygon(layer.outline)
        return { polygon.contains($0) ? layer.color ?? run.color : nil }
      }
    // Galley puts baselines on whole pixels.
    let origin = Point(x: glyph.position.x, y: (glyph.position.y * scale).rounded() / scale)
    return inEms.map { paint in
      {
        abs($0.x - origin.x) > 2 * run.size
          ? nil : paint(Point(x: ($0.x - origin.x) / run.size, y: ($0.y - origin.y) / run.size))
      }
    }
  }
}

/// An outline with its curves cut into lines.
private struct Polygon {
  private var edges: [(from: SIMD2<Double>, to: SIMD2<Double>)] = []
  private var low = SIMD2<Double>(repeating: .infinity)
  private var high = SIMD2<Double>(repeating: -.infinity)

  init(_ outline: [Drawing.PathSegment]) {
    var pen: SIMD2<Double> = .zero
    for segment in outline {
      let controls: [Point]
      switch segment {
      case .move(let point):
        pen = SIMD2(point.x, point.y)
        continue
      case .close: continue
      case .line(let end): controls = [end]
      case .quadratic(let end, let control): controls = [control, end]
      case .cubic(let end, let first, let second): controls = [first, second, end]
      }
      let curve: [SIMD2<Double>] = [pen] + controls.map { SIMD2($0.x, $0.y) }
      for share in controls.count == 1 ? [1] : [0.25, 0.5, 0.75, 1] {
        var points: [SIMD2<Double>] = curve
        while points.count > 1 { points = zip(points, points.dropFirst()).map { $0 + ($1 - $0) * share } }
        edges.append((pen, points[0]))
        pen = points[0]
        low = pointwiseMin(low, pen)
        high = pointwiseMax(high, pen)
      }
    }
  }

  /// By the non-zero rule.
  func contains(_ point: Point) -> Bool {
    guard point.x > low.x, point.x < high.x, point.y > low.y, point.y < high.y else { return false }
    var winding: Int = 0
    for (from, to) in edges where (from.y <= point.y) != (to.y <= point.y) {
      if from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x) > point.x { winding += to.y > from.y ? 1 : -1 }
    }
    return winding != 0
  }
}

extension RGBA {
  fileprivate var channels: SIMD3<Double> { SIMD3(Double(red), Double(green), Double(blue)) }
}

extension Rect {
  fileprivate func contains(_ point: Point, radius: Double) -> Bool {
    guard contains(point) else { return false }
    let dx: Double = max(x + radius - point.x, point.x - maxX + radius, 0)
    let dy: Double = max(y + radius - point.y, point.y - maxY + radius, 0)
    return dx * dx + dy * dy <= radius * radius
  }
}
