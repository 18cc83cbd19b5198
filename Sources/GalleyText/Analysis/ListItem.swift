/// A paragraph of a list, once its marker has been shaped.
struct ListItem {
  /// The room between a marker that is wider than expected and its text, in ems.
  private static let gap: Double = 0.4

  var paragraph: Int
  var indent: ListIndent
  var fontSize: Fixed
  /// The width of what stands before its first tab.
  var markerWidth: Fixed

  /// Indents the paragraphs of `items`. A list with a marker that does not fit its column is widened as a whole.
  static func indent(_ paragraphs: inout [ResolvedParagraph], for items: [ListItem]) {
    var widenings = [(marker: Double, text: Double)](repeating: (0, 0), count: items.count)
    widen(items.indices, at: 0, of: items, by: &widenings)
    for (item, extra) in zip(items, widenings) {
      var paragraph: ResolvedParagraph = paragraphs[item.paragraph]
      paragraph.firstLineIndent = paragraph.indent + (item.indent.marker + extra.marker).fixed.scaled(to: item.fontSize)
      paragraph.indent += (item.indent.text + extra.text).fixed.scaled(to: item.fontSize)
      let next: Int = paragraph.tabs.indices.partitionPoint { paragraph.tabs[$0].position > paragraph.indent }
      paragraph.tabs.insert((paragraph.indent, .left), at: next)
      paragraphs[item.paragraph] = paragraph
    }
  }

  /// Takes each list of `range` that is `depth` deep, and then the lists inside it.
  private static func widen(
    _ range: Range<Int>, at depth: Int, of items: [ListItem], by widenings: inout [(marker: Double, text: Double)]
  ) {
    func column(_ index: Int) -> Double? { items[index].indent.columns.dropFirst(depth).first }
    var start: Int = range.lowerBound
    while start < range.upperBound && depth < Limits.nesting {
      let end: Int =
        (start + 1..<range.upperBound).first {
          column($0) != column(start) || items[$0].paragraph != items[$0 - 1].paragraph + 1
        } ?? range.upperBound
      defer { start = end }
      guard let width = column(start) else { continue }
      let marked: Set<Int> = Set(
        (start..<end).filter { items[$0].indent.hasMarker && items[$0].indent.columns.count == depth + 1 })
      let widest: Double = marked.map { Double(items[$0].markerWidth) / Double(items[$0].fontSize) }.max() ?? 0
      for index in start..<end where widest >= width {
        widenings[index].text += widest + gap - width
        if !marked.contains(index) { widenings[index].marker += widest + gap - width }
      }
      widen(start..<end, at: depth + 1, of: items, by: &widenings)
    }
  }
}
