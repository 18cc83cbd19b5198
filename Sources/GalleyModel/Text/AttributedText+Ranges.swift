extension AttributedText {
  /// A longest range with one set of attributes.
  public struct Segment: Hashable, Sendable {
    /// The range in the text's `string`.
    public let range: Range<String.Index>
    /// The characters of the range.
    public let text: String
    /// The attributes of the range.
    public let attributes: TextAttributes
  }

  /// The text, cut wherever an attribute changes.
  public var segments: [Segment] {
    spans.indices.map { index in
      let range: Range<String.Index> = range(ofBytes: start(ofSpan: index)..<spans[index].end)
      return Segment(
        range: range, text: String(string.unicodeScalars[range]), attributes: spans[index].attributes)
    }
  }

  /// The first place where `part` occurs.
  public func range(of part: some StringProtocol) -> Range<String.Index>? {
    string.unicodeScalars.firstRange(of: part.unicodeScalars)
  }

  /// The attributes of the character at `index`, or none at the end of the text.
  ///
  /// - Complexity: O(log runs).
  public func attributes(at index: String.Index) -> TextAttributes {
    let span: Int = spanIndex(at: byteOffset(of: index))
    return span < spans.count ? spans[span].attributes : TextAttributes()
  }

  /// One attribute over a range. Reading gives nil unless the whole range has the same value.
  public subscript<Value: Equatable>(range: Range<String.Index>, key: WritableKeyPath<TextAttributes, Value?>)
    -> Value?
  {
    get {
      let values: [Value?] = self[range].spans.map { $0.attributes[keyPath: key] }
      return values.allSatisfy { $0 == values[0] } ? values.first ?? nil : nil
    }
    set { updateAttributes(in: range) { $0[keyPath: key] = newValue } }
  }

  /// The part of the text in `range`.
  public subscript(range: Range<String.Index>) -> AttributedText { slice(bytes(of: range)) }

  /// Changes the attributes of every character in `range`, or of the whole text.
  ///
  /// - Complexity: O(runs).
  public mutating func updateAttributes(in range: Range<String.Index>? = nil, _ update: (inout TextAttributes) -> Void)
  {
    updateAttributes(inBytes: [range.map(bytes(of:)) ?? 0..<byteCount]) { update(&$1) }
  }

  /// Changes the attributes of several UTF-8 ranges in one pass. The ranges must be in order and must not overlap.
  /// `update` is given the index of the range that it is in.
  package mutating func updateAttributes(inBytes ranges: [Range<Int>], _ update: (Int, inout TextAttributes) -> Void) {
    let old: SpanList = spans
    var start: Int = 0
    var index: Int = 0
    spans = SpanList()
    for span in old {
      while start < span.end {
        while index < ranges.count && (ranges[index].upperBound <= start || ranges[index].isEmpty) { index += 1 }
        var attributes: TextAttributes = span.attributes
        if index < ranges.count && ranges[index].lowerBound <= start {
          update(index, &attributes)
          start = min(ranges[index].upperBound, span.end)
        } else {
          start = index < ranges.count ? min(ranges[index].lowerBound, span.end) : span.end
        }
        spans.append(endingAt: start, attributes, origin: span.origin)
      }
    }
  }

  /// Puts `content` in the place of `range`.
  @_disfavoredOverload
  public mutating func replaceSubrange(_ range: Range<String.Index>, with content: some TextContent) {
    let bytes: Range<Int> = bytes(of: range)
    var result: AttributedText = slice(0..<bytes.lowerBound) + content + slice(bytes.upperBound..<byteCount)
    // Each slice has all the annotations, which would otherwise double with every replacement.
    if result.hasNotes { result.annotations = annotations + content.attributedText.annotations }
    // An isolate around the range stays one isolate, rather than one on each side.
    let growth: Int = result.byteCount - byteCount
    // What goes between two isolates is part of neither.
    let isAtSeam: Bool =
      bytes.isEmpty && isolates.contains { $0.upperBound == bytes.lowerBound }
      && isolates.contains { $0.lowerBound == bytes.lowerBound }
    for isolate in isolates where isolate.lowerBound <= bytes.lowerBound && bytes.upperBound <= isolate.upperBound {
      if isAtSeam && (isolate.lowerBound == bytes.lowerBound || isolate.upperBound == bytes.upperBound) { continue }
      let whole: Range<Int> = isolate.lowerBound..<isolate.upperBound + growth
      for part in [whole.lowerBound..<bytes.lowerBound, bytes.upperBound + growth..<whole.upperBound] {
        if let index = result.isolates.firstIndex(of: part) { result.isolates.remove(at: index) }
      }
      if !whole.isEmpty { result.isolates.append(whole) }
    }
    result.startsParagraph = startsParagraph
    result.endsParagraph = endsParagraph
    self = result
  }

  package func slice(_ bytes: Range<Int>) -> AttributedText {
    var part = AttributedText()
    guard !bytes.isEmpty else { return part }
    part.string = String(string.unicodeScalars[range(ofBytes: bytes)])
    for span in spans[spanIndex(at: bytes.lowerBound)...spanIndex(at: bytes.upperBound - 1)] {
      part.spans.append(
        endingAt: min(span.end, bytes.upperBound) - bytes.lowerBound, span.attributes, origin: span.origin)
    }
    part.copyNotes(of: self, in: bytes)
    return part
  }

  package func start(ofSpan index: Int) -> Int { index == 0 ? 0 : spans[index - 1].end }

  package func spanIndex(at byte: Int) -> Int { spans.indices.partitionPoint { spans[$0].end > byte } }

  package func index(atByte offset: Int) -> String.Index { string.utf8.index(string.startIndex, offsetBy: offset) }

  package func range(ofBytes bytes: Range<Int>) -> Range<String.Index> {
    index(atByte: bytes.lowerBound)..<index(atByte: bytes.upperBound)
  }

  package func bytes(of range: Range<String.Index>) -> Range<Int> {
    byteOffset(of: range.lowerBound)..<byteOffset(of: range.upperBound)
  }

  /// Returns the UTF-8 offset of `index`. An index past the end counts as the end, and one inside a scalar as that
  /// scalar's start.
  private func byteOffset(of index: String.Index) -> Int {
    guard index < string.endIndex else { return byteCount }
    var offset: Int = string.utf8.distance(from: string.startIndex, to: index)
    while UTF8.isContinuation(string.utf8[self.index(atByte: offset)]) { offset -= 1 }
    return offset
  }
}
