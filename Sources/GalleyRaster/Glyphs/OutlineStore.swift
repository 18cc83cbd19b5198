import CFreeType

/// A font's outlines as they were loaded, so that another size or phase of a glyph need not run its charstring again.
struct OutlineStore: ~Copyable {
  struct Entry: BitwiseCopyable {
    var firstPoint, firstContour: Int32
    var pointCount, contourCount: Int16
  }

  private var entries = IntegerTable<Entry>()
  private var all = GlyphOutline()
  private var scaled: [FT_Vector] = []

  var byteCount: Int { entries.byteCount + 9 * all.points.count + 2 * all.contours.count }

  subscript(glyph: UInt16) -> Entry? { entries[UInt64(glyph)] }

  /// Keeps the outline of `glyph`. Returns nil for one with no points, or with more than FreeType can hold.
  mutating func add(_ outline: borrowing GlyphOutline, for glyph: UInt16) -> Entry? {
    guard let count = Int16(exactly: outline.points.count), count > 0 else { return nil }
    let entry = Entry(
      firstPoint: Int32(all.points.count), firstContour: Int32(all.contours.count), pointCount: count,
      contourCount: Int16(truncatingIfNeeded: outline.contours.count))
    all.points += outline.points
    all.tags += outline.tags
    all.contours += outline.contours
    entries.insert(entry, for: UInt64(glyph))
    return entry
  }

  /// Lends the outline, scaled and slanted by 16.16 factors and moved right by `shift`.
  mutating func withOutline<Result>(
    _ entry: Entry, scale: Int, slant: Int, shift: Int, _ body: (inout FT_Outline) -> Result
  ) -> Result {
    let count = Int(entry.pointCount)
    if scaled.count < count { scaled = [FT_Vector](repeating: FT_Vector(), count: 2 * count) }
    let all: GlyphOutline = all
    return scaled.withUnsafeMutableBufferPointer { scaled in
      for (index, point) in all.points[Int(entry.firstPoint)..<Int(entry.firstPoint) + count].enumerated() {
        let x: Int = Int(point.x)
        let y: Int = Int(point.y)
        scaled[index] = FT_Vector(
          x: (x &* scale &+ y &* slant &+ 0x8000) >> 16 &+ shift, y: (y &* scale &+ 0x8000) >> 16)
      }
      // FreeType writes only to the points.
      return all.tags.withUnsafeBytes { tags in
        all.contours.withUnsafeBytes { contours in
          var outline = FT_Outline()
          outline.n_points = numericCast(entry.pointCount)
          outline.n_contours = numericCast(entry.contourCount)
          outline.points = scaled.baseAddress
          outline.tags = .init(OpaquePointer(tags.baseAddress?.advanced(by: Int(entry.firstPoint))))
          outline.contours = .init(OpaquePointer(contours.baseAddress?.advanced(by: 2 * Int(entry.firstContour))))
          return body(&outline)
        }
      }
    }
  }
}

extension GlyphOutline {
  init(_ outline: FT_Outline) {
    self.init()
    points = UnsafeBufferPointer(start: outline.points, count: Int(outline.n_points)).map {
      SIMD2(Int32(truncatingIfNeeded: $0.x), Int32(truncatingIfNeeded: $0.y))
    }
    // FreeType 2.13.3 made both of these unsigned.
    tags = UnsafeBufferPointer(start: outline.tags, count: points.count).map { CChar(truncatingIfNeeded: $0) }
    contours = UnsafeBufferPointer(start: outline.contours, count: Int(outline.n_contours)).map {
      Int16(truncatingIfNeeded: $0)
    }
  }
}
