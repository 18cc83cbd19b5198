/// A stretch whose font has been chosen, and that has not been shaped yet.
struct PendingStretch: BitwiseCopyable {
  var start, end: Int
  var style: Int32
  var level: UInt8
  var kind: Stretch.Kind
  var isUnspaced: Bool = false
  /// For text, an index into the context's shapers.
  var shaper: Int32 = -1
}

extension TextPreparer {
  /// What must be the same along a stretch.
  private struct Identity: Equatable {
    var script: Tag
    var style: Int32
    var slot: Int32
    var level: UInt8
    var kind: Stretch.Kind
    /// Emoji are shaped apart from any script, whose shaper could break their sequences.
    var isEmoji: Bool = false
  }

  /// Cuts a hard line into stretches, choosing a font for each grapheme cluster.
  mutating func itemize(_ range: Range<Int>) {
    guard !range.isEmpty else { return }
    var open = Identity(script: 0, style: -1, slot: 0, level: 0, kind: .invisible)
    var openStart: Int = range.lowerBound
    var chain: FontChain = chains[styles[Int(spans[span].style)].chain]
    var (style, spanEnd): (Int32, Int) = (spans[span].style, spans[span].end)
    var position: Int = range.lowerBound
    // The end of a cluster that no one font covers, which then goes by character.
    var splitEnd: Int = 0
    while position < range.upperBound {
      if position >= spanEnd && position >= splitEnd {
        moveSpan(to: position)
        (style, spanEnd) = (spans[span].style, spans[span].end)
        chain = chains[styles[Int(style)].chain]
      }
      let character: CharacterProperties = characters[position]
      var next: Int = position &+ (character.scalar > 0xFFFF ? 2 : 1)
      var identity = Identity(
        script: character.script, style: style, slot: 0, level: levels.isEmpty ? 0 : levels[position - paragraphStart],
        kind: .text)

      if character.has(.control) {
        identity.kind = character.scalar == 9 ? .tab : .invisible
      } else if character.scalar == 0xFFFC, position >= splitEnd, let object = source.spans[span].attributes.object {
        identity.kind = if case .icon = object { .icon } else { .picture }
        while !units[next].has(.startsCluster) { next += 1 }
      } else if position >= splitEnd && !units[next].has(.startsCluster) {
        var end: Int = next
        while !units[end].has(.startsCluster) { end += 1 }
        identity.script = characters[end - 1].script
        let presentation: FontChain.Presentation = presentation(ofCluster: position..<end)
        identity.isEmoji = presentation == .emoji
        if let slot = slot(forCluster: position..<end, presentation: presentation, chain: chain) {
          (identity.slot, next) = (Int32(slot), end)
        } else {
          identity.slot = Int32(chain.slot(for: character.scalar, script: character.script, presentation: .plain))
          splitEnd = end
        }
      } else if character.has(.shared), position >= splitEnd, let host = host(of: position, chain: chain) {
        (identity.slot, identity.script) = host
      } else if character.has(.ignorable) {
        // It needs no glyph, and must not split the stretch that it is in.
        if open.kind == .text && open.style == style { (identity.slot, identity.isEmoji) = (open.slot, open.isEmoji) }
      } else {
        let presentation: FontChain.Presentation = character.has(.prefersEmoji) ? .likelyEmoji : .plain
        identity.isEmoji = presentation != .plain
        identity.slot = Int32(
          truncatingIfNeeded: chain.slot(for: character.scalar, script: character.script, presentation: presentation))
      }

      let gap: UInt8? = levels.isEmpty || gapLevels.isEmpty ? nil : gapLevels[position]
      if identity != open || gap != nil || (identity.kind != .text && identity.kind != .invisible) {
        if position > openStart { close(open, openStart..<position) }
        if let gap {
          pending.append(PendingStretch(start: position, end: position, style: style, level: gap, kind: .invisible))
        }
        (open, openStart) = (identity, position)
      }
      position = next
      if open.kind == .text && !open.isEmoji && position >= splitEnd && gapLevels.isEmpty && context.usesFastPaths {
        position = endOfPlainCharacters(
          in: position..<max(min(spanEnd, range.upperBound), position), like: open, chain: chain)
      }
    }
    close(open, openStart..<position)
  }

