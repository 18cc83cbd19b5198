import CHarfBuzz
import Synchronization

/// One face of a font file. Its tables are not touched until a text needs them.
package final class FontFace: Sendable {
  /// What a face is chosen by.
  struct Description: Sendable {
    var family: String
    /// The older name of a face outside the regular and bold pair, such as "Roboto Medium".
    var legacyFamily: String?
    var postScriptName: String
    var weight: Double = 400
    /// The range of the weight axis, if there is one.
    var weights: ClosedRange<Double>?
    var isItalic: Bool = false
    /// The width in percent of the family's normal one.
    var width: Double = 100
    /// Whether its glyphs are pictures that take the line height of the text around them.
    var keepsPitch: Bool = false
    var hasColor: Bool = false
  }

  package let data: FontData
  package let index: Int
  let description: Description
  private let loaded: AtomicLazyReference<HarfBuzzFace> = AtomicLazyReference()

  init(data: FontData, index: Int, description: Description) {
    self.data = data
    self.index = index
    self.description = description
  }

  /// Reads the description from the face's own tables.
  convenience init(data: FontData, index: Int, fileName: String) throws {
    let face = HarfBuzzFace(data: data, index: index)
    guard hb_face_get_glyph_count(face.pointer) > 0, let family = face.name(16) ?? face.name(1) ?? face.name(6) else {
      throw GalleyError(.corruptData, "\(fileName) has no glyphs or no family name")
    }
    let font: OpaquePointer = hb_font_create(face.pointer)
    defer { hb_font_destroy(font) }
    let hasColor: Bool = hb_ot_color_has_png(face.pointer) != 0 || hb_ot_color_has_layers(face.pointer) != 0
    let axis: hb_ot_var_axis_info_t? = face.axes.first { $0.tag == Tag(tag: "wght") }
    self.init(
      data: data, index: index,
      description: Description(
        family: family, legacyFamily: face.name(1), postScriptName: face.name(6) ?? family,
        weight: Double(hb_style_get_value(font, HB_STYLE_TAG_WEIGHT)),
        weights: axis.map { Double($0.min_value)...Double(max($0.min_value, $0.max_value)) },
        // OS/2's fsSelection marks italic in bit 0 and oblique in bit 9.
        isItalic: hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0 || face.table(Tag(tag: "OS/2"))[62] & 0x201 != 0,
        width: Double(hb_style_get_value(font, HB_STYLE_TAG_WIDTH)), keepsPitch: hasColor, hasColor: hasColor))
    _ = loaded.storeIfNil(face)
  }

  var tables: HarfBuzzFace { loaded.load() ?? loaded.storeIfNil(HarfBuzzFace(data: data, index: index)) }

  package var family: String { description.family }
}
