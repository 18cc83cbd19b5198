import ICUShim

/// Cuts hard lines into items, choosing a font for each grapheme cluster.
struct Itemizer: ~Copyable {
  /// HarfBuzz looks back over all of a letter's marks for each one, so a cluster longer than this is shaped in parts.
  private static var longestCluster: Int { 512 }
  /// The most units that are scanned ahead at a time. A cluster that is not plain wastes the scan, and a text may have
  /// nothing else.
  private static var longestLookAhead: Int { 96 }

  private let fonts: FontCache
  private let usesFastPaths: Bool
  private var chooser = FontChooser()
  private var items = BufferOf<Item>()
  private var isUniform: Bool = false
  private var hasHosts: Bool = false
  private var span: SpanIndex = .first
  private var gap: IndexOf<IsolateGap> = .first

  init(fonts: FontCache, usesFastPaths: Bool) {
    self.fonts = fonts
    self.usesFastPaths = usesFastPaths
  }

  mutating func beginText() {
    span = .first
    gap = .first
  }

  mutating func begin(_ paragraph: AnalyzedParagraph, of text: Analysis) {
    let content: Range<Int> =
      text.hardLines[paragraph.firstHardLine].start..<text.hardLines[paragraph.lastHardLine].contentEnd
    isUniform = paragraph.isUniform
    hasHosts = paragraph.hasHosts
    chooser.hosts = paragraph.hasHosts ? HostFinder(text.characters, paragraph: content) : nil
  }

  /// The items of the next hard line, with its newline. They are valid until the next call.
  mutating func items(
    of line: HardLine, in text: Analysis, styles: ResolvedStyles, source: AttributedText
  ) -> ValuesOf<Item> {
    items.removeAll()
    var position: Int = line.start
    // The end of a cluster that no one font covers, which then goes by character.
    var splitEnd: Int = 0
    while position < line.contentEnd {
      if position >= splitEnd { text.spanEnds.move(&span, to: position) }
      while gap < text.gaps.endIndex && text.gaps[gap].position < position { gap = gap.next }
      let nextGap: Int = gap < text.gaps.endIndex ? text.gaps[gap].position : .max
      let style: IndexOf<RunStyle> = styles.spans[span].style
      let chain: Reference<FontChain> = fonts[styles.runStyles[style].fonts].withObject { Reference($0.chain) }
      if usesFastPaths && position >= splitEnd {
        let limit: Int = min(text.spanEnds[span], line.contentEnd, nextGap)
        let start: Int = position
        position = addPlainClusters(in: position..<limit, of: text, style: style, chain: chain)
        if position == limit && position > start { continue }
      }
      let isObject: Bool = text.utf16[position] == .objectReplacement && source.attributes(ofSpan: span).object != nil
      let open: Item.Identity? = items.view.last?.identity
      let (identity, next): (Item.Identity, Int) = chooser.identify(
        at: position, in: text, style: style, chain: chain.object, isObject: isObject, after: open, splitEnd: &splitEnd)
      if position == nextGap {
        let between = Item.Identity(script: .common, style: style, level: text.gaps[gap].level, kind: .gap)
        items.append(Item(start: position, end: position, identity: between))
      }
      items.add(
        position..<next, identity, joins: position != nextGap && (identity.isText || identity.kind == .invisible))
      position = next
    }
    if line.end > line.contentEnd {
      text.spanEnds.move(&span, to: line.contentEnd)
      let newline = Item.Identity(script: .common, style: styles.spans[span].style, level: 0, kind: .invisible)
      items.append(Item(start: line.contentEnd, end: line.end, identity: newline))
    }
    if line.contentEnd - line.start > Itemizer.longestCluster { cutLongClusters(in: text) }
    if styles.asksForTypography { cutForTypography(in: text, styles: styles) }
    return items.view
  }

