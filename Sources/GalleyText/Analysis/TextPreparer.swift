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
  /// How many of `chains` differ.
  var fontStyleCount: Int = 0
  /// The bidi levels of the paragraph in hand, or none where they are all 0.
  var levels: [UInt8] = []
  /// The level of the gap between two isolates that touch, where it is below both and so keeps them apart.
  var gapLevels: [Int: UInt8] = [:]
  var paragraphStart: Int = 0
  /// Set while the paragraph in hand has shared characters, and letters that they could belong to.
  var hosts: HostFinder?
  /// Whether any style has tracking.
  var hasTracking: Bool = false
  var listItems: [ListItem] = []
  /// The span that holds the position in hand.
  var span: Int = 0
  var pen: Fixed = 0
  var raw: [RawGlyph] = []
  /// The stretches of the hard line in hand, before they are shaped.
  var pending: [PendingStretch] = []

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
    guard source.repeatedByteCount <= Limits.repeatedBytes else { throw GalleyError.tooRepetitive(key: "runs") }
    guard source.byteCount <= Limits.newlines || source.newlineCount <= Limits.newlines else {
      throw GalleyError(.limitExceeded, key: "text", "the text is over the limit of \(Limits.newlines) newlines")
    }
    var preparer = TextPreparer(source: source, traits: traits, fontScale: fontScale, context: context)
    context.beginText()
    preparer.decode()
    try preparer.resolveSpans()
    try preparer.prepareParagraphs()
    if !preparer.listItems.isEmpty { ListItem.indent(&preparer.paragraphs, for: preparer.listItems) }
    return ShapedText(preparer)
  }

  private mutating func decode() {
    let context: TextContext = context
    var string: String = source.string
    // No text has more UTF-16 units than UTF-8 bytes.
    let capacity: Int = source.byteCount + 1
    var (utf16, characters): ([UInt16], [CharacterProperties]) = ([], [])
    units = [TextUnit](unsafeUninitializedCapacity: capacity) { units, unitCount in
      utf16 = [UInt16](unsafeUninitializedCapacity: capacity) { utf16, utf16Count in
        characters = [CharacterProperties](unsafeUninitializedCapacity: capacity) { characters, characterCount in
          var (count, offset): (Int, Int32) = (0, 0)
          string.withUTF8 { bytes in
            while offset < bytes.count {
              let (scalar, length): (UInt32, Int32) = TextPreparer.scalar(at: Int(offset), in: bytes)
              let character: CharacterProperties = context.properties(of: scalar)
              (units[count], characters[count]) = (TextUnit(byteOffset: offset, flags: character.unitFlags), character)
              utf16[count] = UInt16(truncatingIfNeeded: scalar)
              if scalar > 0xFFFF {
                (utf16[count], utf16[count &+ 1]) = (UInt16(0xD7C0 + scalar >> 10), UInt16(0xDC00 + scalar & 0x3FF))
                count &+= 1
                (units[count], characters[count]) = (TextUnit(byteOffset: offset, flags: []), character)
              }
              (count, offset) = (count &+ 1, offset &+ length)
            }
          }
          units[count] = TextUnit(byteOffset: offset, flags: .startsCluster)
          (unitCount, utf16Count, characterCount) = (count + 1, count, count)
        }
      }
    }
    (self.utf16, self.characters) = (utf16, characters)
    glyphs.reserveCapacity(utf16.count + 8)
    breaks.reserveCapacity(utf16.count / 3 + 4)
    stretches.reserveCapacity(capacity > 5 * utf16.count / 4 ? utf16.count / 2 + 4 : 8)
    hardLines.reserveCapacity(3)
    paragraphs.reserveCapacity(3)
    plans.reserveCapacity(6)
    chains.reserveCapacity(3)
    pending.reserveCapacity(capacity > 5 * utf16.count / 4 ? 64 : 8)
    if capacity > utf16.count + 8 { raw.reserveCapacity(48) }
  }

  /// A `String`'s bytes are always valid, and reading them directly takes half the time of its scalar view.
  @inline(__always)
  private static func scalar(at offset: Int, in bytes: UnsafeBufferPointer<UInt8>) -> (UInt32, length: Int32) {
    let lead = UInt32(bytes[offset])
    func bits(_ index: Int) -> UInt32 { UInt32(bytes[offset &+ index] & 0x3F) }
    if lead < 0x80 { return (lead, 1) }
    if lead < 0xE0 { return ((lead & 0x1F) << 6 | bits(1), 2) }
    if lead < 0xF0 { return ((lead & 0x0F) << 12 | bits(1) << 6 | bits(2), 3) }
    return ((lead & 0x07) << 18 | bits(1) << 12 | bits(2) << 6 | bits(3), 4)
  }

  private mutating func prepareParagraphs() throws {
    let direction: Direction = traits.resolvedDirection
    let isolates: [IsolateEdge] = isolateEdges()
    var start: Int = 0
    var hasMore: Bool = !utf16.isEmpty
    while hasMore {
      var contentEnd: Int = start
      var seen: CharacterProperties.Flags = []
      // The OR and the AND of all tags are equal only where there is one script, and finding that takes no branch.
      var scripts: (any: Tag, all: Tag) = (0, .max)
      while contentEnd < characters.count {
        let character: CharacterProperties = characters[contentEnd]
        if character.has(.endsParagraph) { break }
        seen.formUnion(character.flags)
        let neutral: Tag = 0 &- (character.script == .common ? 1 : 0)
        scripts = (scripts.any | character.script & ~neutral, scripts.all & (character.script | neutral))
        contentEnd &+= 1
      }
      hasMore = contentEnd < utf16.count
      var end: Int = contentEnd + (hasMore ? 1 : 0)
      if end < utf16.count && utf16[contentEnd] == 0x0D && utf16[end] == 0x0A {
        units[end].flags.remove(.startsCluster)
        end += 1
      }

      moveSpan(to: start)
      var paragraph = try ResolvedParagraph(source.spans[span].attributes, fontScale: fontScale)
      if seen.contains(.affectsClusters) || !context.usesFastPaths {
        try findClusters(in: start..<contentEnd, byRules: seen.contains(.needsClusterRules) || !context.usesFastPaths)
      }
      paragraphStart = start
      levels = []
      if seen.contains(.affectsBidi) || direction == .rightToLeft || !context.usesFastPaths {
        paragraph.level = try resolveLevels(in: start..<contentEnd, direction: direction, isolates: isolates)
      }
      if scripts.any == scripts.all && scripts.any != .katakana && context.usesFastPaths {
        characters.withUnsafeMutableBufferPointer {
          for position in start..<contentEnd { $0[position].script = scripts.any }
        }
      } else {
        resolveScripts(in: start..<contentEnd)
      }

      if seen.contains([.shared, .host]) { hosts = HostFinder(characters, paragraph: start..<contentEnd) }
      let (firstLine, firstSpan): (Int, Int) = (hardLines.count, span)
      if seen.contains(.endsLine) {
        for position in start..<contentEnd where characters[position].has(.endsLine) {
          try prepareHardLine(start..<position, end: position + 1, in: paragraph)
          start = position + 1
        }
      }
      try prepareHardLine(start..<contentEnd, end: end, in: paragraph)
      paragraph.hardLines = firstLine..<hardLines.count
      hosts = nil
      if let indent = source.spans[firstSpan].attributes.listIndent {
        listItems.append(
          ListItem(
            paragraph: paragraphs.count, indent: indent, fontSize: styles[Int(spans[firstSpan].style)].size,
            markerWidth: widthBeforeTab(in: hardLines[firstLine])))
      }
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
    pending.removeAll(keepingCapacity: true)
    itemize(content)
    if end > content.upperBound {
      moveSpan(to: content.upperBound)
      pending.append(
        PendingStretch(start: content.upperBound, end: end, style: spans[span].style, level: 0, kind: .invisible))
    }
    try shapePending(in: content)
    var line = HardLine(
      start: content.lowerBound, visibleEnd: content.upperBound, end: end, firstBreak: breaks.count, lastBreak: 0,
      // An empty last line has no stretch, and takes its height from the newline before it.
      firstStretch: min(firstStretch, stretches.count - 1), paragraph: paragraphs.count,
      hasTabs: stretches[firstStretch...].contains { $0.kind == .tab },
      hasTracking: hasTracking && stretches[firstStretch...].contains { styles[Int($0.style)].tracking != 0 })
    while line.visibleEnd > line.start && units[line.visibleEnd - 1].has(.hangs) { line.visibleEnd -= 1 }
    try findBreaks(in: line, paragraph: paragraph, firstSpan: firstSpan)
    line.lastBreak = breaks.count - 1
    hardLines.append(line)
  }

  private func widthBeforeTab(in line: HardLine) -> Fixed {
    utf16[line.start..<line.end].firstIndex(of: 9).map { units[$0].x - units[line.start].x } ?? 0
  }

  @inline(__always)
  mutating func moveSpan(to position: Int) {
    while spans[span].end <= position && span < spans.count - 1 { span += 1 }
  }

  /// ICU 72 keeps the conjuncts of six scripts whole, and not those of Khmer, Burmese or Sinhala.
  private func continuesConjunct(_ position: Int) -> Bool {
    characters[position - 1].has(.stacksNext)
      || (position > 1 && utf16[position - 2] == 0xDCA && utf16[position - 1] == 0x200D)
  }

  private mutating func findClusters(in range: Range<Int>, byRules: Bool) throws {
    for position in range.dropFirst() where byRules || characters[position].has(.affectsClusters) {
      units[position].flags.remove(.startsCluster)
    }
    if byRules {
      try context.graphemeFinder().forEachBoundary(in: utf16, range: range) { units[$0].flags.insert(.startsCluster) }
      for position in range.dropFirst() where characters[position].has(.host) && continuesConjunct(position) {
        units[position].flags.remove(.startsCluster)
      }
    }
    // A space that carries a mark is visible.
    for position in range where !units[position + 1].has(.startsCluster) { units[position].flags.remove(.hangs) }
  }
}
