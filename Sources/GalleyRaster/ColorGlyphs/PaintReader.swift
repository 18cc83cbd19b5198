import CFreeType

/// Reads the graph of one glyph's paints in COLR version 1. As the specification asks, a part that is broken paints
/// nothing.
struct PaintReader {
  private static let mostDepth: Int = 64
  /// The most parts of one glyph, with its stops and the segments of its outlines. Paints can share what they hold, so
  /// a small table could stand for any number.
  private static let mostParts: Int = 400_000
  /// What a number in F2DOT14 is divided by.
  private static let one: Double = 16_384

  private let table: ColorTable
  private let palette: Int
  private let textColor: RGBA
  private let outline: (UInt16) -> [Drawing.PathSegment]
  private var path: [FontTable] = []
  private var partCount: Int = 0

  /// Returns the paint of a glyph, or nil if it has none in COLR version 1.
  static func paint(
    of glyph: UInt16, in table: ColorTable, palette: Int, textColor: RGBA,
    outline: @escaping (UInt16) -> [Drawing.PathSegment]
  ) throws -> Drawing.GlyphPaint? {
    var reader = PaintReader(table: table, palette: palette, textColor: textColor, outline: outline)
    return try reader.paint(ofGlyph: Int(glyph))
  }

  private init(table: ColorTable, palette: Int, textColor: RGBA, outline: @escaping (UInt16) -> [Drawing.PathSegment]) {
    self.table = table
    self.palette = palette
    self.textColor = textColor
    self.outline = outline
  }

  private mutating func paint(ofGlyph glyph: Int) throws -> Drawing.GlyphPaint? {
    guard let root = table.paint(of: glyph) else { return nil }
    let paint: Drawing.GlyphPaint = try read(root)
    return table.clipBox(of: glyph).map { .clipped(paint, to: [Drawing.PathSegment]($0)) } ?? paint
  }

  private mutating func count(parts: Int) throws {
    partCount += parts
    guard partCount > PaintReader.mostParts else { return }
    throw GalleyError(.limitExceeded, key: "font", "a colour glyph is over the limit of \(PaintReader.mostParts) parts")
  }

  private mutating func read(_ paint: FontTable) throws -> Drawing.GlyphPaint {
    try count(parts: 10)
    guard path.count < PaintReader.mostDepth, !path.contains(where: paint.isSame) else { return .layers([]) }
    path.append(paint)
    defer { path.removeLast() }
    let format: Int = paint.uint8(0)
    switch format {
    case 1:
      return .layers(try (0..<paint.uint8(1)).map { try read(table.layer(paint.uint32(2) + $0)) })
    case 2, 3:
      return .color(color(paint[1], alpha: table.numbers(1, at: 3, in: paint, isVariable: format == 3)[0]))
    case 4...9:
      return try ramp(paint, format: format).map(Drawing.GlyphPaint.ramp) ?? .layers([])
    case 10:
      let outline: [Drawing.PathSegment] = outline(UInt16(paint[4]))
      try count(parts: outline.count)
      return .clipped(try read(paint.table(at24: 1)), to: outline)
    case 11:
      return try self.paint(ofGlyph: paint[1]) ?? .layers([])
    case 12...31:
      return .transformed(try read(paint.table(at24: 1)), by: matrix(paint, format: format))
    case 32:
      let mode: Drawing.BlendMode = Drawing.BlendMode(rawValue: paint.uint8(4)) ?? .clear
      return .blended(try read(paint.table(at24: 1)), onto: try read(paint.table(at24: 5)), mode)
    default:
      return .layers([])
    }
  }

  private func color(_ entry: Int, alpha: Double) -> RGBA {
    var color: RGBA = table.color(entry, palette: palette) ?? textColor
    color.alpha = UInt8((Double(color.alpha) * min(max(alpha / PaintReader.one, 0), 1)).nearest)
    return color
  }

  private func point(_ x: Double, _ y: Double) -> Point { Point(x: x / table.unitsPerEm, y: -y / table.unitsPerEm) }

