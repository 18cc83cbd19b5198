/// The first letter of a paragraph, made to reach from the top of its first line to the baseline of a later one.
struct DropCap {
  /// The units of the letter, with the punctuation around it.
  let units: Range<Int>
  let lineCount: Int
  /// What the drop cap's line needs, which is what it would need if the letter had not grown.
  let extent: LineExtent
  /// The room between it and the text.
  let gap: Length
  /// How far its ink reaches from the first baseline, towards the later lines and towards the earlier.
  let depth, headroom: Length
  private let factor: Double
  /// How far the grown letter's baseline is raised, in ems of the letter before it grew.
  private let rise: Double

  /// Returns the drop caps that a text asks for, measured on `text`, which was prepared without them.
  static func all(in text: MeasuredText) throws -> [ParagraphIndex: DropCap] {
    var caps: [ParagraphIndex: DropCap] = [:]
    for index in text.analysis.paragraphs.indices {
      let attributes: TextAttributes = text.source.attributes(ofSpan: text.analysis.paragraphs[index].span)
      guard let count = attributes.dropCap, count > 1,
        attributes.blockPath?.blocks.allSatisfy({ $0.role == .plain }) != false,
        attributes.relativeStyle?.size ?? 1 <= 1
      else { continue }
      caps[index] = try DropCap(lines: count, of: index, in: text)
    }
    return caps
  }

  /// The source with its drop caps at their size.
  static func enlarging(_ caps: [ParagraphIndex: DropCap], in text: MeasuredText) -> AttributedText {
    let ordered: [DropCap] = caps.values.sorted { $0.units.lowerBound < $1.units.lowerBound }
    var source: AttributedText = text.source
    source.updateAttributes(inBytes: ordered.map { text.analysis.bytes($0.units) }) { index, attributes in
      var relative: RelativeStyle = attributes.relativeStyle ?? RelativeStyle()
      relative.rise += ordered[index].rise * relative.size
      relative.size *= ordered[index].factor
      attributes.relativeStyle = relative
      // At the size of a drop cap, an emphasis mark, an underline or a highlight would lie over the lines around it.
      attributes.emphasis = nil
      attributes.underline = nil
      attributes.highlight = nil
    }
    return source
  }

  private init?(lines count: Int, of index: ParagraphIndex, in text: MeasuredText) throws {
    let line: HardLine = text.analysis.hardLines[text.analysis.paragraphs[index].firstHardLine]
    guard let (letter, end) = DropCap.firstLetter(in: line.start..<line.visibleEnd, of: text.analysis),
      text.typography?.rubies(startingIn: line.start..<end).isEmpty != false
    else { return nil }
    let stretch: IndexOf<Stretch> = text.stretch(at: letter)
    guard text.isText(stretch), let font = text.font(of: stretch) else { return nil }
    var extent = LineExtent()
    text.include(line.start..<max(end, line.start), in: &extent)
    let paragraph: MeasuredParagraph = text.measures.paragraphs[index]
    let tier: TierMetrics = paragraph.tier(for: extent, isFirst: false, scale: text.fontScale)
    let size: Length = text.style(of: stretch).size
    let drop: Double =
      max((tier.leading + tier.height + paragraph.style.lineSpacing).points, 0) * Double(count - 1) / size.points

    // `above` and `below` bound the part of the letter that lines up with the text, in ems from the line's baseline.
    let shift: Double = text.drop(of: stretch).points / size.points
    let isSquare: Bool = font.hasVerticalMetrics && Unicode.Scalar(text.analysis.utf16[letter])?.isEastAsian != false
    let isUpright: Bool = text.orientation(of: stretch) == .upright
    let above: Double = isUpright ? 0.5 : (isSquare ? LineExtent.squareAscent : font.metrics.capHeight.value) - shift
    let below: Double = isUpright ? 0.5 : (isSquare ? 1 - LineExtent.squareAscent : 0) + shift
    let ink: (above: Double, below: Double) = DropCap.ink(of: line.start..<end, in: text)

    units = line.start..<end
    lineCount = count
    self.extent = extent
    gap = size / 4
    factor = 1 + drop / (above + below)
    guard size.points * factor <= Limits.drawnFontSize.upperBound else {
      throw GalleyError(
        .limitExceeded, key: "dropCap",
        "so many lines make the letter larger than \(Limits.drawnFontSize.upperBound.plain) points")
    }
    let followsUpwards: Bool = text.styles.writingMode.followsUpwards
    rise = (followsUpwards ? below : -above) * (factor - 1)
    // A round letter overshoots those bounds a little. That is ignored, or it would push one more line aside.
    let top = Length(points: ((ink.above > above + 0.05 ? ink.above : above) * factor + rise) * size.points)
    let bottom = Length(points: ((ink.below > below + 0.05 ? ink.below : below) * factor - rise) * size.points)
    depth = followsUpwards ? top : bottom
    headroom = followsUpwards ? bottom : top
  }

