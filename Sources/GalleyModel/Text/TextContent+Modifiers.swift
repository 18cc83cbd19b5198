extension TextContent {
  /// Sets every attribute of `defaults` wherever the content has none.
  public consuming func styled(_ defaults: TextAttributes) -> AttributedText { updating { $0.inherit(from: defaults) } }

  /// Sets the font, by family or PostScript name.
  @inlinable
  public consuming func font(_ name: String) -> AttributedText { updating { $0.font.setIfNil(name) } }

  /// Sets a list of fonts. Each character takes the first that has it.
  public consuming func font(_ names: [String]) -> AttributedText { inheriting { $0.fontList = names } }

  /// Sets the font size in points. Beside a text style, it scales with the content size.
  @inlinable
  public consuming func size(_ points: Double) -> AttributedText { updating { $0.size.setIfNil(points) } }

  /// Sets the weight.
  @inlinable
  public consuming func weight(_ weight: FontWeight) -> AttributedText { updating { $0.weight.setIfNil(weight) } }

  /// Sets the weight to 700.
  @inlinable
  public consuming func bold() -> AttributedText { updating { $0.weight.setIfNil(700) } }

  /// Sets the italic face, or slants a family that has none.
  @inlinable
  public consuming func italic(_ isItalic: Bool = true) -> AttributedText {
    updating { $0.isItalic.setIfNil(isItalic) }
  }

  /// Sets a text style, whose size, weight and least line height follow the content size.
  @inlinable
  public consuming func style(_ style: TextStyle) -> AttributedText { updating { $0.textStyle.setIfNil(style) } }

  /// Sets the colour of text and icons.
  @inlinable
  public consuming func color(_ color: Color) -> AttributedText { updating { $0.color.setIfNil(color) } }

  /// Sets the BCP 47 language, which chooses letter forms, line breaks and hyphenation.
  @inlinable
  public consuming func language(_ tag: String) -> AttributedText { updating { $0.language.setIfNil(tag) } }

  /// Adds space between letters, in points.
  public consuming func tracking(_ points: Double) -> AttributedText { defaulting(\.tracking, to: points) }

  /// Raises the text, or lowers it if `points` is negative.
  public consuming func baselineOffset(_ points: Double) -> AttributedText { defaulting(\.baselineOffset, to: points) }

  /// Sets OpenType features, such as `["tnum": 1]`.
  public consuming func features(_ features: [String: Int]) -> AttributedText { inheriting { $0.features = features } }

  /// Sets the axes of a variable font, such as `["wdth": 80]`.
  public consuming func variations(_ axes: [String: Double]) -> AttributedText { inheriting { $0.variations = axes } }

  /// Chooses among a colour font's palettes, from 0.
  public consuming func palette(_ index: Int) -> AttributedText { defaulting(\.palette, to: index) }

  /// Draws a line under the text that skips its descenders.
  public consuming func underline(_ style: LineStyle = .single, color: Color? = nil) -> AttributedText {
    inheriting {
      $0.underline = style
      $0.underlineColor = color
    }
  }

  /// Draws a line through the text.
  public consuming func strikethrough(_ style: LineStyle = .single, color: Color? = nil) -> AttributedText {
    inheriting {
      $0.strikethrough = style
      $0.strikethroughColor = color
    }
  }

  /// Draws a box behind the text, on each line that it reaches. The padding takes no room in the line.
  public consuming func highlight(_ color: Color, radius: Double? = nil, padding: Double? = nil) -> AttributedText {
    inheriting {
      $0.highlight = color
      $0.highlightRadius = radius
      $0.highlightPadding = padding
    }
  }

  /// Draws a rounded box behind the text, whose padding pushes the text on each side away.
  public consuming func pill(_ color: Color, radius: Double = 100, padding: Double = 6) -> AttributedText {
    highlight(color, radius: radius, padding: padding).defaulting(\.highlightTakesRoom, to: true)
  }

  /// Draws an outline around the letters.
  public consuming func stroke(width: Double, color: Color? = nil) -> AttributedText {
    defaulting(\.stroke, to: Stroke(width: width, color: color))
  }

  /// Draws a shadow behind the letters.
  public consuming func shadow(x: Double = 0, y: Double = 0, blur: Double = 0, color: Color = Shadow().color)
    -> AttributedText
  {
    defaulting(\.shadow, to: Shadow(x: x, y: y, blur: blur, color: color))
  }

  /// Makes the text a link. Without a colour of its own, it takes `Color.link`.
  public consuming func link(_ url: String) -> AttributedText { defaulting(\.link, to: url) }

  /// Names icons and pictures in the accessibility label. An empty name leaves them out.
  public consuming func accessibilityName(_ name: String) -> AttributedText {
    defaulting(\.accessibilityName, to: name)
  }

  /// Mirrors icons in a right-to-left paragraph.
  public consuming func mirrors(_ isOn: Bool = true) -> AttributedText { defaulting(\.mirrors, to: isOn) }

  /// Sets the content apart for bidi, so that a name in another direction does not scramble its sentence.
  public consuming func isolated() -> AttributedText {
    var text: AttributedText = attributedText
    if !text.isEmpty { text.isolates.append(0..<text.byteCount) }
    return text
  }

  /// Sets the alignment of paragraphs.
  public consuming func alignment(_ alignment: TextAlignment) -> AttributedText {
    defaulting(\.alignment, to: alignment)
  }

  /// Sets an exact pitch for lines, in points.
  public consuming func lineHeight(_ points: Double) -> AttributedText { inheriting { $0.lineHeight = points } }

  /// Sets the pitch of each line in per cent of its largest font size, such as 140.
  public consuming func lineHeight(percent: Double) -> AttributedText { inheriting { $0.lineHeightPercent = percent } }

  /// Adds space between lines.
  public consuming func lineSpacing(_ points: Double) -> AttributedText { defaulting(\.lineSpacing, to: points) }

  /// Adds space between each paragraph and the next.
  public consuming func paragraphSpacing(_ points: Double) -> AttributedText {
    defaulting(\.paragraphSpacing, to: points)
  }

  /// Indents the first line of paragraphs, the other lines, and the side where lines end.
  public consuming func indent(firstLine: Double? = nil, rest: Double? = nil, trailing: Double? = nil) -> AttributedText
  {
    inheriting {
      $0.firstLineIndent = firstLine
      $0.indent = rest
      $0.trailingIndent = trailing
    }
  }

  /// Sets tab stops. Past the last one there is a stop every 28 points.
  public consuming func tabs(_ stops: [TabStop]) -> AttributedText { defaulting(\.tabs, to: stops) }

  /// Sets where lines may break.
  public consuming func wrap(_ wrap: Wrap) -> AttributedText { defaulting(\.wrap, to: wrap) }

  /// Sets how paragraphs choose their breaks.
  public consuming func breaking(_ breaking: LineBreaking) -> AttributedText { defaulting(\.breaking, to: breaking) }

  /// Hyphenates words with the system's dictionary for their language, or for English if they have none.
  ///
  /// A region falls back through CLDR's parents, as `en-IN` does to `en-GB`, and a word's own letters choose between
  /// Serbian's two scripts. URLs, e-mail addresses and domains stay whole, and so do languages that do not hyphenate,
  /// such as Arabic, Chinese and Thai. Any other missing dictionary is an error, unless only a `lang` in HTML asks for
  /// it.
  public consuming func hyphenated(_ hyphenates: Bool = true) -> AttributedText {
    defaulting(\.hyphenates, to: hyphenates)
  }

  /// Truncates each paragraph at `count` lines, and keeps the paragraphs after it.
  public consuming func paragraphMaxLines(_ count: Int) -> AttributedText { defaulting(\.paragraphMaxLines, to: count) }

  @inline(__always)
  consuming func defaulting<Value>(_ key: WritableKeyPath<TextAttributes, Value?>, to value: Value)
    -> AttributedText
  {
    updating { $0[keyPath: key].setIfNil(value) }
  }

  consuming func inheriting(_ set: (inout TextAttributes) -> Void) -> AttributedText {
    var defaults = TextAttributes()
    set(&defaults)
    return styled(defaults)
  }

  /// Inlined into the caller, the commonest modifiers move a text and never copy it.
  @inlinable @inline(__always)
  consuming func updating(_ update: (inout TextAttributes) -> Void) -> AttributedText {
    // With the original gone, the text's storage is changed in place.
    var text: AttributedText = (consume self).attributedText
    text.updateSpans(update)
    return text
  }
}

extension Optional {
  @inlinable @inline(__always)
  mutating func setIfNil(_ value: Wrapped) { if case .none = self { self = value } }
}
