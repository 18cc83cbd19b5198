import CHarfBuzz

/// The lists of a COLR table of version 1, and its palettes, at one font's axes.
///
/// Galley reads these itself, since HarfBuzz 6 does not, and FreeType's units for them differ between its releases.
package struct ColorTable: @unchecked Sendable {
  package let unitsPerEm: Double
  private let baseGlyphList, layerList, clipList, palettes: FontTable
  private let variations: VariationStore

  static func isIn(_ face: HarfBuzzFace) -> Bool {
    let table: FontTable = face.table(Tag(tag: "COLR"))
    return table[0] > 0 && table.table(at32: 14).uint32(0) > 0
  }

  init?(_ face: HarfBuzzFace, font: OpaquePointer) {
    guard ColorTable.isIn(face) else { return nil }
    let table: FontTable = face.table(Tag(tag: "COLR"))
    var count: UInt32 = 0
    let coordinates: UnsafePointer<Int32>? = hb_font_get_var_coords_normalized(font, &count)
    unitsPerEm = Double(hb_face_get_upem(face.pointer))
    baseGlyphList = table.table(at32: 14)
    layerList = table.table(at32: 18)
    clipList = table.table(at32: 22)
    palettes = face.table(Tag(tag: "CPAL"))
    variations = VariationStore(
      table.table(at32: 30), indexMap: table.table(at32: 26),
      coordinates: UnsafeBufferPointer(start: coordinates, count: Int(count)).map(Double.init))
  }

  /// The root of a glyph's paints.
  package func paint(of glyph: Int) -> FontTable? {
    baseGlyphList.record(glyph, from: 4, count: baseGlyphList.uint32(0), stride: 6).map {
      baseGlyphList.table(at32: 6 + 6 * $0)
    }
  }

  package func layer(_ index: Int) -> FontTable {
    index < layerList.uint32(0) ? layerList.table(at32: 4 + 4 * index) : .empty
  }

  /// Returns a glyph's clip box in ems, with y downwards, or nil if it has none.
  package func clipBox(of glyph: Int) -> Rect? {
    let index: Int? = FontTable.search(clipList.uint32(1)) {
      glyph < clipList[5 + 7 * $0] ? -1 : glyph > clipList[7 + 7 * $0] ? 1 : 0
    }
    guard let box = index.map({ clipList.table(at24: 9 + 7 * $0) }) else { return nil }
    let edges: [Double] = numbers(4, at: 1, in: box, isVariable: box.uint8(0) == 2).map { $0 / unitsPerEm }
    return Rect(x: edges[0], y: -edges[3], width: max(edges[2] - edges[0], 0), height: max(edges[3] - edges[1], 0))
  }

  /// Reads `count` consecutive signed fields of `size` bytes, with what the axes add to them. Variable ones are
  /// followed by their `varIndexBase`.
  package func numbers(_ count: Int, size: Int = 2, at offset: Int, in table: FontTable, isVariable: Bool) -> [Double] {
    deltas(count, after: offset + count * size, in: table, isVariable: isVariable).enumerated().map {
      Double(table.signed(offset + $0 * size, size: size)) + $1
    }
  }

  /// What the axes add to some fields, whose `varIndexBase` is at `offset`.
  package func deltas(_ count: Int, after offset: Int, in table: FontTable, isVariable: Bool) -> [Double] {
    let base: Int = table.uint32(offset)
    return (0..<count).map { isVariable && base != 0xFFFF_FFFF ? variations.delta(base + $0) : 0 }
  }

  /// Returns one entry of a palette, or nil for an entry that stands for the colour of the text. The first palette
  /// stands in for one that the font lacks.
  package func color(_ entry: Int, palette: Int) -> RGBA? {
    guard entry < palettes[2] else { return nil }
    let first: Int = palettes[12 + 2 * ((0..<palettes[4]).contains(palette) ? palette : 0)]
    let record: FontTable = palettes.table(at32: 8).advanced(by: 4 * (first + entry))
    func channel(_ offset: Int) -> UInt8 { UInt8(record.uint8(offset)) }
    return RGBA(red: channel(2), green: channel(1), blue: channel(0), alpha: channel(3))
  }
}
