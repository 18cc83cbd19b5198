/// A ruby or an emphasis mark: a text that is set at half size, beside a line.
struct Note {
  /// The index of the note's text in `Typography.notes`.
  var index: Int
  var side: LineSide
  var width, size: Length
  /// How far its letters reach from its own baseline.
  var body: LineExtent

  var thickness: Length { body.ascent + body.descent }

  /// How far its baseline is above that of a line whose letters reach as far as `base`.
  func rise(beside base: LineExtent) -> Length {
    side == .over ? base.ascent + body.descent : -(base.descent + body.ascent)
  }

  /// How far the note and letters that reach as far as `base` reach together.
  func added(to base: LineExtent) -> LineExtent {
    var both: LineExtent = base
    if side == .over { both.ascent += thickness } else { both.descent += thickness }
    return both
  }
}

/// Prepares the notes of one text. Equal notes are prepared only once.
struct NoteMaker {
  private let typographer: Typographer
  private let mode: WritingMode
  private(set) var texts: [Insert] = []
  private var known: [AttributedText: Note] = [:]

  init(_ typographer: Typographer, mode: WritingMode) {
    self.typographer = typographer
    self.mode = mode
  }

  mutating func ruby(_ ruby: Ruby, on base: TextAttributes) throws -> Note {
    guard ruby.text.byteCount <= Limits.rubyBytes else {
      throw GalleyError(.limitExceeded, key: "ruby", "a ruby is at most \(Limits.rubyBytes) bytes")
    }
    guard ruby.text.newlineCount == 0 else {
      throw GalleyError(.invalidValue, key: "ruby", "a ruby stands beside one line, so it cannot hold a newline")
    }
    var note: Note = try note(ruby.text, on: base, side: base.rubySide ?? .over)
    // Ruby in an alphabet, such as pinyin, gets some extra width, or two in a row would read as one word.
    if ruby.text.string.unicodeScalars.first?.isEastAsian == false { note.width += note.size / 4 }
    return note
  }

  mutating func mark(on base: TextAttributes) throws -> Note? {
    guard let character = base.emphasis?.character else { return nil }
    let isChinese: Bool = (base.language ?? typographer.traits.locale).map { LanguageTag($0).language } == "zh"
    var mark: Note = try note(
      (character + "\u{FE0E}").orientation(.upright), on: base,
      side: base.emphasisSide ?? (isChinese && !mode.isVertical ? .under : .over))
    mark.body = LineExtent.square(of: mark.size, isVertical: mode.isVertical)
    return mark
  }

  private mutating func note(_ own: AttributedText, on base: TextAttributes, side: LineSide) throws -> Note {
    var inherited: TextAttributes = base.forSurroundingText
    inherited.tracking = nil
    inherited.baselineOffset = nil
    inherited.relativeStyle?.rise = 0
    inherited.orientation = nil
    let source: AttributedText = own.styled(inherited).asAddition(in: mode)
    var note: Note = try known[source] ?? make(source)
    note.side = side
    return note
  }

  private mutating func make(_ source: AttributedText) throws -> Note {
    let context: TextContext = typographer.context
    let text: MeasuredText = try context.prepare(
      source, traits: typographer.traits, fontScale: typographer.fontScale / 2)
    let range: Range<Int> = text.analysis.trimmingEnd(0..<text.analysis.count)
    let width: Length = LineMeasurer(text: text, context: context).width(of: range, in: .first, from: .zero)
    let note = Note(
      index: texts.count, side: .over, width: width, size: text.style(of: .first).size, body: text.body(of: range))
    texts.append(Insert(text: text, range: range, width: width, level: 0))
    known[source] = note
    return note
  }
}

extension LineExtent {
  /// The part of Han's square that is above a horizontal baseline, in ems.
  static var squareAscent: Double { 0.88 }

  func reach(on side: LineSide) -> Length { side == .over ? ascent : descent }

  /// The square that Han is drawn in.
  static func square(of size: Length, isVertical: Bool) -> LineExtent {
    let ascent: Length = Ems(isVertical ? 0.5 : squareAscent).at(size)
    return LineExtent(ascent: ascent, descent: size - ascent)
  }
}

extension MeasuredText {
  /// How far the letters of a range reach from the baseline, with their underlines. For a font for Han this takes the
  /// em square, since such a font's ascent and descent reach far beyond its letters.
  func body(of range: Range<Int>) -> LineExtent {
    var body: LineExtent = underlineReach(in: range)
    var index: IndexOf<Stretch> = stretch(at: range.lowerBound)
    while index < shaped.stretches.endIndex && shaped.stretches[index].start < range.upperBound {
      var own: LineExtent = measures.extents[shaped.stretches[index].setting]
      if font(of: index)?.hasVerticalMetrics == true {
        let style: SizedStyle = style(of: index)
        own = LineExtent.square(of: style.size, isVertical: isVertical)
        own.ascent += style.lengths.baselineOffset
        own.descent -= style.lengths.baselineOffset
      }
      if !shaped.stretches[index].glyphs.isEmpty { body.include(own) }
      index = index.next
    }
    return body
  }

  /// How far the underlines of a range reach, with the gap that keeps a note clear of them.
  func underlineReach(in range: Range<Int>) -> LineExtent {
    let gap = Ems(0.04)
    var reach = LineExtent()
    guard hasEffects, !range.isEmpty else { return reach }
    for own in span(at: range.lowerBound)...span(at: range.upperBound - 1) {
      guard let underline = effects(of: own)?.underline else { continue }
      let stretch: IndexOf<Stretch> = stretch(at: units(of: own).lowerBound)
      let (font, style): (FontMetrics, SizedStyle) = (metrics(of: stretch, in: own), style(of: stretch))
      let height = Ems(font.underlineThickness.value * underline.style.thicknesses)
      if isVertical && font.underlinePosition > .zero {
        let edge: Ems = font.underlinePosition - font.underlineThickness + height + gap
        reach.ascent = max(reach.ascent, edge.at(style.size) + style.lengths.baselineOffset)
      } else {
        let edge: Ems = height + gap - font.underlinePosition
        reach.descent = max(reach.descent, edge.at(style.size) - style.lengths.baselineOffset)
      }
    }
    return reach
  }

  func units(of span: SpanIndex) -> Range<Int> { (span == .first ? 0 : end(of: span.previous))..<end(of: span) }

  /// How far the letters of a range reach with their ruby and their marks.
  func bodyWithNotes(of range: Range<Int>) -> LineExtent {
    var extent = LineExtent()
    guard let typography, !typography.notes.isEmpty, !range.isEmpty else { return extent }
    for ruby in typography.rubies(startingIn: range) {
      let both: LineExtent = ruby.note.added(to: body(of: ruby.base))
      extent.include(typography.spans[span(at: ruby.base.lowerBound).offset].mark?.added(to: both) ?? both)
    }
    for own in span(at: range.lowerBound)...span(at: range.upperBound - 1) {
      guard let mark = typography.spans[own.offset].mark else { continue }
      extent.include(mark.added(to: body(of: range.clamped(to: units(of: own)))))
    }
    return extent
  }
}
