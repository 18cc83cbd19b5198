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
    /// Whether it may have glyphs that Galley does not paint: those that COLR version 1 leaves out, SVG, or bitmaps
    /// other than PNG.
    var mayBeUnpaintable: Bool = false
    /// Whether it has an optical size axis or a table of tracking by size.
    var followsSize: Bool = false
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

  /// Reads the description from the face's own tables. `standIn` is the family of a face that has no name.
  convenience init(data: FontData, index: Int, fileName: String, standIn: String) throws {
    let face = HarfBuzzFace(data: data, index: index)
    guard hb_face_get_glyph_count(face.pointer) > 0 else {
      throw GalleyError(.corruptData, "\(fileName) has no glyphs")
    }
    let family: String =
      face.name(.typographicFamily) ?? face.name(.family) ?? face.name(.postScript)
      ?? face.names(.typographicFamily, .family, .fullName, .postScript).first ?? standIn
    let font: OpaquePointer = galley_create_font(face.pointer)
    defer { hb_font_destroy(font) }
    let hasColor: Bool =
      hb_ot_color_has_png(face.pointer) != 0 || hb_ot_color_has_layers(face.pointer) != 0 || ColorTable.isIn(face)
    // Some fonts from before OpenType 1.8 have a weight axis that runs around 1.
    let weightAxis: hb_ot_var_axis_info_t? = face.axes.first { $0.tag == Tag(tag: "wght") }
    let axis: hb_ot_var_axis_info_t? = weightAxis?.max_value ?? 0 < 20 ? nil : weightAxis
    let os2 = OS2Table(face)
    var weight =
      weightAxis != nil && axis == nil
      ? Double(os2.usWeightClass) : Double(hb_style_get_value(font, HB_STYLE_TAG_WEIGHT))
    if axis == nil && (1...9).contains(weight) { weight *= 100 }
    if axis == nil && (weight == 400 || !Limits.weight.contains(weight)) { weight = os2.isBold ? 700 : 400 }
    self.init(
      data: data, index: index,
      description: Description(
        family: family, legacyFamily: face.name(.family), postScriptName: face.name(.postScript) ?? family,
        weight: weight,
        weights: axis.map { Double($0.min_value)...Double(max($0.min_value, $0.max_value)) },
        isItalic: hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0 || os2.isSlanted,
        width: Double(hb_style_get_value(font, HB_STYLE_TAG_WIDTH)), keepsPitch: hasColor, hasColor: hasColor,
        mayBeUnpaintable: face.table(Tag(tag: "COLR"))[0] > 0
          || ["SVG ", "sbix", "EBDT", "bdat"].contains(where: face.hasTable),
        followsSize: face.hasTable("trak") || face.axes.contains { $0.tag == Tag(tag: "opsz") }))
    _ = loaded.storeIfNil(face)
  }

  var tables: HarfBuzzFace { loaded.load() ?? loaded.storeIfNil(HarfBuzzFace(data: data, index: index)) }

  package var family: String { description.family }
  package var postScriptName: String { description.postScriptName }
}

extension FontFace: CustomReflectable {
  /// Reflection would trap on copying the atomic reference.
  package var customMirror: Mirror { Mirror(self, children: ["description": description]) }
}