  /// How far some text's ink reaches from the baseline of its line, in ems.
  private static func ink(of range: Range<Int>, in text: MeasuredText) -> (above: Double, below: Double) {
    var ink: (above: Double, below: Double) = (0, 0)
    for index in text.stretch(at: range.lowerBound)...text.stretch(at: range.upperBound - 1) {
      guard let font = text.font(of: index) else { continue }
      let shift: Double = text.drop(of: index).points / text.style(of: index).size.points
      for glyph in text.shaped.glyphs[text.shaped.stretches[index].glyphs].prefix(while: {
        $0.position < range.upperBound
      }) {
        let box: Rect =
          text.orientation(of: index) == .upright
          ? font.inkBounds(of: glyph.id).turnedBack : font.inkBounds(of: glyph.id)
        ink.above = max(ink.above, glyph.dy.value - shift - box.y)
        ink.below = max(ink.below, box.maxY + shift - glyph.dy.value)
      }
    }
    return ink
  }

  /// Finds the position of a line's first letter, and the end of its drop cap, as CSS's `::first-letter` does. Returns
  /// nil if something else comes first.
  private static func firstLetter(in line: Range<Int>, of text: Analysis) -> (letter: Int, end: Int)? {
    let mostMarks: Int = 4
    func scalar(_ position: Int) -> Unicode.Scalar? {
      line.contains(position)
        ? String(decoding: text.utf16[position..<line.upperBound].prefix(2), as: UTF16.self).unicodeScalars.first : nil
    }
    guard
      let letter = line.prefix(mostMarks + 1).first(where: {
        scalar($0).map {
          (!$0.isPunctuation || "@#%&/".unicodeScalars.contains($0)) && !$0.properties.isDefaultIgnorableCodePoint
        } ?? true
      }), text.flags[letter].contains(.startsCluster),
      scalar(letter).map({ $0.properties.isAlphabetic || $0.properties.numericType != nil }) == true
    else { return nil }
    var next: Int = text.clusterStart(atOrAfter: letter + 1)
    // Thai and Lao write some vowels before their consonant.
    if scalar(letter)?.properties.isLogicalOrderException == true && scalar(next)?.properties.isAlphabetic == true {
      next = text.clusterStart(atOrAfter: next + 1)
    }
    // An apostrophe or a full stop after it would be lost in the small text.
    let isClosed: Bool = scalar(next).map("'’.".unicodeScalars.contains) == true
    return (letter, isClosed ? text.clusterStart(atOrAfter: next + 1) : next)
  }
}

extension MeasuredText {
  /// The drop cap that a line consists of.
  func dropCap(of line: BrokenLine) -> DropCap? {
    typography?.dropCaps[analysis.hardLines[line.hardLine].paragraph].flatMap {
      $0.units.lowerBound == line.start ? $0 : nil
    }
  }
}
