import CHarfBuzz
import Glibc

/// A glyph as HarfBuzz gives it, in 1/65,536 em.
struct RawGlyph: BitwiseCopyable {
  /// Counted from the start of the range that was shaped.
  var cluster: Int32
  var advance: Int32
  var dx: Int32 = 0
  var dy: Int32 = 0
  var id: UInt16
  var isUnsafeToCut: Bool = false
  var allowsKashida: Bool = false
  /// Whether it is the rightmost glyph of its cluster, after which tracking goes.
  var endsCluster: Bool = true
}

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

  /// With `keepsMarksApart` a mark's cluster is its own character, and clusters may be out of order.
  init(keepsMarksApart: Bool = false) {
    if keepsMarksApart { hb_buffer_set_cluster_level(pointer, HB_BUFFER_CLUSTER_LEVEL_CHARACTERS) }
    let flags: UInt32 =
      HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES.rawValue | HB_BUFFER_FLAG_PRODUCE_SAFE_TO_INSERT_TATWEEL.rawValue
    hb_buffer_set_flags(pointer, hb_buffer_flags_t(rawValue: flags))
  }

  deinit { hb_buffer_destroy(pointer) }

  /// Appends the glyphs of `range` in logical order. The text in `context` around it decides how letters join.
  func shape(_ text: [UInt16], range: Range<Int>, context: Range<Int>, plan: ShapingPlan, into glyphs: inout [RawGlyph])
  {
    let offset = UInt32(range.lowerBound - context.lowerBound)
    hb_buffer_clear_contents(pointer)
    text.withUnsafeBufferPointer { units in
      let units = UnsafeBufferPointer(rebasing: units[context])
      hb_buffer_add_utf16(pointer, units.baseAddress, Int32(units.count), offset, Int32(range.count))
    }
    var properties: hb_segment_properties_t = plan.properties
    hb_buffer_set_segment_properties(pointer, &properties)
    hb_shape_full(plan.font.pointer, pointer, plan.features, UInt32(plan.features.count), HarfBuzzBuffer.shapers)

    var length: UInt32 = 0
    guard let infos = hb_buffer_get_glyph_infos(pointer, &length),
      let positions = hb_buffer_get_glyph_positions(pointer, nil)
    else { return }
    let count = Int(length)
    let isReversed: Bool = plan.isRightToLeft
    for step in 0..<count {
      let index: Int = isReversed ? count &- 1 &- step : step
      let (info, position): (hb_glyph_info_t, hb_glyph_position_t) = (infos[index], positions[index])
      glyphs.append(
        RawGlyph(
          cluster: Int32(truncatingIfNeeded: info.cluster &- offset), advance: position.x_advance,
          dx: position.x_offset, dy: position.y_offset, id: UInt16(truncatingIfNeeded: info.codepoint),
          isUnsafeToCut: info.mask & HB_GLYPH_FLAG_UNSAFE_TO_BREAK.rawValue != 0,
          allowsKashida: info.mask & HB_GLYPH_FLAG_SAFE_TO_INSERT_TATWEEL.rawValue != 0,
          endsCluster: index &+ 1 == count || infos[index &+ 1].cluster != info.cluster))
    }
  }
}
