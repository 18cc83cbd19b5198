extension TextLayout {
  /// What a reader can see of a text where only an area of its layout shows.
  package struct ShownText {
    fileprivate enum Part {
      case bytes(Range<Int>)
      /// A truncation token, or the white space that stands for a gap.
      case added(AttributedText)
    }

    fileprivate let whole: AttributedText
    fileprivate var parts: [Part] = []
    /// The bytes of the text that show, in order.
    fileprivate var ranges: [Range<Int>] = []

    /// All the text that shows, with its tokens, and with names for icons and pictures.
    package var label: String {
      var text = AttributedText()
      for part in parts {
        switch part {
        case .bytes(let bytes): text.append(whole.slice(bytes))
        case .added(let added): text.append(added)
        }
      }
      return text.accessibilityLabel
    }

    /// What shows of one range of the text.
    package func string(in range: Range<String.Index>) -> String {
      let bytes: Range<Int> = whole.bytes(of: range)
      let first: Int = ranges.indices.partitionPoint { ranges[$0].upperBound > bytes.lowerBound }
      return ranges[first...].prefix { $0.lowerBound < bytes.upperBound }
        .map { String(whole.string.unicodeScalars[whole.range(ofBytes: $0.clamped(to: bytes))]) }.joined(separator: " ")
    }

    /// Adds some bytes that show. `separator` stands for whatever is hidden before them.
    fileprivate mutating func add(_ bytes: Range<Int>, separator: String) {
      guard !bytes.isEmpty else { return }
      if case .bytes(let last)? = parts.last, last.upperBound == bytes.lowerBound {
        parts[parts.count - 1] = .bytes(last.lowerBound..<bytes.upperBound)
        ranges[ranges.count - 1] = last.lowerBound..<bytes.upperBound
        return
      }
      if !parts.isEmpty && !separator.isEmpty { parts.append(.added(AttributedText(separator))) }
      parts.append(.bytes(bytes))
      ranges.append(bytes)
    }
  }

  /// The text without what is truncated, and without the characters that lie wholly outside `area`.
  package func shownText(in area: Rect) -> ShownText {
    let area: Rect = measured.isVertical ? area.turnedBack : area
    var shown = ShownText(whole: text)
    for (line, broken) in zip(lines.lazy.map(\.flat), brokenLines)
    where line.top < area.maxY && line.top + line.height > area.y {
      let isWhole: Bool = line.x >= area.x && line.x + line.width <= area.maxX
      let boxes: [ClusterBox] =
        isWhole ? [] : runs[line.runs].filter { $0.insert == nil }.flatMap { ClusterBox.boxes(of: $0, in: self) }
      let outside: [ClusterBox] = boxes.filter { $0.maxX <= area.x || $0.minX >= area.maxX }
      let hidden: [Range<Int>] = outside.map(\.units).sorted { $0.lowerBound < $1.lowerBound }
      func add(_ units: Range<Int>, separator: String) {
        var (start, separator): (Int, String) = (units.lowerBound, separator)
        var gaps: [Range<Int>] = hidden.filter(units.overlaps)
        gaps.append(units.upperBound..<units.upperBound)
        for gap in gaps {
          if start < gap.lowerBound {
            shown.add(measured.analysis.bytes(start..<gap.lowerBound), separator: separator)
            separator = " "
          }
          start = max(start, gap.upperBound)
        }
      }
      add(broken.isTruncated ? broken.head : broken.start..<broken.end, separator: "\n")
      guard broken.isTruncated else { continue }
      if let token = broken.insert.map(insert) {
        shown.parts.append(.added(token.text.source.slice(token.text.analysis.bytes(token.range))))
      }
      add(broken.tail, separator: broken.insert == nil ? " " : "")
    }
    return shown
  }
}
