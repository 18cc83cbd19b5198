extension TextPreparer {
  /// Gives punctuation, digits and spaces the script of the text around them (Unicode Standard Annex 24).
  mutating func resolveScripts(in range: Range<Int>) {
    var current: Tag = .common
    var brackets: [Tag] = []
    var (hasHan, hasKana, hasHangul): (Bool, Bool, Bool) = (false, false, false)
    for position in range {
      let character: CharacterProperties = characters[position]
      if character.script != .common {
        if character.script != current {
          if current == .common {
            for earlier in range.lowerBound..<position { characters[earlier].script = character.script }
            for index in brackets.indices { brackets[index] = character.script }
          }
          current = character.script
          hasHan = hasHan || current == .han || current == .katakana
          hasKana = hasKana || current == .hiragana || current == .katakana
          hasHangul = hasHangul || current == .hangul
        }
        continue
      }
      if character.has(.opensBracket) {
        brackets.append(current)
      } else if character.has(.closesBracket), let opener = brackets.popLast() {
        current = opener
      }
      characters[position].script = current
    }
    // Japanese is shaped as one script, so kerning holds across it. Without a language, this also picks Han forms.
    guard hasHan && (hasKana || hasHangul) else { return }
    for position in range where characters[position].script == .han || characters[position].script == .katakana {
      characters[position].script = hasKana ? .hiragana : .hangul
    }
  }
}