  /// Reads a gradient of the formats 4 to 9, or returns nil for one that paints nothing. Each odd format is the
  /// variable form of the one before.
  private mutating func ramp(_ paint: FontTable, format: Int) throws -> Drawing.Ramp? {
    let isVariable: Bool = format % 2 == 1
    let line: FontTable = paint.table(at24: 1)
    try count(parts: 4 * line[1])
    let stops: [(color: RGBA, location: Double)] = (0..<line[1]).map { index in
      let stop: FontTable = line.advanced(by: 3 + index * (isVariable ? 10 : 6))
      let deltas: [Double] = table.deltas(2, after: 6, in: stop, isVariable: isVariable)
      return (
        color(stop[2], alpha: Double(stop.int16(4)) + deltas[1]), (Double(stop.int16(0)) + deltas[0]) / PaintReader.one
      )
    }.sorted { $0.location < $1.location }
    guard let first = stops.first?.location, let last = stops.last?.location else { return nil }
    // The stops may lie anywhere, so the shape is moved to their ends.
    let length: Double = last > first ? last - first : 1
    let numbers: [Double] = table.numbers(format < 8 ? 6 : 4, at: 4, in: paint, isVariable: isVariable)
    guard let shape = shape(format: format, numbers, from: first, to: first + length) else { return nil }
    let spread: Drawing.Ramp.Spread = [1: .repeat, 2: .reflect][line.uint8(0)] ?? .pad
    guard last > first || spread == .pad else { return nil }
    return Drawing.Ramp(stops: stops.map { ($0.color, ($0.location - first) / length) }, shape: shape, spread: spread)
  }

  private func shape(format: Int, _ n: [Double], from first: Double, to last: Double) -> Drawing.Ramp.Shape? {
    switch format {
    case 4, 5:
      // The bands run parallel to the line to the third point.
      let normal = SIMD2(n[5] - n[1], n[0] - n[4])
      let share: Double = (SIMD2(n[2] - n[0], n[3] - n[1]) * normal).sum() / (normal * normal).sum()
      guard share.isFinite, share != 0 else { return nil }
      func place(_ t: Double) -> Point { point(n[0] + t * share * normal.x, n[1] + t * share * normal.y) }
      return .linear(from: place(first), to: place(last))
    case 6, 7:
      func place(_ t: Double) -> Point { point(n[0] + t * (n[3] - n[0]), n[1] + t * (n[4] - n[1])) }
      func radius(_ t: Double) -> Double { (n[2] + t * (n[5] - n[2])) / table.unitsPerEm }
      return .radial(from: place(first), radius: radius(first), to: place(last), endRadius: radius(last))
    default:
      // An angle is in half turns, less one.
      func angle(_ t: Double) -> Double { ((n[2] + t * (n[3] - n[2])) / PaintReader.one + 1) / 2 }
      return .sweep(around: point(n[0], n[1]), from: angle(first), to: angle(last))
    }
  }

  private func matrix(_ paint: FontTable, format: Int) -> Drawing.Matrix {
    let isVariable: Bool = format % 2 == 1
    if format <= 13 {
      let n: [Double] = table.numbers(6, size: 4, at: 0, in: paint.table(at24: 4), isVariable: isVariable)
        .map { $0 / 65_536 }
      let move: Point = point(n[4], n[5])
      return Drawing.Matrix(a: n[0], b: -n[1], c: -n[2], d: n[3], e: move.x, f: move.y)
    }
    // From 16 on, each transform has four formats, of which the last two have a centre.
    let ownCount: Int = (20...27).contains(format) ? 1 : 2
    let hasCenter: Bool = format >= 16 && format % 4 >= 2
    let n: [Double] = table.numbers(ownCount + (hasCenter ? 2 : 0), at: 4, in: paint, isVariable: isVariable)
    let own: Drawing.Matrix
    switch format {
    case 14, 15:
      own = Drawing.Matrix(e: point(n[0], n[1]).x, f: point(n[0], n[1]).y)
    case 16...23:
      own = Drawing.Matrix(a: n[0] / PaintReader.one, d: n[ownCount - 1] / PaintReader.one)
    case 24...27:
      let turn: Point = PaintReader.direction(n[0])
      own = Drawing.Matrix(a: turn.x, b: -turn.y, c: turn.y, d: turn.x)
    default:
      let slopes: [Double] = n.prefix(2).map(PaintReader.direction).map { $0.x == 0 ? 0 : $0.y / $0.x }
      own = Drawing.Matrix(b: -slopes[1], c: slopes[0])
    }
    let center: Point = hasCenter ? point(n[ownCount], n[ownCount + 1]) : .zero
    return Drawing.Matrix(e: center.x, f: center.y) * own * Drawing.Matrix(e: -center.x, f: -center.y)
  }

  /// The cosine and sine of half turns in F2DOT14. FreeType's are in integers, and so the same on every CPU.
  private static func direction(_ angle: Double) -> Point {
    var vector = FT_Vector()
    FT_Vector_Unit(&vector, (angle / one * 180).truncatingRemainder(dividingBy: 360).fixed)
    return Point(x: Double(vector.x) / 65_536, y: Double(vector.y) / 65_536)
  }
}
