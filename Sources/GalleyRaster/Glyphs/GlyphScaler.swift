import CFreeType

/// One font variant in FreeType, for one thread at a time. It draws unhinted outlines at any size.
final class GlyphScaler {
  /// Outlines are loaded at 1,024 pixels to the em, which in 26.6 is this many units, and scaled from there.
  private static let unitsPerEm: Int = 1 << 16

  private let library: FreeTypeLibrary
  private let font: FontInstance
  private let face: FT_Face
  private let hasOutlines: Bool
  private let budget: Int
  private var outlines = OutlineStore()
  private var loaded = GlyphOutline()

  var byteCount: Int { 65_536 + outlines.byteCount }

  init(_ font: FontInstance, library: FreeTypeLibrary, budget: Int) throws {
    let variant: FontVariant = font.variant
    guard let face = library.openFace(variant.face.data, index: variant.face.index) else {
      throw GalleyError(.corruptData, key: "font", "FreeType cannot open \(variant.face.family)")
    }
    self.library = library
    self.font = font
    self.face = face
    self.budget = budget
    hasOutlines = face.pointee.face_flags & FT_FACE_FLAG_SCALABLE != 0
    var coordinates: [FT_Fixed] = variant.coordinates.map(\.value.fixed)
    if !coordinates.isEmpty { FT_Set_Var_Design_Coordinates(face, FT_UInt(coordinates.count), &coordinates) }
    if hasOutlines { FT_Set_Char_Size(face, 0, GlyphScaler.unitsPerEm, 72, 72) }
  }

  deinit { FT_Done_Face(face) }

  /// Appends a glyph's coverage to `bytes`, and returns its box from the glyph's origin.
  ///
  /// - Parameters:
  ///   - glyph: The glyph's index.
  ///   - size: Pixels to the em.
  ///   - phase: Quarters of a pixel by which it is moved to the right.
  ///   - stroke: If above 0, the outline is drawn instead, this many pixels to each side.
  ///   - window: The part that is wanted, or nil for all of it.
  ///   - bytes: Where the rows go, with nothing between them.
  func render(_ glyph: UInt16, size: Double, phase: Int, stroke: Double, window: PixelRect?, into bytes: inout [UInt8])
    -> PixelRect
  {
    guard let stored = outlines[glyph] ?? loadOutline(glyph) else { return .nothing }
    defer { if outlines.byteCount > budget { outlines = OutlineStore() } }
    let slant: Int = font.variant.isSlanted ? (size * 64 * FontVariant.slant).nearest : 0
    return outlines.withOutline(stored, scale: (size * 64).nearest, slant: slant, shift: 16 * phase) { outline in
      guard stroke > 0 else { return fill(&outline, window: window, into: &bytes) }
      guard var border = library.border(of: &outline, radius: (stroke * 64).nearest) else { return .nothing }
      defer { FT_Outline_Done(library.pointer, &border) }
      return fill(&border, window: window, into: &bytes)
    }
  }

  /// The contours that `render` fills, in ems.
  func outline(of glyph: UInt16) -> [Drawing.PathSegment] {
    guard let stored = outlines[glyph] ?? loadOutline(glyph) else { return [] }
    defer { if outlines.byteCount > budget { outlines = OutlineStore() } }
    let slant: Int = font.variant.isSlanted ? FontVariant.slant.fixed : 0
    return outlines.withOutline(stored, scale: GlyphScaler.unitsPerEm, slant: slant, shift: 0, OutlineReader.segments)
  }

  private func fill(_ outline: inout FT_Outline, window: PixelRect?, into bytes: inout [UInt8]) -> PixelRect {
    var box = FT_BBox()
    FT_Outline_Get_CBox(&outline, &box)
    var area = PixelRect(
      left: box.xMin >> 6, top: -((box.yMax + 63) >> 6), right: (box.xMax + 63) >> 6, bottom: -(box.yMin >> 6))
    let isSmall: Bool = window == nil && max(area.width, area.height) <= ScanConverter.largestSide
    if let window { area = area.intersection(window) }
    // Only a broken font has a glyph of over thirty ems at a size that is drawn whole.
    guard !area.isEmpty, window != nil || max(area.width, area.height) <= 8_192 else { return .nothing }
    let count: Int = area.width * area.height
    bytes.appendZeros(count)
    bytes.withByteWriter { bytes in
      let mask: ByteWriter = bytes.dropFirst(bytes.view.count - count)
      guard !isSmall else { return ScanConverter.fill(outline, area: area, into: mask) }
      FT_Outline_Translate(&outline, -64 * area.left, 64 * area.bottom)
      library.fill(&outline, into: mask, width: area.width, height: area.height)
      // Coverage is rounded to a multiple of 5. The eye cannot tell, and text in five colours then fits a PNG's
      // palette.
      for index in 0..<count { mask[index] = UInt8(truncatingIfNeeded: ((UInt16(mask[index]) &+ 2) &* 205) >> 10) &* 5 }
    }
    return area
  }

