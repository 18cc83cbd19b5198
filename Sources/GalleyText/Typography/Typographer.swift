/// Prepares a text that asks for typography. It runs the same stages as for any other, with its own steps between.
struct Typographer {
  let context: TextContext
  let traits: Traits
  let fontScale: Double

  func prepare(_ source: AttributedText) throws -> MeasuredText {
    if let linked = try source.withDetectedLinks() {
      return try context.prepare(linked, traits: traits, fontScale: fontScale)
    }
    // A drop cap's size depends on the height of the lines beside it, so the text is first prepared without drop caps.
    let plain: MeasuredText = try prepare(source, from: source, dropCaps: [:])
    let caps: [ParagraphIndex: DropCap] = try DropCap.all(in: plain)
    return caps.isEmpty ? plain : try prepare(DropCap.enlarging(caps, in: plain), from: source, dropCaps: caps)
  }

  private func prepare(_ source: AttributedText, from original: AttributedText, dropCaps: [ParagraphIndex: DropCap])
    throws -> MeasuredText
  {
    let mode: WritingMode = source.spans.first?.attributes.writingMode ?? .horizontal
    // Notes are prepared first, since preparing one overwrites the buffers of the stages.
    var notes = NoteMaker(self, mode: mode)
    let spans: [Typography.SpanRules] = try source.spans.map { span in
      let own: TextAttributes = span.attributes
      return Typography.SpanRules(
        isFlush: own.punctuation == .flush, hangsPunctuation: own.hangsPunctuation ?? false,
        scriptGap: own.scriptGap ?? 0, mark: try span.origin.blaming { try notes.mark(on: own) },
        unbrokenGroup: own.unbrokenGroup)
    }
    let rubies: [Typography.RubyGroup] = try Typographer.rubies(of: source, notes: &notes)
    return try context.prepare(source, traits: traits, fontScale: fontScale, in: mode) { analysis in
      if mode.isVertical { OrientationFinder(analysis, of: source).mark() }
      let bound: [Typography.RubyGroup] = Typographer.bind(rubies, in: analysis)
      let flags: PerUnit<UnitFlags> = analysis.flags
      analysis.keepBreaks { flags[$0].intersection([.startsCluster, .isBound]) == .startsCluster }
      if spans.contains(where: { $0.unbrokenGroup != nil }) {
        analysis.keepBreaks { [analysis] position in
          let group: Int? = spans[analysis.span(at: position).offset].unbrokenGroup
          return group == nil || group != spans[analysis.span(at: position - 1).offset].unbrokenGroup
        }
      }
      return Typography(
        original: original, dropCaps: dropCaps, spans: spans, rubies: bound, notes: notes.texts,
        hasUpright: flags.contains { $0.contains(.isUpright) })
    }
  }

  /// Returns the rubies of `source`, with their notes prepared. Their bases are still in bytes, until `bind` turns them
  /// into units.
  private static func rubies(of source: AttributedText, notes: inout NoteMaker) throws -> [Typography.RubyGroup] {
    var groups: [Typography.RubyGroup] = []
    var start: Int = 0
    var previous: Ruby?
    for span in source.spans {
      let ruby: Ruby? = span.attributes.ruby
      while let ruby, !ruby.text.isEmpty, start < span.end {
        let length: Int = ruby.baseByteCount ?? source.byteCount
        if ruby != previous || groups.last?.base.count == length {
          guard groups.count < Limits.rubies else {
            throw GalleyError(.limitExceeded, key: "ruby", "the text is over the limit of \(Limits.rubies) rubies")
          }
          groups.append(
            Typography.RubyGroup(
              base: start..<start, note: try span.origin.blaming { try notes.ruby(ruby, on: span.attributes) },
              overhangs: span.attributes.rubyOverhangs ?? true))
        }
        let first: Int = groups[groups.count - 1].base.lowerBound
        start = min(first + length, span.end)
        groups[groups.count - 1].base = first..<start
        previous = ruby
      }
      start = span.end
      previous = ruby
    }
    return groups
  }

  /// Converts each base from bytes to the units of whole clusters, and marks those so that no line breaks inside it.
  private static func bind(_ rubies: [Typography.RubyGroup], in text: Analysis) -> [Typography.RubyGroup] {
    let flags = BufferWriter(view: text.flags)
    func edge(atByte byte: Int) -> Int { text.clusterStart(atOrAfter: text.unit(atByte: byte)) }
    return rubies.compactMap { ruby in
      var bound: Typography.RubyGroup = ruby
      let whole: Range<Int> = text.trimmingEnd(edge(atByte: ruby.base.lowerBound)..<edge(atByte: ruby.base.upperBound))
      bound.base = whole.drop { flags[$0].contains(.hangs) }
      for position in bound.base.dropFirst() { flags[position].formUnion(.isBound) }
      for edge in [bound.base.lowerBound, bound.base.upperBound] where edge < text.count {
        BufferWriter(view: text.characters)[edge].flags.formUnion(.startsStretch)
      }
      return bound.base.isEmpty ? nil : bound
    }
  }
}

extension AttributedText {
  /// This text as a hyphen, a token or a note in a text of that mode. It has no notes or spacing of its own.
  func asAddition(in mode: WritingMode) -> AttributedText {
    var text: AttributedText = self
    text.updateAttributes {
      let orientation: TextOrientation? = $0.orientation
      let digits: Int? = $0.uprightDigits
      $0.extras.removeTypography()
      $0.blockPath = nil
      $0.relativeStyle?.direction = nil
      guard mode.isVertical else { return }
      $0.writingMode = mode
      $0.orientation = orientation == .combined ? nil : orientation
      $0.uprightDigits = digits
    }
    return text
  }
}
