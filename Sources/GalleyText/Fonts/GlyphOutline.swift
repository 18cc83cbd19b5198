import CHarfBuzz

/// A glyph's contours in the form that FreeType takes, in 1/65,536 em with y upwards.
package struct GlyphOutline {
  /// FreeType's tags for a point on the curve and for a cubic's control point.
  private static let onCurve: CChar = 1
  private static let cubic: CChar = 2

  package var points: [SIMD2<Int32>] = []
  package var tags: [CChar] = []
  /// The index of each contour's last point.
  package var contours: [Int16] = []

  package init() {}

  /// Replaces the contours with a glyph's, as HarfBuzz reads them.
  package mutating func load(_ glyph: UInt16, from font: FontInstance) {
    points.removeAll(keepingCapacity: true)
    tags.removeAll(keepingCapacity: true)
    contours.removeAll(keepingCapacity: true)
    withUnsafeMutablePointer(to: &self) { galley_draw_glyph(font.pointer, UInt32(glyph), GlyphOutline.pen, $0) }
  }

  package mutating func narrow(by factor: Double) {
    guard factor < 1 else { return }
    for index in points.indices { points[index].x = Int32(Double(points[index].x) * factor) }
  }

  private static func add(_ x: Float, _ y: Float, tag: CChar, to outline: UnsafeMutableRawPointer?) {
    func units(_ value: Float) -> Int32 { abs(value) < 1e9 ? Int32(value) : 0 }
    let outline: UnsafeMutablePointer<GlyphOutline>? = outline?.assumingMemoryBound(to: GlyphOutline.self)
    outline?.pointee.points.append(SIMD2(units(x), units(y)))
    outline?.pointee.tags.append(tag)
  }

  nonisolated(unsafe) private static let pen: OpaquePointer? = {
    let pen: OpaquePointer? = hb_draw_funcs_create()
    let point: hb_draw_move_to_func_t = { _, outline, _, x, y, _ in
      GlyphOutline.add(x, y, tag: GlyphOutline.onCurve, to: outline)
    }
    let curve: hb_draw_cubic_to_func_t = { _, outline, _, x1, y1, x2, y2, x, y, _ in
      GlyphOutline.add(x1, y1, tag: GlyphOutline.cubic, to: outline)
      GlyphOutline.add(x2, y2, tag: GlyphOutline.cubic, to: outline)
      GlyphOutline.add(x, y, tag: GlyphOutline.onCurve, to: outline)
    }
    let close: hb_draw_close_path_func_t = { _, outline, _, _ in
      guard let outline = outline?.assumingMemoryBound(to: GlyphOutline.self) else { return }
      // HarfBuzz repeats the first point, and FreeType closes a contour by itself.
      outline.pointee.points.removeLast()
      outline.pointee.tags.removeLast()
      outline.pointee.contours.append(Int16(truncatingIfNeeded: outline.pointee.points.count - 1))
    }
    hb_draw_funcs_set_move_to_func(pen, point, nil, nil)
    hb_draw_funcs_set_line_to_func(pen, point, nil, nil)
    hb_draw_funcs_set_cubic_to_func(pen, curve, nil, nil)
    hb_draw_funcs_set_close_path_func(pen, close, nil, nil)
    hb_draw_funcs_make_immutable(pen)
    return pen
  }()
}
