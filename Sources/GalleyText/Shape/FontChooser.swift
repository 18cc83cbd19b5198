/// Decides what one grapheme cluster is, and which font of a chain draws it.
struct FontChooser: ~Copyable {
  /// The most units of a cluster that is tried as one emoji. The longest emoji has 15.
  private static var longestSequence: Int { 32 }

  /// The finder for the paragraph in hand, if it has shared characters and letters that they could belong to.
  var hosts: HostFinder?
  private var visible = Buffer<Int, UInt32>()

  /// Returns the identity of the text at `position`, and where that text ends. It is one cluster or, before `splitEnd`,
  /// one character.
  ///
  /// `open` is the identity of the item before it. Where no one font covers a cluster, `splitEnd` is set to the
  /// cluster's end, so that each of its characters gets a font of its own.
  mutating func identify(
    at position: Int, in text: Analysis, style: IndexOf<RunStyle>, chain: FontChain, isObject: Bool,
    after open: Item.Identity?, splitEnd: inout Int
  ) -> (Item.Identity, end: Int) {
    let character: CharacterProperties = text.characters[position]
    let next: Int = position + (character.scalar.isSupplementary ? 2 : 1)
    let isWhole: Bool = position >= splitEnd
    var identity = Item.Identity(script: character.script, style: style, level: character.level, kind: .text)

    if character.has(.control) {
      identity.kind = character.has(.tab) ? .tab : .invisible
    } else if isObject && isWhole {
      identity.kind = .object
      return (identity, text.clusterStart(atOrAfter: next))
    } else if isWhole && !text.flags[next].contains(.startsCluster) {
      let cluster: Range<Int> = position..<text.clusterStart(atOrAfter: next)
      let presentation: FontChain.Presentation = FontChooser.presentation(of: cluster, in: text)
      identity.script = text.characters[cluster.upperBound - 1].script
      identity.kind = presentation == .emoji ? .emoji : .text
      if let rank = rank(for: cluster, in: text, presentation: presentation, chain: chain) {
        identity.rank = rank
        return (identity, cluster.upperBound)
      }
      identity.rank = chain.rank(for: character.scalar, script: character.script, presentation: .plain)
      splitEnd = cluster.upperBound
    } else if isWhole, character.has(.shared), let host = host(of: character, at: position, chain: chain) {
      identity.rank = host.rank
      identity.script = host.script
    } else if character.has(.ignorable) {
      // An ignorable character needs no glyph, and must not split the stretch that it is in.
      if let open, open.isText, open.style == style {
        identity.rank = open.rank
        identity.kind = open.kind
      }
    } else {
      let presentation: FontChain.Presentation = character.has(.prefersEmoji) ? .likelyEmoji : .plain
      identity.kind = presentation == .plain ? .text : .emoji
      identity.rank = chain.rank(for: character.scalar, script: character.script, presentation: presentation)
    }
    return (identity, next)
  }

  /// The font and script of the letter that a shared character belongs to.
  mutating func host(of character: CharacterProperties, at position: Int, chain: FontChain)
    -> (rank: FontRank, script: Tag)?
  {
    hosts?.host(of: position) { letter in
      let rank: FontRank = chain.rank(for: letter.scalar, script: letter.script, presentation: .plain)
      return character.has(.ignorable) || chain.covers(character.scalar, rank: rank) ? (rank, letter.script) : nil
    }
  }

  private static func presentation(of cluster: Range<Int>, in text: Analysis) -> FontChain.Presentation {
    let utf16: PerUnit<UInt16> = text.utf16
    let characters: PerUnit<CharacterProperties> = text.characters
    if utf16[cluster].contains(.textSelector) { return .text }
    guard characters[cluster.lowerBound].has(.emoji) else { return .plain }
    let asksForEmoji: Bool = cluster.contains { position in
      characters[position].has(.prefersEmoji) || utf16[position] == .emojiSelector || utf16[position] == .keycap
        || (position > cluster.lowerBound && utf16[position - 1] == .zeroWidthJoiner
          && characters[position].has(.emoji))
    }
    return asksForEmoji ? .emoji : .plain
  }

  private mutating func rank(
    for cluster: Range<Int>, in text: Analysis, presentation: FontChain.Presentation, chain: FontChain
  ) -> FontRank? {
    visible.removeAll()
    for position in cluster
    where !UTF16.isTrailSurrogate(text.utf16[position]) && !text.characters[position].has(.ignorable) {
      visible.append(text.characters[position].scalar)
    }
    guard !visible.isEmpty else { return .first }
    if presentation == .emoji, visible.count > 1, cluster.count <= FontChooser.longestSequence,
      let rank = chain.rank(forSequence: Array(text.utf16[cluster]))
    {
      return rank
    }
    let script: Tag = text.characters[cluster.upperBound - 1].script
    return chain.rank(forCluster: visible.view, script: script, presentation: presentation)
  }
}