  /// Adds the clusters of which every character, taken alone, goes to one font. Returns where they end.
  @inline(never)
  private mutating func addPlainClusters(
    in range: Range<Int>, of text: Analysis, style: IndexOf<RunStyle>, chain: Reference<FontChain>
  ) -> Int {
    let special: CharacterProperties.Flags = hasHosts ? [.needsFontRules, .shared] : .needsFontRules
    let characters: PerUnit<CharacterProperties> = text.characters
    let utf16: PerUnit<UInt16> = text.utf16
    let choices: ScalarTable<FontChain.Choice>.Reader = chain.withObject { $0.choices }
    var start: Int = range.lowerBound
    // The end of the characters that have the script and the level of the one at `start`, and are not special.
    var alikeEnd: Int = isUniform && !hasHosts ? range.upperBound : start
    while start < range.upperBound {
      if start == alikeEnd {
        let ahead = Range(from: start, to: min(start &+ Itemizer.longestLookAhead, range.upperBound))
        alikeEnd = Itemizer.endOfAlike(in: characters[ahead], before: special)
      }
      guard start < alikeEnd else {
        guard addShared(at: start, of: text, style: style, chain: chain) else { break }
        start &+= 1
        alikeEnd = start
        continue
      }
      let first: CharacterProperties = characters[start]
      if !choices[utf16[start]].holds(for: first.script) {
        chain.withObject { _ = $0.learnRank(for: first.scalar, script: first.script, presentation: .plain) }
      }
      let choice: FontChain.Choice = choices[utf16[start]]
      let rest = Range(from: start &+ 1, to: alikeEnd)
      var end: Int = rest.end { choices[utf16[$0]] == choice }
      while end > start && !text.flags[end].contains(.startsCluster) { end &-= 1 }
      guard end > start else { break }
      items.add(
        start..<end,
        Item.Identity(rank: choice.rank, script: first.script, style: style, level: first.level, kind: .text))
      start = end
    }
    return start
  }

  @inline(never)
  private static func endOfAlike(in characters: PerUnit<CharacterProperties>, before special: CharacterProperties.Flags)
    -> Int
  {
    let first: CharacterProperties = characters[characters.startIndex]
    return characters.indices.end {
      !characters[$0].has(special) && characters[$0].script == first.script && characters[$0].level == first.level
    }
  }

  /// Adds the character at `position` if it is a shared character that is a cluster of its own, and takes the font of a
  /// letter near it. Returns whether it was added.
  @inline(never)
  private mutating func addShared(
    at position: Int, of text: Analysis, style: IndexOf<RunStyle>, chain: Reference<FontChain>
  )
    -> Bool
  {
    let character: CharacterProperties = text.characters[position]
    guard !character.has(.needsFontRules), text.flags[position &+ 1].contains(.startsCluster),
      let host = chain.withObject({ chooser.host(of: character, at: position, chain: $0) })
    else { return false }
    items.add(
      Range(from: position, to: position &+ 1),
      Item.Identity(rank: host.rank, script: host.script, style: style, level: character.level, kind: .text))
    return true
  }

  /// Cuts at the edges of ruby, and where the orientation changes.
  @inline(never)
  private mutating func cutForTypography(in text: Analysis, styles: ResolvedStyles) {
    let whole: [Item] = items.array
    items.removeAll()
    for item in whole {
      guard item.identity.isText else {
        items.append(item)
        continue
      }
      let font: FontInstance = fonts[styles.runStyles[item.identity.style].fonts].object.chain.font(
        at: item.identity.rank)
      let hasVerticalForms: Bool = styles.writingMode.isVertical && font.hasVerticalMetrics
      var start: Int = item.start
      while start < item.end {
        let end: Int = min(text.clusterStart(atOrAfter: start + 1), item.end)
        let flags: UnitFlags = text.flags[text.clusterStart(atOrBefore: start)]
        var identity: Item.Identity = item.identity
        if identity.kind == .emoji && styles.writingMode.isVertical {
          identity.kind = .upright
          identity.script = .common
        } else if flags.contains(.isCombined) {
          identity.kind = .combined
        } else if flags.contains(.isUpright),
          hasVerticalForms || !galley_needs_vertical_form(text.characters[start].scalar)
        {
          identity.kind = .upright
        }
        items.add(
          start..<end, identity,
          joins: start > item.start && identity.kind != .combined && !text.characters[start].has(.startsStretch))
        start = end
      }
    }
  }

  @inline(never)
  private mutating func cutLongClusters(in text: Analysis) {
    let whole: [Item] = items.array
    items.removeAll()
    for var item in whole {
      var length: Int = 0
      for position in item.start..<item.end where item.identity.isText {
        length = text.flags[position].contains(.startsCluster) ? 0 : length + 1
        guard length >= Itemizer.longestCluster, !UTF16.isTrailSurrogate(text.utf16[position]) else { continue }
        items.append(Item(start: item.start, end: position, identity: item.identity))
        item.start = position
        length = 0
      }
      items.append(item)
    }
  }
}
