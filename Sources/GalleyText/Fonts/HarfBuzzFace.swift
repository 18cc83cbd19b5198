import CHarfBuzz
import GalleyPlatform

/// HarfBuzz's view of one face's tables. It is immutable, so threads can share it.
final class HarfBuzzFace: @unchecked Sendable {
  /// Has HarfBuzz read its options while `HB_OPTIONS` is unset. That variable can change Indic and Khmer text in older
  /// versions, which read it once, for the first such plan.
  private static let ignoreOptions: Void = {
    guard let options = getenv("HB_OPTIONS").map({ String(cString: $0) }) else { return }
    unsetenv("HB_OPTIONS")
    defer { setenv("HB_OPTIONS", options, 1) }
    var properties = hb_segment_properties_t()
    properties.direction = HB_DIRECTION_LTR
    properties.script = HB_SCRIPT_KHMER
    let face: OpaquePointer = hb_face_create(hb_blob_get_empty(), 0)
    hb_shape_plan_destroy(hb_shape_plan_create(face, &properties, nil, 0, HarfBuzzBuffer.shapers))
    hb_face_destroy(face)
  }()

  let pointer: OpaquePointer
  /// GSUB and GPOS.
  private(set) var substitutions: FontTable = .empty
  private(set) var positions: FontTable = .empty
  private(set) var hasAppleLayout: Bool = false
  private let data: FontData

  init(data: FontData, index: Int) {
    HarfBuzzFace.ignoreOptions
    self.data = data
    let start: UnsafePointer<CChar>? = UnsafeRawPointer(data.bytes.baseAddress)?.assumingMemoryBound(to: CChar.self)
    let blob: OpaquePointer = hb_blob_create(
      start, UInt32(clamping: data.bytes.count), HB_MEMORY_MODE_READONLY, nil, nil)
    pointer = hb_face_create(blob, UInt32(index))
    hb_blob_destroy(blob)
    hb_face_make_immutable(pointer)
    substitutions = table(LayoutTable.Kind.substitutions.tag)
    positions = table(LayoutTable.Kind.positions.tag)
    hasAppleLayout = hasTable("morx") || hasTable("mort") || hasTable("kerx") || hasTable("trak")
  }

  deinit { hb_face_destroy(pointer) }

  /// A table as a slice of the face's data, or an empty one.
  func table(_ tag: Tag) -> FontTable {
    let blob: OpaquePointer = hb_face_reference_table(pointer, tag)
    defer { hb_blob_destroy(blob) }
    var count: UInt32 = 0
    let start: UnsafeRawPointer? = UnsafeRawPointer(hb_blob_get_data(blob, &count))
    return FontTable(bytes: UnsafeBufferPointer(start: start?.assumingMemoryBound(to: UInt8.self), count: Int(count)))
  }

  func hasTable(_ tag: StaticString) -> Bool { !table(Tag(tag: tag)).bytes.isEmpty }

  /// Whether the font's own classes make `glyph` a mark, which lookups may pass over.
  func isMark(_ glyph: GlyphID) -> Bool {
    hb_ot_layout_get_glyph_class(pointer, UInt32(glyph)) == HB_OT_LAYOUT_GLYPH_CLASS_MARK
  }

  func hasGlyph(for scalar: Unicode.Scalar) -> Bool {
    let font: OpaquePointer = galley_create_font(pointer)
    defer { hb_font_destroy(font) }
    var glyph: hb_codepoint_t = 0
    return hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0
  }

  /// An entry of the name table, in English where there is a choice.
  func name(_ identifier: UInt32) -> String? {
    var count: UInt32 = 0
    let entries: UnsafePointer<hb_ot_name_entry_t>? = hb_ot_name_list_names(pointer, &count)
    let languages: [hb_language_t?] = UnsafeBufferPointer(start: entries, count: Int(count))
      .filter { $0.name_id == identifier }.map(\.language)
    for language in [hb_language_from_string("en", -1)] + languages {
      var text = [CChar](repeating: 0, count: Int(hb_ot_name_get_utf8(pointer, identifier, language, nil, nil)) + 1)
      var length = UInt32(text.count)
      if hb_ot_name_get_utf8(pointer, identifier, language, &length, &text) > 0 {
        return String(decoding: text[..<Int(length)].map(UInt8.init(bitPattern:)), as: UTF8.self)
      }
    }
    return nil
  }

  /// The Unicode entries of the name table in every language, also those that HarfBuzz has no tag for.
  func names(_ identifiers: hb_ot_name_id_t...) -> [String] {
    let records: [NameRecord] = NameRecord.all(in: self).filter { $0.isUnicode && (2...2_000).contains($0.length) }
    return identifiers.flatMap { identifier in records.filter { $0.nameID == identifier }.map(\.text) }
  }

  /// The variation axes, in the font's order.
  var axes: [hb_ot_var_axis_info_t] {
    var count: UInt32 = hb_ot_var_get_axis_count(pointer)
    var axes = [hb_ot_var_axis_info_t](repeating: hb_ot_var_axis_info_t(), count: Int(count))
    hb_ot_var_get_axis_infos(pointer, 0, &count, &axes)
    return axes
  }

  /// The named instances of a variable font, each under its PostScript name and as "Family Style".
  func namedInstances(family: String) -> [(name: String, settings: [FontSetting])] {
    let tags: [Tag] = axes.map(\.tag)
    let instances: Range<UInt32> = 0..<hb_ot_var_get_named_instance_count(pointer)
    let settings: [[FontSetting]] = instances.map { index in
      var values = [Float](repeating: 0, count: tags.count)
      var count = UInt32(values.count)
      hb_ot_var_named_instance_get_design_coords(pointer, index, &count, &values)
      return zip(tags, values).map { FontSetting(tag: $0, value: Double($1)) }
    }
    // An optical size that all instances share is no part of what their names choose.
    let sizes: Set<FontSetting> = Set(settings.joined().filter { $0.tag == Tag(tag: "opsz") })
    return zip(instances, settings).flatMap { index, settings in
      // Without a name of its own, an instance is called Family-Style (Adobe's Technical Note 5902).
      let style: String = name(hb_ot_var_named_instance_get_subfamily_name_id(pointer, index)) ?? ""
      let own: String? = name(hb_ot_var_named_instance_get_postscript_name_id(pointer, index))
      let chosen: [FontSetting] = settings.filter { sizes.count > 1 || !sizes.contains($0) }
      return [(own ?? "\(family)-\(style)".filter { $0 != " " }, chosen), ("\(family) \(style)", chosen)]
    }
  }
}

/// The IDs of the name table.
extension hb_ot_name_id_t {
  static var family: Self { 1 }
  static var fullName: Self { 4 }
  static var postScript: Self { 6 }
  static var typographicFamily: Self { 16 }
}
