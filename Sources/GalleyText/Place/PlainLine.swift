/// A line with nothing but text, whose glyphs are placed straight from the shaped text. Most lines are plain, and so
/// need not be gathered into a `LineContent`.
struct PlainLine {
  /// A longest part of the line that has one bidi level and one style.
  struct Part: BitwiseCopyable {
    var start, end: Int
    var style: IndexOf<RunStyle>
    var level: UInt8
  }

  private let units: Range<Int>
  private let hasOneLevel: Bool
  let width: Length

  /// Creates the plain form of `line`, or returns nil if the line needs gathering.
  @inline(__always)
  init?(_ line: BrokenLine, of text: MeasuredText) {
    let edges: PerUnit<UnitEdge> = text.measures.units
    let shaped: ShapedLine = text.shaped.lines[line.hardLine]
    guard shaped.hasOnlyText, !text.needsGathering(line.hardLine), !line.isTruncated, line.insert == nil,
      line.start < line.visibleEnd, !edges[line.start].isUnsafeToCut, !edges[line.visibleEnd].isUnsafeToCut
    else { return nil }
    units = line.head
    hasOneLevel = shaped.hasOneLevel
    width = text.endX(at: line.visibleEnd) - edges[line.start].x
    guard width <= line.slot.length || text.spareBlank(before: line.visibleEnd) == .zero else { return nil }
  }

  /// Calls `body` with each of the line's parts, from left to right. `parts` is scratch space for sorting them.
  func forEachPart(in text: MeasuredText, using parts: inout BufferOf<Part>, _ body: (Part) -> Void) {
    let stretches: ValuesOf<Stretch> = text.stretches(in: units)
    let first: Setting = text.shaped.setting(of: stretches.startIndex)
    // Style indices only rise along a text, so if both ends have the same style, the whole line has.
    guard !hasOneLevel || text.shaped.setting(of: stretches.lastIndex).style != first.style else {
      return body(Part(start: units.lowerBound, end: units.upperBound, style: first.style, level: first.level))
    }
    findParts(among: stretches, settings: text.shaped.settings, into: &parts)
    for part in parts.view { body(part) }
  }

  @inline(never)
  private func findParts(
    among stretches: ValuesOf<Stretch>, settings: ValuesOf<Setting>, into parts: inout BufferOf<Part>
  ) {
    let first: Setting = settings[stretches[stretches.startIndex].setting]
    var part = Part(start: units.lowerBound, end: units.upperBound, style: first.style, level: first.level)
    parts.removeAll()
    for stretch in stretches.borrowed {
      let own: Borrowed<Setting> = settings.borrow(stretch.value.setting)
      guard own.value.style != part.style || own.value.level != part.level else { continue }
      part.end = stretch.value.start
      parts.append(part)
      part = Part(start: part.end, end: units.upperBound, style: own.value.style, level: own.value.level)
    }
    parts.append(part)
    parts.writer.reorder { $0.level }
  }
}
