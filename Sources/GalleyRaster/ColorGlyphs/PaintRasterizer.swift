import CFreeType

/// Turns a glyph's paint into pixels. It uses only arithmetic and square roots, so every CPU gives the same ones.
struct PaintRasterizer {
  /// How many pixels the paints of one drawing may visit: about three seconds' worth.
  static let mostVisits: Double = 3e8

  /// Premultiplied colours from 0 to 1.
  private struct Layer {
    let area: PixelRect
    var colors: [SIMD4<Float>]

    init(_ area: PixelRect) {
      self.area = area
      colors = Array(repeating: .zero, count: area.width * area.height)
    }
  }

  private struct Clip {
    let area: PixelRect
    /// How much of each pixel of the area shows, or nil if all of it does.
    var coverage: [UInt8]?

    subscript(x: Int, y: Int) -> UInt8 { coverage?[(y - area.top) * area.width + x - area.left] ?? 255 }
  }

  let library: FreeTypeLibrary
  var visits: Double = 0

  /// The pixels that a paint can reach, where `matrix` takes ems to pixels. A paint without bounds is not drawn.
  static func area(of paint: Drawing.GlyphPaint, by matrix: Drawing.Matrix) -> PixelRect {
    paint.bounds.map { area(around: matrix.apply(to: $0)) } ?? .nothing
  }

  private static func area(around box: Rect) -> PixelRect {
    guard !box.isEmpty, [box.x, box.y, box.maxX, box.maxY].allSatisfy({ abs($0) < 1e7 }) else { return .nothing }
    return PixelRect(
      left: Int(box.x.rounded(.down)), top: Int(box.y.rounded(.down)), right: Int(box.maxX.rounded(.up)),
      bottom: Int(box.maxY.rounded(.up)))
  }

  /// Rows of premultiplied pixels, with `Bitmap.slack` after the last.
  mutating func pixels(of paint: Drawing.GlyphPaint, by matrix: Drawing.Matrix, in area: PixelRect) throws -> [UInt8] {
    var layer = Layer(area)
    try draw(paint, by: matrix, in: Clip(area: area), on: &layer)
    return [UInt8](count: 4 * layer.colors.count + Bitmap.slack) { bytes in
      for (index, color) in layer.colors.enumerated() {
        let alpha: Float = color.w > 0 ? min(color.w, 1) : 0
        func level(_ value: Float) -> UInt8 { value > 0 ? UInt8(min(value, alpha) * 255 + 0.5) : 0 }
        bytes.write(Pixel(level(color.x), level(color.y), level(color.z), level(alpha)), at: 4 * index)
      }
      bytes.fill(4 * layer.colors.count..<bytes.view.count, with: 0)
    }
  }

  private mutating func draw(
    _ paint: Drawing.GlyphPaint, by matrix: Drawing.Matrix, in clip: Clip, on layer: inout Layer
  ) throws {
    switch paint {
    case .color(let color):
      let own = SIMD4<Float>(premultiplying: color)
      try cover(clip, on: &layer) { _, _ in own }
    case .ramp(let ramp):
      guard let inverse = matrix.inverse else { return }
      let colors: [SIMD4<Float>] = ramp.stops.map { SIMD4(premultiplying: $0.color) }
      try cover(clip, on: &layer) { x, y in
        ramp.location(at: inverse.apply(to: Point(x: Double(x) + 0.5, y: Double(y) + 0.5)))
          .map { ramp.color(at: $0, of: colors) } ?? .zero
      }
    case .clipped(let inner, let outline):
      if let narrower = try narrow(clip, to: outline, by: matrix) {
        try draw(inner, by: matrix, in: narrower, on: &layer)
      }
    case .transformed(let inner, let own):
      try draw(inner, by: matrix * own, in: clip, on: &layer)
    case .layers(let paints):
      for inner in paints { try draw(inner, by: matrix, in: clip, on: &layer) }
    case .blended(let source, let backdrop, let mode):
      let area: PixelRect = clip.area
      var (top, bottom): (Layer, Layer) = (Layer(area), Layer(area))
      try draw(source, by: matrix, in: Clip(area: area), on: &top)
      try draw(backdrop, by: matrix, in: Clip(area: area), on: &bottom)
      try cover(clip, on: &layer) { x, y in
        let index: Int = (y - area.top) * area.width + x - area.left
        return mode.blend(top.colors[index], onto: bottom.colors[index])
      }
    }
  }

