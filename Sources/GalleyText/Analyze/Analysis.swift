/// What `Analyzer` yields: all that Unicode says of a text, whatever its fonts.
///
/// Positions are indices of UTF-16 units, which both ICU and HarfBuzz take as they are.
struct Analysis: BitwiseCopyable {
  var utf16: PerUnit<UInt16>
  /// `flags` and `byteOffsets` each have a value for every unit, and one more for the end of the text.
  var flags: PerUnit<UnitFlags>
  var byteOffsets: PerUnit<Int32>
  var spanEnds: BufferView<SpanIndex, Int>
  var paragraphs: ValuesOf<AnalyzedParagraph>
  var hardLines: ValuesOf<HardLine>
  var breaks: ValuesOf<BreakOpportunity>
  /// Each unit's properties, with its resolved script and level. Both units of a surrogate pair have the scalar's. Only
  /// shaping reads `characters` and `gaps`, so a copy leaves them out.
  var characters = PerUnit<CharacterProperties>()
  var gaps = ValuesOf<IsolateGap>()

  var count: Int { utf16.count }
  var utf8Count: Int { Int(byteOffsets[count]) }

  /// The span that holds `position`, or the last one at the end of the text.
  func span(at position: Int) -> SpanIndex { (.first..<spanEnds.lastIndex).partitionPoint { spanEnds[$0] > position } }

  func paragraph(of line: IndexOf<HardLine>) -> AnalyzedParagraph { paragraphs[hardLines[line].paragraph] }

  func bytes(_ range: Range<Int>) -> Range<Int> {
    Int(byteOffsets[range.lowerBound])..<Int(byteOffsets[range.upperBound])
  }

  /// The unit that starts at a UTF-8 offset.
  func unit(atByte byte: Int) -> Int { (0..<count).partitionPoint { byteOffsets[$0] >= byte } }

  /// The start of the grapheme cluster that holds `position`.
  func clusterStart(atOrBefore position: Int) -> Int {
    var position: Int = position
    while !flags[position].contains(.startsCluster) { position &-= 1 }
    return position
  }

  func clusterStart(atOrAfter position: Int) -> Int {
    var position: Int = position
    while !flags[position].contains(.startsCluster) { position &+= 1 }
    return position
  }

  /// `range` without the spaces and newlines at its end.
  func trimmingEnd(_ range: Range<Int>) -> Range<Int> { range.lowerBound..<flags.visibleEnd(of: range) }

  /// Drops the opportunities that `isAllowed` refuses. The end of a hard line stays one.
  mutating func keepBreaks(where isAllowed: (Int) -> Bool) {
    let kept = BufferWriter(view: breaks)
    let lines = BufferWriter(view: hardLines)
    var next: IndexOf<BreakOpportunity> = .first
    for index in hardLines.indices {
      let old: HardLine = hardLines[index]
      lines[index].firstBreak = next
      for own in old.breaks where own == old.lastBreak || isAllowed(breaks[own].position) {
        kept[next] = breaks[own]
        next = next.next
      }
      lines[index].lastBreak = next.previous
    }
    breaks = breaks[.first..<next]
  }

  /// Whether more than one paragraph shows anything.
  var hasSeveralParagraphs: Bool {
    hardLines.first { $0.visibleEnd > $0.start }?.paragraph != hardLines.last { $0.visibleEnd > $0.start }?.paragraph
  }

  var byteCount: Int {
    Arena.byteCount(utf16) + Arena.byteCount(flags) + Arena.byteCount(byteOffsets) + Arena.byteCount(spanEnds)
      + Arena.byteCount(paragraphs) + Arena.byteCount(hardLines) + Arena.byteCount(breaks)
  }

  /// Copies the analysis into `arena`, without `characters` and `gaps`, which only shaping reads.
  func copy(into arena: inout Arena) -> Analysis {
    Analysis(
      utf16: arena.copy(utf16), flags: arena.copy(flags), byteOffsets: arena.copy(byteOffsets),
      spanEnds: arena.copy(spanEnds), paragraphs: arena.copy(paragraphs), hardLines: arena.copy(hardLines),
      breaks: arena.copy(breaks))
  }

