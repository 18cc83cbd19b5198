/// Keeps the glyphs that each fragment has when it is kerned against the next, for each set of kerning records.
///
/// The glyphs are HarfBuzz's own, from the first text in which the fragment met those records, so they include whatever
/// the kerning does to the fragment's marks. Where kerning can only move a fragment's last glyph, one sample serves
/// every fragment that meets the same records.
struct FragmentKernings: ~Copyable {
  /// A fragment's glyphs before some neighbour.
  struct Kerned: BitwiseCopyable {
    var glyphs: Extent<ShapedGlyph>
    /// Whether HarfBuzz says that a line cannot be cut before the neighbour, for any other cause than joining.
    var bindsNext: Bool = false
  }

  /// What kerning does to the last glyph of a fragment.
  struct Move: BitwiseCopyable {
    var dx, dy, advance: Ems
    var bindsNext: Bool
  }

  /// The kerned glyphs, keyed by the fragment and the records.
  private var known = IntegerTable<Kerned>()
  /// What kerning does to any fragment whose last glyph is all that it moves, keyed by the records.
  private var moves = IntegerTable<Move>()

  var byteCount: Int { known.byteCount + moves.byteCount }

  /// Returns the glyphs of `first` where it meets `records` before `second`, and appends them to `store` if they are
  /// new. `sample` must return HarfBuzz's glyphs for the two together.
  ///
  /// Returns nil if there is no sample, or if it shows anything but kerning.
  mutating func kerned(
    _ first: Fragment, before second: Fragment, by records: SequenceNumbers.Number, isPlain: Bool,
    in store: inout BufferOf<ShapedGlyph>, sample: () -> ValuesOf<ShapedGlyph>?
  ) -> Kerned? {
    let key: UInt64 = records.key << 32 | first.key
    if let kerned = known[key] { return kerned }
    let kerned: Kerned
    if isPlain, let move = moves[records.key] {
      kerned = FragmentKernings.apply(move, to: first, in: &store)
    } else {
      guard let both = sample(), FragmentKernings.shows(both, store[first.glyphs], store[second.glyphs]) else {
        return nil
      }
      let own: ValuesOf<ShapedGlyph> = both.slice(from: both.startIndex, count: first.glyphs.count)
      let next: ShapedGlyph.Flags = both[own.endIndex].flags
      kerned = Kerned(glyphs: store.keep(own), bindsNext: next.contains(.unsafeToCut) && !next.contains(.allowsKashida))
      let (old, new): (ShapedGlyph, ShapedGlyph) = (store[first.glyphs.end.previous], own[own.lastIndex])
      let move = Move(
        dx: new.dx - old.dx, dy: new.dy - old.dy, advance: new.advance - old.advance, bindsNext: kerned.bindsNext)
      if isPlain { moves.insert(move, for: records.key) }
    }
    known.insert(kerned, for: key)
    return kerned
  }

  private static func apply(_ move: Move, to fragment: Fragment, in store: inout BufferOf<ShapedGlyph>) -> Kerned {
    let start: IndexOf<ShapedGlyph> = store.endIndex
    for index in fragment.glyphs.start..<fragment.glyphs.end { store.append(store[index]) }
    store.last.advance += move.advance
    store.last.dx += move.dx
    store.last.dy += move.dy
    store.last.flags.remove(.isOffset)
    if store.last.dx != .zero || store.last.dy != .zero { store.last.flags.insert(.isOffset) }
    return Kerned(glyphs: store.extent(from: start), bindsNext: move.bindsNext)
  }

  /// Whether `both` are the glyphs of two fragments, of which only the first has moved. This is a check on the rules.
  private static func shows(
    _ both: ValuesOf<ShapedGlyph>, _ first: ValuesOf<ShapedGlyph>, _ second: ValuesOf<ShapedGlyph>
  )
    -> Bool
  {
    both.count == first.count + second.count && zip(both, first).allSatisfy { $0.id == $1.id }
      && zip(both.dropFirst(first.count), second).allSatisfy { $0.looksLike($1) }
  }
}
