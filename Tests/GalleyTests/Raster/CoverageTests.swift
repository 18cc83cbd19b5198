import CFreeType
import GalleyBook
import Testing

/// Galley's glyph coverage against FreeType's own rendering of the same glyphs.
struct CoverageTests {
  @Test(arguments: [
    ("Noto Serif", "NotoSerif-Regular.ttf", "g@Ø&"), ("Noto Sans CJK JP", "NotoSansCJK-Regular.ttc", "語鬱あ〇"),
    ("Noto Sans Arabic UI", "NotoSansArabicUI-Regular.ttf", "ضه"),
  ])
  func coverageIsFreeTypes(family: String, file: String, characters: String) throws {
    let library = try FreeTypeLibrary()
    var face: FT_Face?
    try #require(FT_New_Face(library.pointer, bundled(file), 0, &face) == 0)
    for (scalar, size) in zip(characters.unicodeScalars, [31.0, 20, 90, 200]) {
      let layout: TextLayout = try layOut(Run(String(scalar)).font(family).size(size).indent(firstLine: size))
      let glyph: TextLayout.Glyph = layout.allGlyphs[0]
      let drawn: Bitmap = try Renderer.shared.render(Drawing(layout), scale: 1)
      var shift = FT_Vector(x: Int((glyph.position.x * 4).rounded()) * 16, y: 0)
      FT_Set_Pixel_Sizes(face, 0, FT_UInt(size))
      FT_Set_Transform(face, nil, &shift)
      try #require(FT_Load_Glyph(face, FT_UInt(glyph.id), Int32(FT_LOAD_NO_HINTING | FT_LOAD_RENDER)) == 0)
      let slot: FT_GlyphSlotRec = try #require(face?.pointee.glyph?.pointee)
      let (width, top): (Int, Int) = (Int(slot.bitmap.width), Int(glyph.position.y.rounded()) - Int(slot.bitmap_top))
      let errors: [Int] = (0..<width * Int(slot.bitmap.rows)).compactMap { index in
        drawn[Int(slot.bitmap_left) + index % width, top + index / width].map {
          abs(Int($0.alpha) - Int(slot.bitmap.buffer[index / width * Int(slot.bitmap.pitch) + index % width]))
        }
      }
      // FreeType's lines stray up to an eighth of a pixel from a cubic, which is 32 of 255.
      #expect(errors.count > 50, "\(scalar)")
      #expect(errors.max() ?? 0 <= 40, "\(scalar)")
      #expect(errors.reduce(0, +) < 4 * errors.count, "\(scalar)")
    }
    withExtendedLifetime(library) {}
  }
}