  func checkInvariants() {
    #if DEBUG
      assert(flags.count == count + 1 && byteOffsets.count == count + 1 && characters.count == count)
      assert(spanEnds.last ?? 0 == count && hardLines.last?.end ?? 0 == count)
      var position: Int = 0
      for line in hardLines {
        assert(line.start == position && flags[position].contains(.startsCluster))
        assert(line.start <= line.visibleEnd && line.visibleEnd <= line.contentEnd && line.contentEnd <= line.end)
        for opportunity in breaks[line.breaks] {
          assert(opportunity.position >= position && opportunity.visibleEnd <= opportunity.position)
          assert(flags[opportunity.position].contains(.startsCluster))
          position = opportunity.position
        }
        assert(position == line.end)
      }
    #endif
  }
}

/// What the later stages need to know of one UTF-16 unit, in a byte.
struct UnitFlags: OptionSet, Sendable, BitwiseCopyable {
  var rawValue: UInt8

  /// A grapheme cluster starts here.
  static var startsCluster: UnitFlags { UnitFlags(rawValue: 1 << 0) }
  /// A space, tab or newline, which takes no room at the end of a line.
  static var hangs: UnitFlags { UnitFlags(rawValue: 1 << 1) }
  /// A letter that joins its neighbours, which tracking must not pull apart.
  static var joins: UnitFlags { UnitFlags(rawValue: 1 << 2) }
  /// A letter that joins its neighbours, or a character that lets letters join across it.
  static var mayJoin: UnitFlags { UnitFlags(rawValue: 1 << 3) }
  static var isNumber: UnitFlags { UnitFlags(rawValue: 1 << 4) }
  /// In vertical text, the cluster that starts here is upright.
  static var isUpright: UnitFlags { UnitFlags(rawValue: 1 << 5) }
  /// In vertical text, the cluster that starts here is characters side by side in one square.
  static var isCombined: UnitFlags { UnitFlags(rawValue: 1 << 6) }
  /// The unit is in the base of a ruby, and is not its first, so no line may break before it.
  static var isBound: UnitFlags { UnitFlags(rawValue: 1 << 7) }
}

extension PerUnit<UnitFlags> {
  /// The end of `range` without the spaces and newlines at its end.
  func visibleEnd(of range: Range<Int>) -> Int {
    var end: Int = range.upperBound
    while end > range.lowerBound && self[end &- 1].contains(.hangs) { end &-= 1 }
    return end
  }
}

package typealias ParagraphIndex = IndexOf<AnalyzedParagraph>

/// One paragraph of an `Analysis`: its hard lines, its bidi level, and which steps of shaping it needs.
package struct AnalyzedParagraph: BitwiseCopyable {
  /// The span in which it starts, and from which it takes its style.
  var span: SpanIndex
  var firstHardLine, lastHardLine: IndexOf<HardLine>
  var level: UInt8
  /// Whether it has both a `SharedCharacter` and a host, which is a letter whose font such a character may take.
  var hasHosts: Bool
  /// Whether it is East Asian, and has punctuation that may be full-width.
  var mayHaveWideMarks: Bool
  /// Whether all its characters are known to have one script and level, and to take their fonts one by one.
  var isUniform: Bool

  var hardLines: Range<IndexOf<HardLine>> { firstHardLine..<lastHardLine.next }
  var isRightToLeft: Bool { level.isRightToLeft }
}

/// The text from one newline or line separator to the next.
struct HardLine: BitwiseCopyable {
  var start: Int
  /// The end of the line's text, before its trailing spaces.
  var visibleEnd: Int
  /// The end of the line before its newline, and its end after the newline.
  var contentEnd, end: Int
  /// The line's first and last break opportunities. The last is the end of the line.
  var firstBreak, lastBreak: IndexOf<BreakOpportunity>
  var paragraph: ParagraphIndex
  var hasTabs: Bool

  var breaks: Range<IndexOf<BreakOpportunity>> { firstBreak..<lastBreak.next }
}

/// A place where a line may end.
struct BreakOpportunity: BitwiseCopyable {
  private var storedPosition, storedVisibleEnd: Int32
  var addsHyphen: Bool

  init(position: Int, visibleEnd: Int, addsHyphen: Bool) {
    storedPosition = Int32(truncatingIfNeeded: position)
    storedVisibleEnd = Int32(truncatingIfNeeded: visibleEnd)
    self.addsHyphen = addsHyphen
  }

  /// Where the next line starts.
  var position: Int { Int(storedPosition) }
  /// The end of the line without its trailing spaces.
  var visibleEnd: Int { Int(storedVisibleEnd) }
}

/// A place where two isolates touch, whose level is below both and so keeps them apart.
struct IsolateGap: BitwiseCopyable {
  var position: Int
  var level: UInt8
}

extension UInt8 {
  /// Whether this bidi level is odd.
  var isRightToLeft: Bool { self & 1 == 1 }
}
