import BundledFonts
import CHarfBuzz

/// A bundled font file that librsvg is given for the text of an SVG.
struct SVGFont: @unchecked Sendable {
  /// The bytes of the file. They are part of the program, and so are never freed or changed.
  let bytes: UnsafeBufferPointer<UInt8>

  /// The files of Inter, the serif and the monospace, and of the first family that has each other character of `text`.
  /// Emoji are left out, since librsvg draws their bitmaps at the wrong size, over all else.
  static func all(for text: String) -> [SVGFont] {
    var missing: Set<Unicode.Scalar> = Set(text.unicodeScalars.filter { !$0.isASCII })
    var fonts: [SVGFont] = []
    for family in BundledFamily.allCases where family != .emoji {
      let files: [SVGFont] = family.files.compactMap { SVGFont(bundled: $0.name) }
      let found: [Unicode.Scalar] = files.first?.glyphs(among: missing, face: family.hanFace?.index ?? 0) ?? []
      missing.subtract(found)
      if !found.isEmpty || [.inter, .serif, .mono].contains(family) { fonts += files }
    }
    return fonts
  }

  /// Finds an embedded file, or returns nil if a package trait left it out.
  private init?(bundled name: String) {
    var count: Int = 0
    guard let start = galley_bundled_font(name, &count) else { return nil }
    bytes = UnsafeBufferPointer(start: start, count: count)
  }

  /// Returns the members of `scalars` that the face at `index` has a glyph for.
  private func glyphs(among scalars: Set<Unicode.Scalar>, face index: Int) -> [Unicode.Scalar] {
    guard !scalars.isEmpty else { return [] }
    let start: UnsafePointer<CChar>? = UnsafeRawPointer(bytes.baseAddress)?.assumingMemoryBound(to: CChar.self)
    let blob: OpaquePointer? = hb_blob_create(start, UInt32(bytes.count), HB_MEMORY_MODE_READONLY, nil, nil)
    let face: OpaquePointer? = hb_face_create(blob, UInt32(index))
    let font: OpaquePointer? = galley_create_font(face)
    defer {
      hb_font_destroy(font)
      hb_face_destroy(face)
      hb_blob_destroy(blob)
    }
    var glyph: hb_codepoint_t = 0
    return scalars.filter { hb_font_get_nominal_glyph(font, $0.value, &glyph) != 0 }
  }
}
