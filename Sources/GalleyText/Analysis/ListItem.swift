/// A paragraph of a list, once its marker has been shaped.
struct ListItem {
  var paragraph: Int
  var indent: ListIndent
  var fontSize: Fixed
  /// The width of what stands before its first tab.
  var markerWidth: Fixed

  /// Indents the paragraphs of `items`. Where a marker does not fit its column, the whole list's text goes to the
  /// next default tab stop after the widest.
  static func indent(_ paragraphs: inout [ResolvedParagraph], for items: [ListItem]) {
    var shifts = [(marker: Fixed, text: Fixed)](repeating: (0, 0), count: items.count)

    /// Takes each list of `range` that is `depth` deep, and then the lists inside it.
    func widen(_ range: Range<Int>, at depth: Int) {
      func column(_ index: Int) -> Double? { items[index].indent.columns.dropFirst(depth).first }
      func edge(_ index: Int, after count: Int) -> Fixed {
        let ems: Double = items[index].indent.columns.prefix(count).reversed().reduce(0, +)
        return paragraphs[items[index].paragraph].indent + ems.fixed.scaled(to: items[index].fontSize)
          + shifts[index].text
      }
      func hasMarker(_ index: Int) -> Bool {
        items[index].indent.hasMarker && items[index].indent.columns.count == depth + 1
      }
      var start: Int = range.lowerBound
      while start < range.upperBound && depth < Limits.nesting {
        let end: Int =
          (start + 1..<range.upperBound).first {
            column($0) != column(start) || items[$0].paragraph != items[$0 - 1].paragraph + 1
          } ?? range.upperBound
        defer { start = end }
        guard column(start) != nil else { continue }
        let tooWide: [Int] = (start..<end).filter {
          hasMarker($0) && edge($0, after: depth) + items[$0].markerWidth >= edge($0, after: depth + 1)
        }
        if let widest = tooWide.map({ items[$0].markerWidth }).max() {
          for index in start..<end {
            let extra: Fixed = max(
              LineContent.defaultTabStop(after: edge(index, after: depth) + widest) - edge(index, after: depth + 1), 0)
            shifts[index].text += extra
            if !hasMarker(index) { shifts[index].marker += extra }
          }
        }
        widen(start..<end, at: depth + 1)
      }
    }
    widen(items.indices, at: 0)

    for (item, shift) in zip(items, shifts) {
      var paragraph: ResolvedParagraph = paragraphs[item.paragraph]
      paragraph.firstLineIndent = paragraph.indent + item.indent.marker.fixed.scaled(to: item.fontSize) + shift.marker
      paragraph.indent += item.indent.text.fixed.scaled(to: item.fontSize) + shift.text
      let next: Int = paragraph.tabs.indices.partitionPoint { paragraph.tabs[$0].position > paragraph.indent }
      paragraph.tabs.insert((paragraph.indent, .left), at: next)
      paragraphs[item.paragraph] = paragraph
    }
  }
}