  /// Passes over the clusters of which every character, taken alone, goes on with the open stretch.
  @inline(__always)
  private func endOfPlainCharacters(in range: Range<Int>, like open: Identity, chain: FontChain) -> Int {
    func clusterStart(_ position: Int) -> Int {
      var start: Int = position
      while start > range.lowerBound && !units[start].has(.startsCluster) { start &-= 1 }
      return start
    }
    let special: CharacterProperties.Flags = [.control, .ignorable, .prefersEmoji, hosts == nil ? [] : .shared]
    for position in range {
      let character: CharacterProperties = characters[position]
      guard !character.has(special), character.scalar < 0xFFFC,
        character.script == open.script,
        !character.has(.emoji) || units[position &+ 1].has(.startsCluster),
        levels.isEmpty || levels[position &- paragraphStart] == open.level,
        chain.isKnown(character.scalar, toBeIn: Int(open.slot), script: open.script)
      else { return clusterStart(position) }
    }
    return clusterStart(range.upperBound)
  }

  private mutating func close(_ identity: Identity, _ range: Range<Int>) {
    var stretch = PendingStretch(
      start: range.lowerBound, end: range.upperBound, style: identity.style, level: identity.level, kind: identity.kind)
    if identity.kind == .text {
      stretch.isUnspaced = identity.script.isUnspacedScript
      stretch.shaper = context.shaperIndex(
        chain: chains[styles[Int(identity.style)].chain], slot: Int(identity.slot),
        script: identity.isEmoji ? .common : identity.script,
        isRightToLeft: identity.level & 1 == 1)
    }
    if range.count > TextPreparer.longestCluster { cutLongClusters(of: &stretch) }
    pending.append(stretch)
  }

  /// HarfBuzz looks back over all of a letter's marks for each one, so a cluster longer than this is shaped in parts.
  private static var longestCluster: Int { 512 }

  /// Appends every part of `stretch` but the last, which it becomes.
  @inline(never)
  private mutating func cutLongClusters(of stretch: inout PendingStretch) {
    var length: Int = 0
    for position in stretch.start..<stretch.end where stretch.kind == .text {
      length = units[position].has(.startsCluster) ? 0 : length + 1
      guard length >= TextPreparer.longestCluster, !UTF16.isTrailSurrogate(utf16[position]) else { continue }
      pending.append(stretch)
      (pending[pending.count - 1].end, stretch.start, length) = (position, position, 0)
    }
  }

  /// The font and script of the letter that a shared character belongs to.
  private mutating func host(of position: Int, chain: FontChain) -> (slot: Int32, script: Tag)? {
    let character: CharacterProperties = characters[position]
    var found: (slot: Int32, script: Tag)?
    _ = hosts?.host(of: position) { letter in
      let slot: Int = chain.slot(for: letter.scalar, script: letter.script, presentation: .plain)
      if character.has(.ignorable) || chain.covers(character.scalar, slot: slot) {
        found = (Int32(slot), letter.script)
      }
      return found != nil
    }
    return found
  }

  @inline(__always)
  private func presentation(ofCluster range: Range<Int>) -> FontChain.Presentation {
    if range.contains(where: { utf16[$0] == 0xFE0E }) { return .text }
    guard characters[range.lowerBound].has(.emoji) else { return .plain }
    let asksForEmoji: Bool = range.contains { position in
      characters[position].has(.prefersEmoji) || utf16[position] == 0xFE0F || utf16[position] == 0x20E3
        || (position > range.lowerBound && utf16[position - 1] == 0x200D && characters[position].has(.emoji))
    }
    return asksForEmoji ? .emoji : .plain
  }

  private func slot(forCluster range: Range<Int>, presentation: FontChain.Presentation, chain: FontChain) -> Int? {
    var visible: [UInt32] = context.takeScalarBuffer()
    defer { context.returnScalarBuffer(visible) }
    for position in range where !UTF16.isTrailSurrogate(utf16[position]) && !characters[position].has(.ignorable) {
      visible.append(characters[position].scalar)
    }
    guard !visible.isEmpty else { return 0 }
    // The longest emoji has 15 units.
    if presentation == .emoji, visible.count > 1, range.count <= 32,
      let slot = chain.slot(forSequence: Array(utf16[range]))
    {
      return slot
    }
    return chain.slot(forCluster: visible, script: characters[range.upperBound - 1].script, presentation: presentation)
  }
}
