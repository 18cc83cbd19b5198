/// What a glyph is, whatever its size and place. It is one word, which the stages hand on in one move.
@usableFromInline struct GlyphLabel: Sendable, BitwiseCopyable {
  private static var flagsShift: UInt64 { 16 }
  private static var clusterShift: UInt64 { 32 }

  @usableFromInline var bits: UInt64

  init(cluster: Int32, id: GlyphID, flags: ShapedGlyph.Flags = []) {
    bits =
      UInt64(UInt32(bitPattern: cluster)) << GlyphLabel.clusterShift | UInt64(flags.rawValue) << GlyphLabel.flagsShift
      | UInt64(id)
  }

  /// The first unit of its cluster.
  var cluster: Int32 { Int32(truncatingIfNeeded: bits >> GlyphLabel.clusterShift) }
  @inlinable var id: GlyphID { GlyphID(truncatingIfNeeded: bits) }
  var flags: ShapedGlyph.Flags {
    ShapedGlyph.Flags(rawValue: UInt16(truncatingIfNeeded: bits >> GlyphLabel.flagsShift))
  }

  /// Returns this label, whose glyph must be 0, with the glyph `id`.
  func naming(_ id: GlyphID) -> GlyphLabel {
    assert(self.id == 0)
    var label: GlyphLabel = self
    label.bits &+= UInt64(id)
    return label
  }

  /// Gives it the cluster that is some units further on.
  mutating func move(by distance: Int) { bits &+= UInt64(truncatingIfNeeded: distance) << GlyphLabel.clusterShift }
}
