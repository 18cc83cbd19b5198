import CHarfBuzz
import GalleyPlatform

/// A HarfBuzz buffer, for one thread at a time.
final class HarfBuzzBuffer {
  /// HarfBuzz's own OpenType shaper alone, whatever `HB_SHAPER_LIST` says.
  nonisolated(unsafe) static let shapers: UnsafePointer<UnsafePointer<CChar>?> = {
    let list: UnsafeMutablePointer<UnsafePointer<CChar>?> = .allocate(capacity: 2)
    list.initialize(repeating: nil, count: 2)
    list[0] = UnsafePointer(strdup("ot"))
    return UnsafePointer(list)
  }()

  private let pointer: OpaquePointer = hb_buffer_create()

  /// Creates a buffer. With `keepsMarksApart` a mark's cluster is its own character, and clusters may be out of order.
  init(keepsMarksApart: Bool = false) {
    if keepsMarksApart { hb_buffer_set_cluster_level(pointer, HB_BUFFER_CLUSTER_LEVEL_CHARACTERS) }
    let flags: UInt32 =
      HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES.rawValue | HB_BUFFER_FLAG_PRODUCE_SAFE_TO_INSERT_TATWEEL.rawValue
    hb_buffer_set_flags(pointer, hb_buffer_flags_t(rawValue: flags))
  }

  deinit { hb_buffer_destroy(pointer) }

  /// Appends the glyphs of `range` in logical order. The rest of `text` decides how letters join.
  func shape(
    _ range: Range<Int>, of text: PerUnit<UInt16>, plan: ShapingPlan, into glyphs: inout BufferOf<ShapedGlyph>
  ) {
    hb_buffer_clear_contents(pointer)
    hb_buffer_add_utf16(
      pointer, text.address, Int32(truncatingIfNeeded: text.count),
      UInt32(truncatingIfNeeded: range.lowerBound &- text.startIndex), Int32(truncatingIfNeeded: range.count))
    var properties: hb_segment_properties_t = plan.properties
    hb_buffer_set_segment_properties(pointer, &properties)
    let buffer: OpaquePointer = pointer
    func shape(in font: OpaquePointer) {
      hb_shape_full(font, buffer, plan.features, UInt32(plan.features.count), HarfBuzzBuffer.shapers)
    }
    if plan.isUpright { UprightFont.with(plan.font, shape) } else { shape(in: plan.font.pointer) }

    var length: UInt32 = 0
    guard let infos = hb_buffer_get_glyph_infos(pointer, &length),
      let positions = hb_buffer_get_glyph_positions(pointer, nil)
    else { return }
    let count = Int(length)
    if plan.isUpright { HarfBuzzBuffer.turnBack(positions, count: count) }
    let added: BufferWriter<IndexOf<ShapedGlyph>, ShapedGlyph> = glyphs.extend(by: count)
    let origin = Int32(truncatingIfNeeded: text.startIndex)
    let step: Int = plan.isRightToLeft ? 1 : -1
    var place: IndexOf<ShapedGlyph> = plan.isRightToLeft ? added.view.startIndex : added.view.lastIndex
    var following: UInt32 = .max
    // Going from right to left, the first glyph met in each cluster is its rightmost, which gets `endsCluster`.
    for index in (0..<count).reversed() {
      let info: hb_glyph_info_t = infos[index]
      let position: hb_glyph_position_t = positions[index]
      var flags = ShapedGlyph.Flags(rawValue: UInt16(truncatingIfNeeded: info.mask)).intersection([
        .unsafeToCut, .allowsKashida,
      ])
      if info.cluster != following { flags.formUnion(.endsCluster) }
      if position.x_offset | position.y_offset != 0 { flags.formUnion(.isOffset) }
      added[place] = ShapedGlyph(
        cluster: Int32(truncatingIfNeeded: info.cluster) &+ origin, advance: Ems(raw: position.x_advance),
        dx: Ems(raw: position.x_offset), dy: Ems(raw: position.y_offset),
        id: GlyphID(truncatingIfNeeded: info.codepoint),
        flags: flags)
      following = info.cluster
      place = place.advanced(by: step)
    }
  }

  /// Converts the positions of glyphs that were shaped from top to bottom into those of a flat, horizontal line.
  @inline(never)
  private static func turnBack(_ positions: UnsafeMutablePointer<hb_glyph_position_t>, count: Int) {
    for index in 0..<count {
      let own: hb_glyph_position_t = positions[index]
      positions[index].x_advance = 0 &- own.y_advance
      positions[index].x_offset = 0 &- own.y_offset
      positions[index].y_offset = own.x_offset
    }
  }

  /// Returns the glyphs of a short text of its own, or of a `range` of it, in logical order.
  func glyphs(of units: [UInt16], range: Range<Int>? = nil, plan: ShapingPlan) -> [ShapedGlyph] {
    var glyphs = BufferOf<ShapedGlyph>()
    units.withView { shape(range ?? units.indices, of: $0, plan: plan, into: &glyphs) }
    return glyphs.array
  }
}
