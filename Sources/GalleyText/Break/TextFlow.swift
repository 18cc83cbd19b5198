/// A text broken into lines and stacked in one box. It has no glyph positions, so measuring stops here.
///
/// It reads what its context lends, and so lasts only for the call that is given it.
struct TextFlow: ~Copyable {
  let measurer: LineMeasurer
  let box: FlowFiller.Box
  let lines: ValuesOf<BrokenLine>
  /// Whether text is hidden that shrinking should bring back.
  let lacksRoom: Bool
  /// The flow's least height, which its drop caps and its blocks need.
  var floor: Length = .zero
  var tables: TableFiller?

  /// The height of the lines, in points.
  var height: Double { max(lines.last?.bottom ?? .zero, floor).points }

  /// The baselines of the first and last lines, in points from the top.
  var baselines: (first: Double, last: Double)? {
    lines.isEmpty ? nil : (lines[.first].baseline.points, lines[lines.lastIndex].baseline.points)
  }

  /// The width of the widest line with its indents, in points.
  var naturalWidth: Double {
    guard !box.hasNaturalWidth || tables == nil else { return box.width.points }
    return lines.reduce(tables?.places.naturalWidth ?? .zero) { widest, line in
      let paragraph: ParagraphIndex = measurer.text.analysis.hardLines[line.hardLine].paragraph
      guard tables?.tree.cell(of: paragraph) == nil else { return widest }
      let indents: Length = line.slot.start + measurer.text.measures.paragraphs[paragraph].style.trailingIndent
      return max(widest, indents + measurer.width(of: line))
    }.points
  }

  var fit: Fit {
    let isInside: Bool =
      !lacksRoom && lines.last?.bottom ?? -.unbounded <= box.bottom
      && lines.allSatisfy { measurer.width(of: $0) <= $0.slot.length }
    return !isInside ? .hidesText : lines.contains(where: \.splitsWord) ? .splitsWords : .whole
  }

  /// Positions the glyphs, with the box's top left corner at `origin`. If the box is unbounded, the lines are aligned
  /// in `width`.
  func layout(origin: Point, width: Double) -> TextLayout {
    measurer.context.place(self, origin: origin, width: width)
  }

  func checkInvariants() {
    #if DEBUG
      var position: Int = 0
      for line in lines {
        assert(line.start == position && line.start <= line.visibleEnd && line.visibleEnd <= line.end)
        assert(line.tail.isEmpty || (line.isTruncated && line.tailStart >= line.visibleEnd && line.tailEnd <= line.end))
        assert(measurer.text.startsCluster(at: line.end) && line.height >= .zero)
        position = line.end
      }
      assert(position == measurer.text.analysis.count && lines.count { !$0.isBeside } <= box.maxLines)
    #endif
  }
}

/// How well a text fits its box, from the worst to the best. Among several paragraphs, text that one of them hides by
/// its own limit of lines does not count as hidden.
enum Fit: Comparable {
  case hidesText, splitsWords, whole
}
