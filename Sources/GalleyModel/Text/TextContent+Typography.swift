extension TextContent {
  /// Sets how lines lie on the page. A text takes that from its first run.
  public consuming func writingMode(_ mode: WritingMode) -> AttributedText { defaulting(\.writingMode, to: mode) }

  /// Sets how characters stand in vertical text.
  public consuming func orientation(_ orientation: TextOrientation) -> AttributedText {
    defaulting(\.orientation, to: orientation)
  }

  /// Sets the most digits, from 0 to 4, of a number that stands upright in one square of vertical text.
  public consuming func uprightDigits(_ count: Int) -> AttributedText { defaulting(\.uprightDigits, to: count) }

  /// Sets one ruby beside all of the content, which then stays on one line.
  @_disfavoredOverload
  public consuming func ruby(_ text: some TextContent) -> AttributedText {
    let base: AttributedText = attributedText
    var ruby = Ruby(text)
    ruby.baseByteCount = base.byteCount
    return ruby.text.isEmpty ? base : base.defaulting(\.ruby, to: ruby)
  }

  /// Sets a ruby beside each character, or none for an empty string. Lines may break between them.
  public consuming func ruby(each readings: [String]) -> AttributedText {
    var text: AttributedText = attributedText
    var end: Int = 0
    let bases: [Range<Int>] = text.string.map { character in
      end += character.utf8.count
      return end - character.utf8.count..<end
    }
    guard bases.count == readings.count else {
      return AttributedText(
        fault: GalleyError(
          .invalidValue, key: "ruby",
          "there are \(readings.count) readings for \(bases.count) characters; give one for each"))
    }
    text.updateAttributes(inBytes: bases) { index, attributes in
      var ruby = Ruby(readings[index])
      ruby.baseByteCount = bases[index].count
      if !readings[index].isEmpty { attributes.ruby.setIfNil(ruby) }
    }
    return text
  }

  /// Sets the side of ruby, and whether it may reach over the kana and punctuation next to its base.
  public consuming func rubyStyle(side: LineSide? = nil, overhangs: Bool? = nil) -> AttributedText {
    inheriting {
      $0.rubySide = side
      $0.rubyOverhangs = overhangs
    }
  }

  /// Sets a mark beside each letter.
  public consuming func emphasis(_ mark: EmphasisMark = .dot, side: LineSide? = nil) -> AttributedText {
    inheriting {
      $0.emphasis = mark
      $0.emphasisSide = side
    }
  }

  /// Sets what becomes of the blank half of full-width punctuation.
  public consuming func punctuation(_ spacing: PunctuationSpacing) -> AttributedText {
    defaulting(\.punctuation, to: spacing)
  }

  /// Lets a comma or a full stop stand past the end of a line that has no room for it.
  public consuming func hangingPunctuation(_ hangs: Bool = true) -> AttributedText {
    defaulting(\.hangsPunctuation, to: hangs)
  }

  /// Adds a gap, in ems, where Han or kana meets other letters or digits. The default is that of CSS.
  public consuming func scriptGap(_ ems: Double = 0.125) -> AttributedText { defaulting(\.scriptGap, to: ems) }

  /// Makes the first letter of each paragraph as tall as some lines, which flow beside it.
  public consuming func dropCap(lines: Int = 3) -> AttributedText { defaulting(\.dropCap, to: lines) }

  /// Makes links of URLs, e-mail addresses, mentions and tags. A layout's `text` has them.
  public consuming func detectingLinks(_ rules: LinkDetection = LinkDetection()) -> AttributedText {
    defaulting(\.linkDetection, to: rules)
  }

  /// Breaks paragraphs of Japanese only between phrases.
  public consuming func keepingPhrases(_ keeps: Bool = true) -> AttributedText { defaulting(\.keepsPhrases, to: keeps) }
}
