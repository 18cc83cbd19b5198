/// What a text has beyond plain horizontal lines. Most texts have none.
final class Typography: Sendable {
  struct SpanRules {
    var isFlush, hangsPunctuation: Bool
    /// The gap between Han or kana and other letters, in ems.
    var scriptGap: Double
    var mark: Note?
    var unbrokenGroup: Int?
  }

  struct RubyGroup {
    /// The units of the ruby's base, without spaces at its ends.
    var base: Range<Int>
    var note: Note
    var overhangs: Bool
  }

  /// The text as it was given, before its drop caps grew.
  let original: AttributedText
  let dropCaps: [ParagraphIndex: DropCap]
  /// The rules of each span.
  let spans: [SpanRules]
  /// The rubies, in the order of their bases, which do not overlap.
  let rubies: [RubyGroup]
  /// The texts of the rubies and the marks.
  let notes: [Insert]
  /// Whether any of its characters is upright in a vertical line.
  let hasUpright: Bool
  let movesLineEnds, hasScriptGaps: Bool

  /// Whether its lines need a `LineSpacer`.
  var movesGlyphs: Bool { !rubies.isEmpty || movesLineEnds || hasScriptGaps }

  init(
    original: AttributedText, dropCaps: [ParagraphIndex: DropCap], spans: [SpanRules], rubies: [RubyGroup],
    notes: [Insert], hasUpright: Bool
  ) {
    self.original = original
    self.dropCaps = dropCaps
    self.spans = spans
    self.rubies = rubies
    self.notes = notes
    self.hasUpright = hasUpright
    movesLineEnds = spans.contains { $0.isFlush || $0.hangsPunctuation }
    hasScriptGaps = spans.contains { $0.scriptGap > 0 }
  }

  /// The index of the ruby whose base holds `position`.
  func ruby(at position: Int) -> Int? {
    let index: Int = rubies.indices.partitionPoint { rubies[$0].base.upperBound > position }
    return index < rubies.count && rubies[index].base.contains(position) ? index : nil
  }

  /// The rubies whose bases start in `range`.
  func rubies(startingIn range: Range<Int>) -> ArraySlice<RubyGroup> {
    rubies[rubies.indices.partitionPoint { rubies[$0].base.lowerBound >= range.lowerBound }...].prefix {
      $0.base.lowerBound < range.upperBound
    }
  }
}
