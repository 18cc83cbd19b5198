/// Gives punctuation, digits and spaces the script of the text around them (Unicode Standard Annex 24).
struct ScriptResolver: ~Copyable {
  /// The script outside each bracket that is open.
  private var brackets = Buffer<Int, Tag>()

  /// `seen` has at least the flags of the characters in `range`.
  @inline(never)
  mutating func resolve(
    _ range: Range<Int>, of characters: BufferWriter<Int, CharacterProperties>, seen: CharacterProperties.Flags
  ) {
    guard seen.contains(.otherScript) else {
      if seen.contains(.latin) { for position in range { characters[position].script = .latin } }
      return
    }
    brackets.removeAll()
    var current: Tag = .common
    var hasHan: Bool = false
    var hasKana: Bool = false
    var hasHangul: Bool = false
    for position in range {
      guard characters[position].script != current || current == .common else { continue }
      let character: CharacterProperties = characters[position]
      if character.script == .common {
        if character.has(.opensBracket) {
          brackets.append(current)
        } else if character.has(.closesBracket), let outside = brackets.popLast() {
          current = outside
        }
        characters[position].script = current
      } else {
        if current == .common {
          for earlier in range.lowerBound..<position { characters[earlier].script = character.script }
          for index in 0..<brackets.count { brackets[index] = character.script }
        }
        current = character.script
        hasHan = hasHan || current == .han || current == .katakana
        hasKana = hasKana || current == .hiragana || current == .katakana
        hasHangul = hasHangul || current == .hangul
      }
    }
    // Japanese is shaped as one script, so kerning holds across it. Without a language, this also picks Han forms.
    guard hasHan && (hasKana || hasHangul) else { return }
    for position in range where characters[position].script == .han || characters[position].script == .katakana {
      characters[position].script = hasKana ? .hiragana : .hangul
    }
  }
}
