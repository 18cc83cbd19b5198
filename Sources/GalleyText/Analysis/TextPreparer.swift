/// Turns attributed text into a `ShapedText`: styles, paragraphs, bidi, scripts, fonts, glyphs and breaks.
struct TextPreparer: ~Copyable {
  let source: AttributedText
  let traits: Traits
  let fontScale: Double
  let context: TextContext

  var utf16: [UInt16] = []
  var units: [TextUnit] = []
  var glyphs: [ShapedGlyph] = []
  var stretches: [Stretch] = []
  var plans: [ShapingPlan] = []
  var styles: [RunStyle] = []
  var spans: [ResolvedSpan] = []
  var breaks: [BreakOpportunity] = []
  var hardLines: [HardLine] = []
  var paragraphs: [ResolvedParagraph] = []
  var fastUnitCount: Int = 0

  /// One for each unit. Both units of a surrogate pair have the scalar's.
  var characters: [CharacterProperties] = []
  var chains: [FontChain] = []
  /// The bidi levels of the paragraph in hand, or none where they are all 0.
  var levels: [UInt8] = []
  /// The level of the gap between two isolates that touch, where it is below both and so keeps them apart.
  var gapLevels: [Int: UInt8] = [:]
  var paragraphStart: Int = 0
  /// The span that holds the position in hand.
  var span: Int = 0
  var pen: Fixed = 0
  var raw: [RawGlyph] = []

  static func prepare(_ source: AttributedText, traits: Traits, fontScale: Double, context: TextContext) throws
    -> ShapedText
  {
    if let fault = source.fault { throw fault }
    guard source.byteCount <= Limits.textBytes else {
      throw GalleyError(.limitExceeded, key: "text", "\(source.byteCount) bytes of text are over the limit of 4 MB")
    }
    guard source.spans.count <= Limits.runs else {
      throw GalleyError(.limitExceeded, key: "runs", "\(source.spans.count) runs are over the limit of \(Limits.runs)")
    }
    var preparer = TextPreparer(source: source, traits: traits, fontScale: fontScale, context: context)
    context.beginText()
    preparer.decode()
    try preparer.resolveSpans()
    try preparer.prepareParagraphs()
    return ShapedText(preparer)
  }

  private mutating func decode() {
    let capacity: Int = source.byteCount + 1
    utf16.reserveCapacity(capacity)
    units.reserveCapacity(capacity)
    characters.reserveCapacity(capacity)
    var offset: Int32 = 0
    for scalar in source.string.unicodeScalars {
      let character: CharacterProperties = context.properties(of: scalar.value)
      var flags: TextUnit.Flags = .startsCluster
      if character.has(.breakingSpace) || character.has(.control) && TextPreparer.isNewline(scalar.value) {
        flags.insert(.hangs)
      }
      if character.has(.joining) && !character.has([.mark, .ignorable]) { flags.insert(.joins) }
      units.append(TextUnit(byteOffset: offset, flags: flags))
      characters.append(character)
      if scalar.value < 0x10000 {
        utf16.append(UInt16(truncatingIfNeeded: scalar.value))
      } else {
        utf16.append(UTF16.leadSurrogate(scalar))
        utf16.append(UTF16.trailSurrogate(scalar))
        units.append(TextUnit(byteOffset: offset, flags: []))
        characters.append(character)
      }
      offset &+= Int32(truncatingIfNeeded: UTF8.width(scalar))
    }
    units.append(TextUnit(byteOffset: offset, flags: .startsCluster))
    glyphs.reserveCapacity(utf16.count)
    breaks.reserveCapacity(utf16.count / 4 + 4)
    stretches.reserveCapacity(8)
  }

  private static func isNewline(_ scalar: UInt32) -> Bool {
    scalar == 0x0A || scalar == 0x0D || scalar == 0x2028 || scalar == 0x2029
  }

  private mutating func prepareParagraphs() throws {
    let direction: Direction = traits.resolvedDirection
    let isolates: [IsolateEdge] = isolateEdges()
    var start: Int = 0
    var hasMore: Bool = !utf16.isEmpty
    while hasMore {
      var contentEnd: Int = start
      var seen: CharacterProperties.Flags = []
      while contentEnd < utf16.count {
        let character: CharacterProperties = characters[contentEnd]
        if character.has(.control) && TextPreparer.isNewline(character.scalar) && character.scalar != 0x2028 { break }
        seen.formUnion(character.flags)
        contentEnd += 1
      }
      hasMore = contentEnd < utf16.count
      var end: Int = contentEnd + (hasMore ? 1 : 0)
      if end < utf16.count && utf16[contentEnd] == 0x0D && utf16[end] == 0x0A {
        units[end].flags.remove(.startsCluster)
        end += 1
      }

      moveSpan(to: start)
      var paragraph = try ResolvedParagraph(
        source.spans[span].attributes, fontSize: styles[Int(spans[span].style)].size, fontScale: fontScale)
      if seen.contains(.affectsClusters) || !context.usesFastPaths { try findClusters(in: start..<contentEnd) }
      paragraphStart = start
      levels = []
      if seen.contains(.affectsBidi) || direction == .rightToLeft || !context.usesFastPaths {
        paragraph.level = try resolveLevels(in: start..<contentEnd, direction: direction, isolates: isolates)
      }
      resolveScripts(in: start..<contentEnd)

      let firstLine: Int = hardLines.count
      if seen.contains(.control) {
        for position in start..<contentEnd where utf16[position] == 0x2028 {
          try prepareHardLine(start..<position, end: position + 1, in: paragraph)
          start = position + 1
        }
      }
      try prepareHardLine(start..<contentEnd, end: end, in: paragraph)
      paragraph.hardLines = firstLine..<hardLines.count
      paragraphs.append(paragraph)
      start = end
    }
  }

  private mutating func prepareHardLine(_ content: Range<Int>, end: Int, in paragraph: borrowing ResolvedParagraph)
    throws
  {
    let firstStretch: Int = stretches.count
    moveSpan(to: content.lowerBound)
    let firstSpan: Int = span
    try itemize(content)
    if end > content.upperBound {
      moveSpan(to: content.upperBound)
      try add(
        Stretch(start: content.upperBound, end: end, style: spans[span].style, level: 0, kind: .invisible), in: content)
    }
    var line = HardLine(
      start: content.lowerBound, visibleEnd: content.upperBound, end: end, firstBreak: breaks.count, lastBreak: 0,
      // An empty last line has no stretch, and takes its height from the newline before it.
      firstStretch: min(firstStretch, stretches.count - 1), paragraph: paragraphs.count,
      hasTabs: stretches[firstStretch...].contains { $0.kind == .tab })
    while line.visibleEnd > line.start && units[line.visibleEnd - 1].has(.hangs) { line.visibleEnd -= 1 }
    try findBreaks(in: line, paragraph: paragraph, firstSpan: firstSpan)
    line.lastBreak = breaks.count - 1
    hardLines.append(line)
  }

  @inline(__always)
  mutating func moveSpan(to position: Int) {
    while spans[span].end <= position && span < spans.count - 1 { span += 1 }
  }

  private mutating func findClusters(in range: Range<Int>) throws {
    for position in range.dropFirst() { units[position].flags.remove(.startsCluster) }
    try context.graphemeFinder().forEachBoundary(in: utf16, range: range) { units[$0].flags.insert(.startsCluster) }
    // A space that carries a mark is visible.
    for position in range where !units[position + 1].has(.startsCluster) { units[position].flags.remove(.hangs) }
  }
}