  private func loadOutline(_ glyph: UInt16) -> OutlineStore.Entry? {
    // HarfBuzz reads CFF in half of FreeType's time, and FreeType drops the outlines of a font with colour bitmaps.
    // The rest is FreeType's, since HarfBuzz interpolates in floating point, which may differ from one CPU to another.
    if !hasOutlines || (font.hasCFFOutlines && !font.variant.isEmboldened) {
      loaded.load(glyph, from: font)
      loaded.narrow(by: font.variant.narrowing)
      return outlines.add(loaded, for: glyph)
    }
    guard FT_Load_Glyph(face, FT_UInt(glyph), Int32(FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP)) == 0,
      var outline = face.pointee.glyph?.pointee.outline, outline.n_points > 0
    else { return nil }
    if font.variant.isEmboldened {
      // The outline grows evenly on all sides and keeps its advance, so layout stays HarfBuzz's.
      let strength: Int = FontVariant.emboldening.fixed
      FT_Outline_EmboldenXY(&outline, strength, strength / 2)
      FT_Outline_Translate(&outline, -strength / 2, -strength / 4)
    }
    if font.variant.isMirrored {
      var mirror = FT_Matrix(xx: -1.0.fixed, xy: 0, yx: 0, yy: 1.0.fixed)
      FT_Outline_Transform(&outline, &mirror)
      FT_Outline_Translate(&outline, face.pointee.glyph?.pointee.advance.x ?? 0, 0)
      FT_Outline_Reverse(&outline)
    }
    var own = GlyphOutline(outline)
    own.narrow(by: font.variant.narrowing * font.variant.fittedWidth)
    return outlines.add(own, for: glyph)
  }

  /// Returns the paint of a glyph, or nil if it has none in COLR version 1.
  func paint(of glyph: UInt16, palette: UInt16, textColor: RGBA) throws -> Drawing.GlyphPaint? {
    try font.colorTable.flatMap {
      try PaintReader.paint(of: glyph, in: $0, palette: Int(palette), textColor: textColor, outline: outline)
    }
  }

  /// The layers of a COLR glyph, from the bottom, or else the glyph alone. A nil colour stands for the text's.
  func layers(of glyph: UInt16, palette number: UInt16) -> [(glyph: UInt16, color: RGBA?)] {
    var palette: UnsafeMutablePointer<FT_Color>?
    guard hasOutlines, FT_Palette_Select(face, number, &palette) == 0 || FT_Palette_Select(face, 0, &palette) == 0,
      let palette
    else { return [(glyph, nil)] }
    var layers: [(glyph: UInt16, color: RGBA?)] = []
    var iterator = FT_LayerIterator()
    var layer: FT_UInt = 0
    var index: FT_UInt = 0
    while FT_Get_Color_Glyph_Layer(face, FT_UInt(glyph), &layer, &index, &iterator) != 0 {
      let color: FT_Color? = index == 0xFFFF ? nil : palette[Int(index)]
      layers.append(
        (
          UInt16(truncatingIfNeeded: layer),
          color.map { RGBA(red: $0.red, green: $0.green, blue: $0.blue, alpha: $0.alpha) }
        ))
    }
    return layers.isEmpty ? [(glyph, nil)] : layers
  }

  /// The colour bitmap of a glyph from the largest strike, with its frame in ems from the glyph's origin.
  func picture(of glyph: UInt16) -> (image: Image, frame: Rect)? {
    let sizes = UnsafeBufferPointer(start: face.pointee.available_sizes, count: Int(face.pointee.num_fixed_sizes))
    guard let largest = sizes.indices.max(by: { sizes[$0].y_ppem < sizes[$1].y_ppem }), sizes[largest].y_ppem > 0 else {
      return nil
    }
    FT_Select_Size(face, FT_Int(largest))
    defer { if hasOutlines { FT_Set_Char_Size(face, 0, GlyphScaler.unitsPerEm, 72, 72) } }
    guard FT_Load_Glyph(face, FT_UInt(glyph), Int32(FT_LOAD_COLOR)) == 0, let slot = face.pointee.glyph?.pointee,
      slot.bitmap.pixel_mode == FT_PIXEL_MODE_BGRA.rawValue, let rows = slot.bitmap.buffer, slot.bitmap.width > 0,
      slot.bitmap.rows > 0
    else { return nil }
    let width: Int = Int(slot.bitmap.width)
    let height: Int = Int(slot.bitmap.rows)
    let bytes = [UInt8](count: width * height * 4) { bytes in
      for y in 0..<height {
        let row = ByteView(address: rows + y * Int(slot.bitmap.pitch), count: width * 4)
        for x in 0..<width {
          // Blue, green, red and alpha, backwards, are a turn of one byte from the order that is wanted.
          let backwards: UInt32 = row.packedPixel(at: x &* 4).byteSwapped
          bytes.write(Pixel(packed: backwards >> 8 | backwards << 24), at: (y &* width &+ x) &* 4)
        }
      }
    }
    let em: Double = Double(sizes[largest].y_ppem) / 64
    return (
      Image(width: width, height: height, premultiplied: bytes),
      Rect(
        x: Double(slot.bitmap_left) / em, y: -Double(slot.bitmap_top) / em, width: Double(width) / em,
        height: Double(height) / em)
    )
  }
}
