import CFreeType
import GalleyText

/// A font's outlines as they were loaded, so that another size or phase of a glyph need not run its charstring again.
struct OutlineStore: ~Copyable {
  struct Entry: BitwiseCopyable {
    var firstPoint, firstContour: Int32
    var pointCount, contourCount: Int16
    var flags: Int32
  }

  private var entries = IntegerTable<Entry>()
  private var points: [SIMD2<Int32>] = []
  private var tags: [CChar] = []
  private var contours: [Int16] = []
  private var scaled: [FT_Vector] = []

  var byteCount: Int { entries.byteCount + 9 * points.count + 2 * contours.count }

  subscript(glyph: UInt16) -> Entry? { entries[UInt64(glyph)] }

  mutating func add(_ outline: FT_Outline, for glyph: UInt16) -> Entry {
    let entry = Entry(
      firstPoint: Int32(points.count), firstContour: Int32(contours.count),
      pointCount: Int16(truncatingIfNeeded: outline.n_points),
      contourCount: Int16(truncatingIfNeeded: outline.n_contours), flags: outline.flags)
    points += UnsafeBufferPointer(start: outline.points, count: Int(outline.n_points)).lazy.map {
      SIMD2(Int32(truncatingIfNeeded: $0.x), Int32(truncatingIfNeeded: $0.y))
    }
    // FreeType 2.13.3 made both of these unsigned.
    tags += UnsafeBufferPointer(start: outline.tags, count: Int(outline.n_points)).lazy.map {
      CChar(truncatingIfNeeded: $0)
    }
    contours += UnsafeBufferPointer(start: outline.contours, count: Int(outline.n_contours)).lazy.map {
      Int16(truncatingIfNeeded: $0)
    }
    entries.insert(entry, for: UInt64(glyph))
    return entry
  }

  /// Lends the outline, scaled and slanted by 16.16 factors and moved right by `shift`.
  mutating func withOutline<Result>(
    _ entry: Entry, scale: Int, slant: Int, shift: Int, _ body: (inout FT_Outline) -> Result
  ) -> Result {
    let count = Int(entry.pointCount)
    if scaled.count < count { scaled = [FT_Vector](repeating: FT_Vector(), count: 2 * count) }
    let source: ArraySlice<SIMD2<Int32>> = points[Int(entry.firstPoint)..<Int(entry.firstPoint) + count]
    return scaled.withUnsafeMutableBufferPointer { scaled in
      for (index, point) in source.enumerated() {
        let (x, y): (Int, Int) = (Int(point.x), Int(point.y))
        scaled[index] = FT_Vector(
          x: (x &* scale &+ y &* slant &+ 0x8000) >> 16 &+ shift, y: (y &* scale &+ 0x8000) >> 16)
      }
      return tags.withUnsafeMutableBytes { tags in
        contours.withUnsafeMutableBytes { contours in
          var outline = FT_Outline()
          (outline.n_points, outline.n_contours) = (numericCast(entry.pointCount), numericCast(entry.contourCount))
          (outline.points, outline.flags) = (scaled.baseAddress, entry.flags)
          outline.tags = .init(OpaquePointer(tags.baseAddress?.advanced(by: Int(entry.firstPoint))))
          outline.contours = .init(OpaquePointer(contours.baseAddress?.advanced(by: 2 * Int(entry.firstContour))))
          return body(&outline)
        }
      }
    }
  }
}
