extension TextLayout {
  /// A quote's bar, a rule, or the ground of a block of code.
  package struct BlockBox {
    package var frame: Rect
    package var cornerRadius: Double
    /// The text's own colour, made faint.
    package var color: RGBA
  }

  /// The boxes of the text's blocks, as they lie among the flat lines. Those of neighbouring lines are joined.
  package var blockBoxes: [BlockBox] {
    var boxes: [BlockBox] = []
    // The box of the line above, by its distance from the leading edge in whole points, which is negative for code.
    var open: [Int: Int] = [:]
    for line in lines.lazy.map(\.flat) {
      let paragraph: AnalyzedParagraph = measured.analysis.paragraphs[
        measured.analysis.hardLines[brokenLines[line.index].hardLine].paragraph]
      let attributes: TextAttributes = measured.source.attributes(ofSpan: paragraph.span)
      let above: [Int: Int] = exchange(&open, with: [:])
      guard let block = attributes.block else { continue }
      let frame: Rect = openPart(of: line)
      let em: Double =
        measured.measures.styles[measured.styles.spans[paragraph.span].style].size.points
        / (attributes.relativeStyle?.size ?? 1)
      let columns: [Double] = attributes.listIndent?.columns ?? []
      func add(
        outside inner: Int, width: Double?, top: Double, bottom: Double, radius: Double, alpha: Double, joins: Bool
      ) {
        let start: Double = min(columns.dropLast(inner).reduce(0, +) * em, frame.width)
        let width: Double = width ?? frame.width - start
        let key: Int =
          block.kind == .code && inner == 1 && width > em ? -1 - Int(start.rounded()) : Int(start.rounded())
        let top: Double = max(top, frame.y)
        let bottom: Double = min(bottom, frame.maxY)
        let x: Double = line.isRightToLeft ? frame.maxX - start - width : frame.x + start
        if joins, let index = above[key], abs(boxes[index].frame.x - x) < 1, abs(boxes[index].frame.width - width) < 1 {
          let old: Rect = boxes[index].frame
          boxes[index].frame.y = min(old.y, top)
          boxes[index].frame.height = max(old.maxY, bottom) - min(old.y, top)
          open[key] = index
          return
        }
        var color: RGBA = measured.color(of: paragraph.span)
        color.alpha = UInt8((Double(color.alpha) * alpha).rounded())
        open[key] = boxes.count
        boxes.append(
          BlockBox(frame: Rect(x: x, y: top, width: width, height: bottom - top), cornerRadius: radius, color: color))
      }
      let bottom: Double = line.top + line.height
      for inner in block.quotes {
        add(outside: inner, width: 0.18 * em, top: line.top, bottom: bottom, radius: 0, alpha: 0.25, joins: true)
      }
      if block.kind == .code {
        let isFirst: Bool = brokenLines[line.index].start == measured.analysis.hardLines[paragraph.firstHardLine].start
        add(
          outside: 1, width: nil, top: line.top - 0.4 * em, bottom: bottom + 0.4 * em, radius: 0.35 * em, alpha: 0.07,
          joins: !isFirst)
      } else if block.kind == .rule {
        let top: Double = line.top + line.height / 2
        add(outside: 0, width: nil, top: top, bottom: top + max(em / 17, 1), radius: 0, alpha: 0.25, joins: false)
        open = open.filter { $0.value != boxes.count - 1 }
      }
    }
    return boxes
  }

  /// The flat frame without what shapes take from a line's two ends.
  private func openPart(of line: Line) -> Rect {
    var part: Rect = measured.isVertical ? frame.turnedBack : frame
    let broken: BrokenLine = brokenLines[line.index]
    let whole: LineSlot = measured.paragraph(of: broken.hardLine).slot(
      in: Length(points: part.width), isFirst: broken.start == measured.start(ofParagraphWith: broken.hardLine))
    let before: Double = max(broken.slot.start - whole.start, .zero).points
    let after: Double = max(whole.end - broken.slot.end, .zero).points
    part.x += line.isRightToLeft ? after : before
    part.width -= before + after
    return part
  }
}
