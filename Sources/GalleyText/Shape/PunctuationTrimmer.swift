/// Lets neighbouring full-width marks share their blank halves, by the rules of CSS Text 4.
///
/// It trims a hard line as if it did not wrap. Where a line does end between two such marks, `LineContent` gives the
/// half back.
struct PunctuationTrimmer {
  /// Where a mark's ink is in its square. That depends on the font: a font for Taiwan centres the full stop.
  private enum Shape {
    case opening, closing, middle
  }

  private struct Mark {
    var glyph: IndexOf<ShapedGlyph>
    var position: Int
    var shape: Shape
    var size: Double
  }

  private static var leastWideAdvance: Double { 0.9 }

  let text: Analysis
  let styles: ResolvedStyles
  let shaped: ShapedText
  let plans: BufferView<IndexOf<ShapingPlan>, Reference<ShapingPlan>>

  /// Whether a character may be a full-width mark, in a font that makes it one.
  static func mayBeWide(_ scalar: UInt32) -> Bool {
    isMiddle(scalar) || (scalar >= 0x2018 && "‘’“”、。〈〉《》「」『』【】〔〕〖〗〘〙〚〛〝〞〟（），．：；［］｛｝｟｠".utf16.contains { $0 == scalar })
  }

  private static func isMiddle(_ scalar: UInt32) -> Bool {
    scalar == 0xB7 || scalar == 0x2027 || scalar == 0x30FB || scalar == .ideographicSpace
  }

  /// Flags the blank half of each full-width mark in `stretches`, and trims those that a neighbour shares. Returns
  /// whether any was trimmed.
  @inline(never)
  func trim(_ stretches: ValuesOf<Stretch>, of source: AttributedText) -> Bool {
    let glyphs = BufferWriter(view: shaped.glyphs)
    var hasTrimmed: Bool = false
    func trim(_ mark: Mark, if shouldTrim: Bool) {
      guard shouldTrim else { return }
      glyphs[mark.glyph].setTrimmed(true)
      hasTrimmed = hasTrimmed || glyphs[mark.glyph].flags.contains(.isTrimmed)
    }
    var last: Mark?
    for stretch in stretches {
      for index in stretch.glyphs where text.characters[glyphs[index].position].has(.mayBeWide) {
        guard let mark = mark(index, in: stretch) else { continue }
        if mark.shape != .middle && mayTrim(at: mark.position, of: source) {
          glyphs[index].flags.formUnion(mark.shape == .opening ? .hasBlankStart : .hasBlankEnd)
        }
        if let before = last, before.position + 1 == mark.position {
          // Between a closing mark and an opening one, the smaller gives its half up.
          let isClosingSmaller: Bool = before.shape == .closing && before.size < mark.size
          trim(before, if: before.shape == .closing && (mark.shape != .opening || isClosingSmaller))
          trim(mark, if: mark.shape == .opening && !isClosingSmaller)
        }
        trim(mark, if: mark.shape == .opening && isBracket(.opensBracket, at: mark.position - 1))
        trim(mark, if: mark.shape == .closing && isBracket(.closesBracket, at: mark.position + 1))
        last = mark
      }
    }
    return hasTrimmed
  }

  /// Returns the mark that a glyph is, or nil unless the glyph alone stands for its character and is full-width.
  private func mark(_ index: IndexOf<ShapedGlyph>, in stretch: Stretch) -> Mark? {
    let glyph: ShapedGlyph = shaped.glyphs[index]
    let setting: Setting = shaped.settings[stretch.setting]
    let end: Int = index.next < stretch.endGlyph ? shaped.glyphs[index.next].position : stretch.end
    guard glyph.advance.value > PunctuationTrimmer.leastWideAdvance, end == glyph.position + 1,
      text.flags[end].contains(.startsCluster), !text.flags[glyph.position].contains(.isCombined),
      index == stretch.firstGlyph || shaped.glyphs[index.previous].position < glyph.position,
      !setting.level.isRightToLeft, let plan = setting.textPlan,
      // Monospaced text keeps its columns, as code does in a browser.
      styles.runStyles[setting.style].metrics.columnWidth == .zero
    else { return nil }
    var shape: Shape = .middle
    if !PunctuationTrimmer.isMiddle(text.characters[glyph.position].scalar) {
      let ink: Rect = plans[plan].withObject { $0.font.inkBounds(of: glyph.id) }
      let along: Rect = (setting.orientation == .upright ? ink.turnedBack : ink).moved(
        by: Point(x: glyph.dx.value, y: 0))
      shape = along.maxX <= 0.55 ? .closing : along.x >= 0.45 ? .opening : .middle
    }
    return Mark(glyph: index, position: glyph.position, shape: shape, size: styles.runStyles[setting.style].size)
  }

  private func mayTrim(at position: Int, of source: AttributedText) -> Bool {
    !styles.asksForTypography || source.attributes(ofSpan: text.span(at: position)).punctuation != .full
  }

  /// Whether `position` has an opening or a closing bracket, as `side` says. A narrow bracket has no blank half of its
  /// own, but a full-width mark beside it still gives its half up.
  private func isBracket(_ side: CharacterProperties.Flags, at position: Int) -> Bool {
    text.characters.indices.contains(position) && text.characters[position].has(side)
      && !text.flags[text.clusterStart(atOrBefore: position)].contains(.isCombined)
  }
}
