extension TextLayout {
  /// The character under `point`, or nil where there is none or it is a token or an added hyphen.
  public func index(at point: Point) -> String.Index? {
    guard let (run, box) = hit(point), run.insert == nil else { return nil }
    return text.index(atByte: measured.analysis.bytes(box.units).lowerBound)
  }

  /// The character nearest to `point`, or nil if none is shown.
  public func nearestIndex(to point: Point) -> String.Index? {
    func distance(_ value: Double, _ low: Double, _ high: Double) -> Double { max(low - value, value - high, 0) }
    let point: Point = flat(point)
    func distances(to line: Line) -> (across: Double, along: Double) {
      (distance(point.y, line.top, line.top + line.height), distance(point.x, line.x, line.x + line.width))
    }
    guard let line = lines.lazy.map(\.flat).min(by: { distances(to: $0) < distances(to: $1) }) else { return nil }
    let box: ClusterBox? = runs[line.runs].filter { $0.insert == nil }.flatMap(clusterBoxes).min {
      distance(point.x, $0.minX, $0.maxX) < distance(point.x, $1.minX, $1.maxX)
    }
    return text.index(atByte: box.map { measured.analysis.bytes($0.units).lowerBound } ?? line.byteRange.lowerBound)
  }

  /// The link under `point`, in the text or in the token.
  public func link(at point: Point) -> String? {
    guard let (run, box) = hit(point) else { return nil }
    let source: MeasuredText = source(of: run)
    return source.source.attributes(ofSpan: source.span(at: box.units.lowerBound)).link
  }

  /// Each link of the text with its range, whether it is shown or not.
  public var links: [(url: String, range: Range<String.Index>)] {
    text.segments.reduce(into: []) { links, segment in
      guard let url = segment.attributes.link else { return }
      if let last = links.last, last.url == url, last.range.upperBound == segment.range.lowerBound {
        links[links.count - 1].range = last.range.lowerBound..<segment.range.upperBound
      } else {
        links.append((url, segment.range))
      }
    }
  }

  /// The rectangles that the visible part of `range` covers: one for each line, or more where directions mix.
  public func rects(for range: Range<String.Index>) -> [Rect] { rects(forEach: [range])[0] }

  /// The rectangles that the visible part of each range covers, in one pass over the lines. The ranges must be in order
  /// and must not overlap.
  package func rects(forEach ranges: [Range<String.Index>]) -> [[Rect]] {
    let bytes: [Range<Int>] = ranges.map(text.bytes(of:))
    var found = [[Rect]](repeating: [], count: ranges.count)
    guard let start = bytes.first?.lowerBound, let end = bytes.last?.upperBound else { return found }
    let first: Int = lines.indices.partitionPoint { lines[$0].byteRange.upperBound > start }
    for line in lines[first...].prefix(while: { $0.byteRange.lowerBound < end }).lazy.map(\.flat) {
      for box in runs[line.runs].filter({ $0.insert == nil }).flatMap(clusterBoxes) {
        let own: Range<Int> = measured.analysis.bytes(box.units)
        let index: Int = bytes.indices.partitionPoint { bytes[$0].upperBound > own.lowerBound }
        guard index < bytes.count, bytes[index].overlaps(own) else { continue }
        if let last = found[index].last, last.y == line.top, abs(last.maxX - box.minX) < 0.001 {
          found[index][found[index].count - 1].width = box.maxX - last.x
        } else {
          found[index].append(Rect(x: box.minX, y: line.top, width: box.maxX - box.minX, height: line.height))
        }
      }
    }
    return measured.isVertical ? found.map { $0.map(\.turned) } : found
  }

  /// The frame of each truncation token, from the top. Paragraphs with limits of their own can each have one.
  public var tokenFrames: [Rect] {
    lines.filter(\.isTruncated).map(\.flat).compactMap { line in
      let frames: [Rect] = runs[line.runs].filter { $0.insert != nil }.map {
        Rect(x: $0.x, y: line.top, width: $0.width, height: line.height)
      }
      return frames.first.map { first in onPage(frames.reduce(first) { $0.union($1) }) }
    }
  }

  /// The text that is shown, with its own newlines and with tokens, and without the breaks that wrapping adds.
  public var visibleText: String {
    zip(lines, brokenLines).map { line, broken in
      guard broken.isTruncated else {
        return String(decoding: measured.analysis.utf16[broken.start..<broken.end], as: UTF16.self)
      }
      return text(of: line) + (line.index.next < brokenLines.endIndex ? "\n" : "")
    }.joined()
  }

  /// What a screen reader would say: the whole text, with names for icons and pictures.
  public var accessibilityLabel: String { text.accessibilityLabel }

  private func clusterBoxes(of run: PlacedRun) -> [ClusterBox] { ClusterBox.boxes(of: run, in: self) }

  private func hit(_ point: Point) -> (PlacedRun, ClusterBox)? {
    let point: Point = flat(point)
    for line in lines.lazy.map(\.flat) where point.y >= line.top && point.y < line.top + line.height {
      for run in runs[line.runs] where point.x >= run.x && point.x < run.x + run.width {
        if let box = clusterBoxes(of: run).last(where: { point.x >= $0.minX }) { return (run, box) }
      }
    }
    return nil
  }
}
