/// Gives punctuation, digits and spaces the script of the text around them (Unicode Standard Annex 24).
struct ScriptResolver: ~Copyable {
  /// The script outside each bracket that is open.
  private var brackets = Buffer<Int, Tag>()

  /// Sets the script of each character in `range`, and returns whether they are all of one script. `seen` must have at
  /// least the flags of those characters.
  @inline(never)
  mutating func resolve(
    _ range: Range<Int>, of characters: BufferWriter<Int, CharacterProperties>, seen: CharacterProperties.Flags
  ) -> Bool {
    guard seen.contains(.otherScript) else {
      if seen.contains(.latin) { for position in range { characters[position].script = .latin } }
      return true
    }
    brackets.removeAll()
    var current: Tag = .common
    var hasHan: Bool = false
    var hasKana: Bool = false
    var hasHangul: Bool = false
    var isMixed: Bool = false
    var position: Int = range.lowerBound
    while true {
      position = ScriptResolver.spread(current, from: position, to: range.upperBound, in: characters)
      guard position < range.upperBound else { break }
      var script: Tag = characters[position].script
      // Japanese is shaped as one script, so kerning holds across it. Without a language, this also picks Han forms.
      if !hasKana && (script == .hiragana || script == .katakana) {
        hasKana = true
        if hasHan { replace(.han, by: .hiragana, in: range.lowerBound..<position, of: characters) }
        if current == .han { current = .hiragana }
      }
      if hasKana && (script == .han || script == .katakana) { script = .hiragana }
      if script == .common {
        if characters[position].has(.opensBracket) {
          brackets.append(current)
        } else {
          current = brackets.popLast() ?? current
        }
      } else if script != current {
        if current == .common {
          replace(.common, by: script, in: range.lowerBound..<position, of: characters)
        } else {
          isMixed = true
        }
        current = script
        hasHan = hasHan || script == .han
        hasHangul = hasHangul || script == .hangul
      }
      characters[position].script = current
      position &+= 1
    }
    if hasHan && hasHangul && !hasKana { replace(.han, by: .hangul, in: range, of: characters) }
    return !isMixed
  }

  /// Changes the script `old` to `new` in `range`, and in what `brackets` remembers for the open brackets.
  private mutating func replace(
    _ old: Tag, by new: Tag, in range: Range<Int>, of characters: BufferWriter<Int, CharacterProperties>
  ) {
    for position in range where characters[position].script == old { characters[position].script = new }
    for index in 0..<brackets.count where brackets[index] == old { brackets[index] = new }
  }

  /// Gives `script` to the characters that have none, up to the next bracket or letter of another script.
  @inline(never)
  private static func spread(
    _ script: Tag, from start: Int, to end: Int, in characters: BufferWriter<Int, CharacterProperties>
  ) -> Int {
    let own: Tag = script == .common ? .unknown : script
    return Range(from: start, to: end).end { position in
      let found: Tag = characters[position].script
      guard found != own else { return true }
      let takesScript: Bool =
        found == .common
        ? !characters[position].has([.opensBracket, .closesBracket])
        : script == .hiragana && (found == .han || found == .katakana)
      if takesScript { characters[position].script = script }
      return takesScript
    }
  }
}
