/// Puts HarfBuzz's glyphs for some windows in the place of the pair table's.
struct WindowSplicer: ~Copyable {
  /// The glyphs in `shaped` that take the place of some units.
  struct Patch: BitwiseCopyable {
    var start, end: Int
    var firstGlyph, endGlyph: IndexOf<ShapedGlyph>
  }

  private var shaped = BufferOf<ShapedGlyph>()
  private var patches = BufferOf<Patch>()
  private var nominal = UnitBuffer<ShapedGlyph>()

  /// The glyphs from `first` on are one for each unit. `shape` appends those of a range on its own.
  ///
  /// Returns false where HarfBuzz changed more than a window allows, and the glyphs are then of no use.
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
      // The window before may have looked as far as this glyph.
      shaped[patch.firstGlyph].flags.formUnion(nominal[patch.start - origin].flags.intersection(.unsafeToCut))
      glyphs.append(contentsOf: shaped.view[patch.firstGlyph..<patch.endGlyph])
      next = patch.end - origin
    }
    glyphs.append(contentsOf: nominal.view(from: next))
    return true
  }

  /// The changed glyphs, and the one before them for its kerning. The others only pass on where a cut is unsafe.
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

  /// Returns whether `context` is the nominal glyphs from `start` on.
  private mutating func mark(_ context: ValuesOf<ShapedGlyph>, from start: Int, origin: Int) -> Bool {
    for (step, glyph) in context.enumerated() {
      guard glyph.position == start + step, glyph.id == nominal[start + step - origin].id else { return false }
      nominal[start + step - origin].flags.formUnion(glyph.flags.intersection(.unsafeToCut))
    }
    return true
  }
}
