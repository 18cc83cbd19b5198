/// The second stage: finds a text's paragraphs, grapheme clusters, bidi levels, scripts and break opportunities.
struct Analyzer: ~Copyable {
  private let table: CharacterTable
  private let usesFastPaths: Bool
  private var decoder = TextDecoder()
  private var levels: LevelResolver
  private var scripts = ScriptResolver()
  private var opportunities: OpportunityFinder
  private var paragraphs = BufferOf<AnalyzedParagraph>()
  private var hardLines = BufferOf<HardLine>()

  init(table: CharacterTable, fonts: FontCache, hyphenation: HyphenationLibrary, usesFastPaths: Bool) {
    self.table = table
    self.usesFastPaths = usesFastPaths
    levels = LevelResolver(usesFastPaths: usesFastPaths)
    opportunities = OpportunityFinder(fonts: fonts, hyphenation: hyphenation, usesFastPaths: usesFastPaths)
  }

  /// Analyses a text whose styles have been resolved. The result is valid until the next call.
  mutating func analyze(_ source: AttributedText, styles: ResolvedStyles) throws -> Analysis {
    let spans: ValuesOf<ResolvedSpan> = styles.spans
    let text: DecodedText = source.string.withByteView { decoder.decode($0, spans: spans, table: table) }
    levels.begin(isolates: source.isolates, values: source.insertedValues, in: text)
    opportunities.begin()
    paragraphs.removeAll()
    hardLines.removeAll()

    var start: Int = 0
    var span: SpanIndex = .first
    for survey in text.surveys where survey.contentEnd >= start && !text.utf16.isEmpty {
      var end: Int = min(survey.contentEnd + 1, text.utf16.count)
      // A CRLF ends one paragraph, not two. Moving `end` past the line feed makes the loop skip that character's
      // survey.
      if end < text.utf16.count && text.utf16[end - 1] == .carriageReturn && text.utf16[end] == .lineFeed {
        text.flags[end].remove(.startsCluster)
        end += 1
      }
      text.spanEnds.move(&span, to: start)
      try addParagraph(start..<end, survey: survey, span: span, of: text, styles: styles)
      start = end
    }
    let analysis = Analysis(
      utf16: text.utf16, flags: text.flags.view, byteOffsets: text.byteOffsets, spanEnds: text.spanEnds,
      paragraphs: paragraphs.view, hardLines: hardLines.view, breaks: opportunities.breaks,
      characters: text.characters.view, gaps: levels.gaps)
    analysis.checkInvariants()
    return analysis
  }

  private mutating func addParagraph(
    _ range: Range<Int>, survey: DecodedText.Survey, span: SpanIndex, of text: DecodedText, styles: ResolvedStyles
  ) throws {
    let content: Range<Int> = range.lowerBound..<survey.contentEnd
    let seen: CharacterProperties.Flags = usesFastPaths ? survey.flags : CharacterProperties.Flags(rawValue: .max)
    if seen.contains(.affectsClusters) { ClusterFinder(text, in: content).joinClusters() }
    var levels = LevelResolver.Outcome()
    let direction: Direction =
      styles.paragraphStyles[styles.spans[span].paragraphStyle].direction?.resolved(in: styles.direction)
      ?? styles.direction
    if seen.contains(.affectsBidi) || direction == .rightToLeft {
      levels = try self.levels.resolve(content, of: text, direction: direction, seen: seen, table: table)
    }
    let hasOneScript: Bool = scripts.resolve(content, of: text.characters, seen: seen)

    let firstHardLine: IndexOf<HardLine> = hardLines.endIndex
    var start: Int = content.lowerBound
    func addHardLine(contentEnd: Int, end: Int) throws {
      let visible: Range<Int> = start..<text.flags.view.visibleEnd(of: start..<contentEnd)
      let breaks: Range<IndexOf<BreakOpportunity>> = try opportunities.findBreaks(
        in: visible, end: end, of: text, styles: styles, paragraph: styles.spans[span].paragraphStyle)
      hardLines.append(
        HardLine(
          start: start, visibleEnd: visible.upperBound, contentEnd: contentEnd, end: end, firstBreak: breaks.lowerBound,
          lastBreak: breaks.upperBound.previous, paragraph: paragraphs.endIndex,
          hasTabs: seen.contains(.tab) && text.utf16[start..<contentEnd].contains(.tab)))
      start = end
    }
    if seen.contains(.endsLine) {
      for position in content where text.characters[position].has(.endsLine) {
        try addHardLine(contentEnd: position, end: position + 1)
      }
    }
    try addHardLine(contentEnd: content.upperBound, end: range.upperBound)
    paragraphs.append(
      AnalyzedParagraph(
        span: span, firstHardLine: firstHardLine, lastHardLine: hardLines.lastIndex, level: levels.paragraph,
        hasHosts: survey.flags.contains([.shared, .host]),
        mayHaveWideMarks: survey.flags.contains([.mayBeWide, .eastAsian]),
        isUniform: hasOneScript && levels.isUniform && !seen.contains(.needsFontRules)))
  }
}