  private mutating func visit(_ count: Double) throws {
    visits += count
    guard visits > PaintRasterizer.mostVisits else { return }
    throw GalleyError(.limitExceeded, "its colour glyphs are over the limit of work for one image; lower its scale")
  }

  private mutating func cover(_ clip: Clip, on layer: inout Layer, with color: (Int, Int) -> SIMD4<Float>) throws {
    try visit(clip.area.area)
    for y in clip.area.top..<clip.area.bottom {
      let row: Int = (y - layer.area.top) * layer.area.width - layer.area.left
      for x in clip.area.left..<clip.area.right where clip[x, y] > 0 {
        let own: SIMD4<Float> = color(x, y) * (Float(clip[x, y]) / 255)
        layer.colors[row + x] = own + layer.colors[row + x] * (1 - own.w)
      }
    }
  }

  /// Returns the part of `clip` that is inside `outline`, or nil if nothing is left.
  private mutating func narrow(_ clip: Clip, to outline: [Drawing.PathSegment], by matrix: Drawing.Matrix) throws
    -> Clip?
  {
    let area: PixelRect = PaintRasterizer.area(around: matrix.apply(to: outline.bounds)).intersection(clip.area)
    let workPerSegment: Int = 20 + max(area.height, 0) / 8
    try visit(area.area / 4 + Double(outline.count * workPerSegment))
    guard !area.isEmpty else { return nil }
    // FreeType counts 1/64 pixel upwards from the bottom left corner.
    let flip = Drawing.Matrix(a: 64, d: -64, e: Double(-64 * area.left), f: Double(64 * area.bottom))
    var coverage: [UInt8] = library.coverage(of: outline, by: flip * matrix, width: area.width, height: area.height)
    // The lesser coverage is taken, since multiplying the two would thin an edge that both clips share, as a glyph may
    // with its clip box.
    for y in area.top..<area.bottom where clip.coverage != nil {
      let row: Int = (y - area.top) * area.width - area.left
      for x in area.left..<area.right { coverage[row + x] = min(coverage[row + x], clip[x, y]) }
    }
    return Clip(area: area, coverage: coverage)
  }
}

extension SIMD4<Float> {
  fileprivate init(premultiplying color: RGBA) {
    self = SIMD4(Float(color.red), Float(color.green), Float(color.blue), 255) / 255 * (Float(color.alpha) / 255)
  }
}

extension FreeTypeLibrary {
  /// The coverage of an outline, which `matrix` takes to 64ths of a pixel from the bottom left corner.
  func coverage(of segments: [Drawing.PathSegment], by matrix: Drawing.Matrix, width: Int, height: Int)
    -> [UInt8]
  {
    var outline = GlyphOutline()
    for segment in segments {
      let points: [Point] = segment.points
      if points.isEmpty { outline.contours.append(Int16(truncatingIfNeeded: outline.points.count - 1)) }
      for (index, point) in points.map(matrix.apply).enumerated() {
        outline.points.append(SIMD2(Int32(clamping: point.x.nearest), Int32(clamping: point.y.nearest)))
        let tag: Int32 =
          index == points.count - 1 ? FT_CURVE_TAG_ON : points.count == 2 ? FT_CURVE_TAG_CONIC : FT_CURVE_TAG_CUBIC
        outline.tags.append(CChar(tag))
      }
    }
    var mask = [UInt8](repeating: 0, count: width * height)
    var store = OutlineStore()
    guard let entry = store.add(outline, for: 0) else { return mask }
    mask.withByteWriter { bytes in
      store.withOutline(entry, scale: 1.0.fixed, slant: 0, shift: 0) {
        fill(&$0, into: bytes, width: width, height: height)
      }
    }
    return mask
  }

  /// Writes the coverage of `outline` into `mask`. The outline's origin is the mask's bottom left corner.
  func fill(_ outline: inout FT_Outline, into mask: ByteWriter, width: Int, height: Int) {
    var target = FT_Bitmap(
      rows: UInt32(height), width: UInt32(width), pitch: Int32(width), buffer: mask.address, num_grays: 256,
      pixel_mode: UInt8(FT_PIXEL_MODE_GRAY.rawValue), palette_mode: 0, palette: nil)
    FT_Outline_Get_Bitmap(pointer, &outline, &target)
  }
}
