/// What preparing a text yields: flat arrays that layout at any width only reads.
///
/// Positions are indices of UTF-16 units, which both ICU and HarfBuzz take as they are.
package final class ShapedText: Sendable {
  package let source: AttributedText
  package let traits: Traits
  let fontScale: Double
  let utf16: [UInt16]
  /// One for each UTF-16 unit, and one for the end.
  package let units: [TextUnit]
  /// In logical order, also where the text runs right to left.
  let glyphs: [ShapedGlyph]
  package let stretches: [Stretch]
  package let plans: [ShapingPlan]
  package let styles: [RunStyle]
  /// One for each span of `source`.
  package let spans: [ResolvedSpan]
  let breaks: [BreakOpportunity]
  let hardLines: [HardLine]
  let paragraphs: [ResolvedParagraph]
  /// Whether no paragraph has an attribute that changes where its lines break or stand. False without fast paths.
  let hasPlainParagraphs: Bool
  /// How many units were shaped without a call to HarfBuzz for them.
  let fastUnitCount: Int

  init(_ builder: consuming TextPreparer) {
    source = builder.source
    traits = builder.traits
    fontScale = builder.fontScale
    utf16 = builder.utf16
    units = builder.units
    glyphs = builder.glyphs
    stretches = builder.stretches
    plans = builder.plans
    styles = builder.styles
    spans = builder.spans
    breaks = builder.breaks
    hardLines = builder.hardLines
    paragraphs = builder.paragraphs
    hasPlainParagraphs = builder.context.usesFastPaths && builder.paragraphs.allSatisfy(\.isPlain)
    fastUnitCount = builder.fastUnitCount
  }

  var count: Int { utf16.count }

  package var breakPositions: [Int] { breaks.map { Int($0.position) } }

  /// The index of the stretch that holds `position`, or of the last one at the end of the text.
  func stretchIndex(at position: Int) -> Int {
    (0..<stretches.count - 1).partitionPoint { stretches[$0].end > position }
  }

  /// The index of the span that holds `position`, or of the last one at the end of the text.
  package func spanIndex(at position: Int) -> Int { (0..<spans.count - 1).partitionPoint { spans[$0].end > position } }

  func bytes(_ range: Range<Int>) -> Range<Int> {
    Int(units[range.lowerBound].byteOffset)..<Int(units[range.upperBound].byteOffset)
  }

  /// The start of the grapheme cluster that holds `position`.
  func clusterStart(atOrBefore position: Int) -> Int {
    var position: Int = position
    while !units[position].has(.startsCluster) { position -= 1 }
    return position
  }

  func clusterStart(atOrAfter position: Int) -> Int {
    var position: Int = position
    while !units[position].has(.startsCluster) { position += 1 }
    return position
  }

  /// Whether more than one paragraph shows anything.
  var hasSeveralParagraphs: Bool {
    hardLines.first { $0.visibleEnd > $0.start }?.paragraph != hardLines.last { $0.visibleEnd > $0.start }?.paragraph
  }

  /// `range` without the spaces and newlines at its end.
  func trimmingEnd(_ range: Range<Int>) -> Range<Int> {
    var end: Int = range.upperBound
    while end > range.lowerBound && units[end - 1].has(.hangs) { end -= 1 }
    return range.lowerBound..<end
  }
}

package struct TextUnit: Sendable, BitwiseCopyable {
  struct Flags: OptionSet, BitwiseCopyable {
    var rawValue: UInt8

    /// A grapheme cluster starts here.
    static var startsCluster: Flags { Flags(rawValue: 1 << 0) }
    /// A line that starts or ends here needs shaping again.
    static var unsafeToCut: Flags { Flags(rawValue: 1 << 1) }
    /// A space, tab or newline, which takes no room at the end of a line.
    static var hangs: Flags { Flags(rawValue: 1 << 2) }
    /// A character of a script without spaces, around which justification adds room.
    static var isUnspaced: Flags { Flags(rawValue: 1 << 3) }
    /// A character that joins its neighbours, which tracking must not pull apart.
    static var joins: Flags { Flags(rawValue: 1 << 4) }
    /// The pair table positioned the glyph before this unit, and a cut here takes its kerning away.
    static var followsPairedGlyph: Flags { Flags(rawValue: 1 << 5) }
  }

  /// The sum of all advances before this unit. Inside a ligature it is an estimate.
  var x: Fixed = 0
  /// The index of the first glyph at or after this unit.
  var glyph: Int32 = 0
  package var byteOffset: Int32
  /// The part of `x` that is kerning against this unit.
  var kerning: Int32 = 0
  var flags: Flags

  @inline(__always)
  func has(_ any: Flags) -> Bool { flags.rawValue & any.rawValue != 0 }

  /// Where a line that ends here ends.
  @inline(__always)
  var endX: Fixed { x &- Int(kerning) }
}

struct ShapedGlyph: Sendable, BitwiseCopyable {
  var advance: Fixed
  /// The first unit of its cluster.
  var cluster: Int32
  /// Offsets from the pen, with y upwards.
  var dx: Int32 = 0
  var dy: Int32 = 0
  var id: UInt16
  /// Whether a tatweel may go between it and the letter before.
  var allowsKashida: Bool = false
  /// Whether its advance includes its style's tracking.
  var isTracked: Bool = false
}

/// A range with one font, style, script and direction: what HarfBuzz shapes in one call.
package struct Stretch: Sendable, BitwiseCopyable {
  package enum Kind: UInt8, Sendable, BitwiseCopyable {
    case text, icon, picture, tab, invisible
  }

  var start: Int
  var end: Int
  /// What it needs of its line, above and below the baseline.
  var ascent: Fixed = 0
  var descent: Fixed = 0
  var leastLineHeight: Fixed = 0
  package var style: Int32
  /// An index into `plans`, for text and icons.
  package var plan: Int32 = -1
  var level: UInt8
  package var kind: Kind
}

/// A place where a line may end.
struct BreakOpportunity: Sendable, BitwiseCopyable {
  /// `x` and `kerning` of the unit at `visibleEnd`.
  var x: Fixed
  var kerning: Int32
  /// Where the next line starts.
  var position: Int32
  /// The end of the line without its trailing spaces.
  var visibleEnd: Int32
  var addsHyphen: Bool
  var isUnsafe: Bool
}

/// The text from one newline or line separator to the next.
struct HardLine: Sendable, BitwiseCopyable {
  var start: Int
  var visibleEnd: Int
  /// After the newline.
  var end: Int
  /// Its break opportunities, the last of which is its end.
  var firstBreak: Int
  var lastBreak: Int
  var firstStretch: Int
  var paragraph: Int
  var hasTabs: Bool
  var hasTracking: Bool

  /// Whether the width of a part of it is more than the sum of some advances.
  @inline(__always)
  var needsGathering: Bool { hasTabs || hasTracking }
}
