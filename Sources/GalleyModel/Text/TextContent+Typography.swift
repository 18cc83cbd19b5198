extension TextContent {
  /// Sets how lines lie on the page. A text takes that from its first run.
  ///
  /// In vertical text:
  /// - Lines wrap at the cell's height. Among views, a label wraps only at a height of its own.
  /// - Alignment, indents and tabs count from the top, or from the bottom in a right-to-left paragraph.
  ///   `verticalAlignment` places the lines in a wider cell, where `top` is the side of the first line. Insets and side
  ///   images stay where they are on the page.
  /// - An underline is on the right in Japanese, Korean and Mongolian, or where there is no language and lines follow
  ///   from the left. Otherwise it is on the left. A positive `baselineOffset` goes right.
  /// - The truncation token is ︙ where any of the text is upright.
  /// - A layout is in the page's coordinates. A line's `baseline` is the x of its middle, and each glyph has an
  ///   `orientation`.
  public consuming func writingMode(_ mode: WritingMode) -> AttributedText { defaulting(\.writingMode, to: mode) }

  /// Sets how characters stand in vertical text.
  public consuming func orientation(_ orientation: TextOrientation) -> AttributedText {
    defaulting(\.orientation, to: orientation)
  }

  /// Sets the most digits, from 0 to 4, of a number that stands upright in one square of vertical text.
  ///
  /// A number that touches other sideways text, as in A4 or 3.14, stays on its side.
  public consuming func uprightDigits(_ count: Int) -> AttributedText { defaulting(\.uprightDigits, to: count) }

  /// Sets one ruby beside all of the content, which then stays on one line.
  ///
  /// - Short ruby in kana is spread over its base, with half as much room at each end as between. Other ruby is
  ///   centred.
  /// - Long ruby reaches by up to one of its letters over kana and punctuation, but never over Han or past its line.
  ///   Its base is spread for the rest.
  /// - A base is neither broken nor truncated, unless it is longer than a whole line. Its first part then has the ruby.
  /// - Ruby uses any `lineSpacing` before it makes its line taller, and stands outside an underline.
  /// - Ruby holds no newline, and is no part of the text or of its accessibility label. `TextLayout.rubies` says where
  ///   it is.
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
  ///
  /// Marks pass over spaces and punctuation, and stand outside ruby and outside an underline.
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
  ///
  /// Lists, quotes, code, headings and a letter with ruby get no drop cap. A drop cap has no underline or highlight,
  /// and takes fewer lines where it would not fit its box. In a layout, it is a line of its own.
  public consuming func dropCap(lines: Int = 3) -> AttributedText { defaulting(\.dropCap, to: lines) }

  /// Makes links of URLs, e-mail addresses, mentions and tags. A layout's `text` has them.
  public consuming func detectingLinks(_ rules: LinkDetection = LinkDetection()) -> AttributedText {
    defaulting(\.linkDetection, to: rules)
  }

  /// Breaks paragraphs of Japanese only between phrases.
  public consuming func keepingPhrases(_ keeps: Bool = true) -> AttributedText { defaulting(\.keepsPhrases, to: keeps) }
}
