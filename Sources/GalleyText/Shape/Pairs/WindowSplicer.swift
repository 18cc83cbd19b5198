/// Puts HarfBuzz's glyphs for the windows of a stretch in the place of those that the `PairTable` wrote.
///
/// Each window is shaped on its own, with the context that its rules look at. The splicer takes the glyphs that may
/// have changed, and the one before them, whose kerning depends on them. As a check on `WindowFinder`, the context must
/// come back as its nominal glyphs, or the splice fails and HarfBuzz shapes the whole stretch.
struct WindowSplicer: ~Copyable {
  /// A range of the glyphs in `shaped`, and the range of units whose nominal glyphs they replace.
  struct Patch: BitwiseCopyable {
    var start, end: Int
    var firstGlyph, endGlyph: IndexOf<ShapedGlyph>
  }

  private var shaped = BufferOf<ShapedGlyph>()
  private var patches = BufferOf<Patch>()
  /// A copy of the pair table's glyphs, indexed from the start of the stretch.
  private var nominal = UnitBuffer<ShapedGlyph>()

  /// Replaces the glyphs of `windows` in the stretch that starts at the glyph `first`, and has one glyph for each unit.
  /// `shape` must append HarfBuzz's glyphs for a range of units, shaped on its own.
  ///
  /// Returns false if HarfBuzz changed more than a window allows. The stretch's glyphs are then of no use.
  mutating func splice(
    _ windows: ValuesOf<Window>, into glyphs: inout BufferOf<ShapedGlyph>, from first: IndexOf<ShapedGlyph>,
    shape: (Range<Int>, inout BufferOf<ShapedGlyph>) -> Void
  ) -> Bool {
    let origin: Int = glyphs[first].position
    shaped.removeAll()
    patches.removeAll()
    nominal.removeAll()
    nominal.append(contentsOf: glyphs.view(from: first))
    for window in windows {
      let firstGlyph: IndexOf<ShapedGlyph> = shaped.endIndex
      shape(window.start..<window.end, &shaped)
      guard let patch = patch(for: window, glyphs: shaped.view(from: firstGlyph), origin: origin) else { return false }
      patches.append(patch)
    }
    glyphs.remove(from: first)
    var next: Int = 0
    for patch in patches.view {
      glyphs.append(contentsOf: nominal.view[next..<patch.start - origin])
      // The window before may have looked as far as this glyph, and marked it as unsafe to cut.
      shaped[patch.firstGlyph].flags.formUnion(nominal[patch.start - origin].flags.intersection(.unsafeToCut))
      glyphs.append(contentsOf: shaped.view[patch.firstGlyph..<patch.endGlyph])
      next = patch.end - origin
    }
    glyphs.append(contentsOf: nominal.view(from: next))
    return true
  }

  /// Returns the patch that HarfBuzz's `glyphs` for `window` make, or nil if its context did not come back unchanged.
  ///
  /// The patch has the changed glyphs, and the one before them for its kerning. The rest of the context only passes on
  /// where a cut is unsafe. `origin` is the position of the stretch's first unit.
  private mutating func patch(for window: Window, glyphs: ValuesOf<ShapedGlyph>, origin: Int) -> Patch? {
    let before: Int = window.changedStart - window.start
    let after: Int = window.end - window.changedEnd
    guard glyphs.count > before + after else { return nil }
    let changed: Range<IndexOf<ShapedGlyph>> =
      glyphs.startIndex.advanced(by: before)..<glyphs.endIndex.advanced(by: -after)
    guard glyphs[changed.lowerBound].position == window.changedStart,
      glyphs[changed.upperBound.previous].position < window.changedEnd,
      mark(glyphs[..<changed.lowerBound], from: window.start, origin: origin),
      mark(glyphs[changed.upperBound...], from: window.changedEnd, origin: origin)
    else { return nil }
    let kerned: Int = min(before, 1)
    return Patch(
      start: window.changedStart - kerned, end: window.changedEnd, firstGlyph: changed.lowerBound.advanced(by: -kerned),
      endGlyph: changed.upperBound)
  }

  /// Copies HarfBuzz's marks of where a cut is unsafe from `context` to the nominal glyphs from position `start` on.
  /// Returns false if `context` is not those glyphs.
  private mutating func mark(_ context: ValuesOf<ShapedGlyph>, from start: Int, origin: Int) -> Bool {
    for (step, glyph) in context.enumerated() {
      guard glyph.position == start + step, glyph.id == nominal[start + step - origin].id else { return false }
      nominal[start + step - origin].flags.formUnion(glyph.flags.intersection(.unsafeToCut))
    }
    return true
  }
}
