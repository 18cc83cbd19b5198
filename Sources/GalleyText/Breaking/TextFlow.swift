/// Prepared text broken into lines and stacked at one width. It has no glyph positions, so measuring stops here.
package struct TextFlow: Sendable {
  /// Stands for no limit, and leaves room to add to it.
  static let unbounded: Fixed = .max / 4
  /// Heights that were rounded for printing or to fixed lengths must still hold their lines.
  private static let heightTolerance: Fixed = 65

  let text: ShapedText
  let typesetter: Typesetter
  let width: Fixed
  var lines: [LineSpan] = []
  var inserts: [Insert] = []
  /// The index in `inserts` of each that has been prepared.
  var knownInserts: [InsertKey: Int32] = [:]
  var isTruncated: Bool = false
  /// Whether text is hidden that shrinking should bring back.
  var lacksRoom: Bool = false
  /// What the tokens so far have beyond the usual length.
  var repeatedByteCount: Int = 0
  /// Whether a line that could not be dropped is taller than the height allows.
  var overflows: Bool = false

  init(_ text: ShapedText, typesetter: Typesetter, width: Fixed) {
    self.text = text
    self.typesetter = typesetter
    self.width = width
  }

  /// The height of the lines, in points.
  package var height: Double { max(lines.last.map { $0.top + $0.height } ?? 0, 0).points }

  /// The baselines of the first and last lines, in points from the top.
  package var baselines: (first: Double, last: Double)? {
    lines.first.map { ($0.baseline.points, lines[lines.count - 1].baseline.points) }
  }

  /// The width of the widest line with its indents, in points.
  package var naturalWidth: Double {
    lines.reduce(0) { widest, line in
      max(
        widest, line.indent + width(of: line) + text.paragraphs[text.hardLines[line.hardLine].paragraph].trailingIndent)
    }.points
  }

  /// Whether the text is shown inside the width and the height, but for what paragraphs cut by their own limits.
  var showsEverything: Bool { !lacksRoom && !overflows && !lines.contains(where: isTooWide) }

  mutating func fill(height limit: Fixed, fitting: TextFitting) throws {
    let maxLines: Int = fitting.maxLines == 0 ? .max - 1 : min(fitting.maxLines, .max - 1)
    let bottom: Fixed = limit + TextFlow.heightTolerance
    // Shrinking the other paragraphs would be a high price for showing more of one that has a limit of its own.
    let keepsOwnLimits: Bool = fitting.minimumScale < 1 && text.hasSeveralParagraphs
    lines.reserveCapacity(8)
    for index in text.paragraphs.indices {
      let first: Int = lines.count
      let paragraph: ResolvedParagraph = text.paragraphs[index]
      let own: Int = paragraph.maxLines == 0 ? .max : paragraph.maxLines
      let isClamped: Bool = paragraph.maxLines > 0 && keepsOwnLimits
      let allowed: Int = min(own, maxLines - first)
      for hardLine in paragraph.hardLines where lines.count - first <= allowed {
        try wrap(hardLine, in: paragraph, stoppingAt: first + allowed + 1)
      }
      if lines.count - first > own {
        lines.removeLast(lines.count - first - own)
        try truncate(
          lines.count - 1, through: text.hardLines[paragraph.hardLines.upperBound - 1].end, fitting: fitting,
          isByDesign: isClamped)
      }
      if paragraph.wrap == .never && (paragraph.maxLines > 0 || fitting.maxLines > 0 || limit < TextFlow.unbounded) {
        for line in first..<lines.count where !lines[line].isTruncated && isTooWide(lines[line]) {
          try truncate(line, through: lines[line].end, fitting: fitting, isByDesign: isClamped)
        }
      }
      stack(from: first, in: paragraph)

      var kept: Int = min(lines.count, maxLines)
      if limit < TextFlow.unbounded {
        kept = max((first..<max(kept, first)).first { lines[$0].top + lines[$0].height > bottom } ?? kept, 1)
      }
      guard kept < lines.count else { continue }
      // The text that truncation brings onto the last line, or its token, may make that line too tall in turn.
      repeat {
        lines.removeLast(lines.count - kept)
        try truncate(kept - 1, through: text.count, fitting: fitting)
        stack(from: kept - 1, in: text.paragraphs[text.hardLines[lines[kept - 1].hardLine].paragraph])
        kept -= 1
      } while kept > 0 && lines[kept].top + lines[kept].height > bottom
      break
    }
    overflows = lines.last.map { $0.top + $0.height > bottom } ?? false
  }

  func room(in paragraph: borrowing ResolvedParagraph, indent: Fixed) -> Fixed {
    width - indent - paragraph.trailingIndent
  }

  /// The width of a line before justification.
  func width(of line: LineSpan) -> Fixed {
    guard line.insert >= 0 || !line.tail.isEmpty else {
      return text.width(of: line.head, in: text.hardLines[line.hardLine], indent: line.indent)
    }
    var content = LineContent()
    content.gather(line, of: self)
    return content.width
  }

  private func isTooWide(_ line: LineSpan) -> Bool {
    width(of: line) > room(in: text.paragraphs[text.hardLines[line.hardLine].paragraph], indent: line.indent)
  }

  /// Gives the lines from `first` on, which are all in `paragraph`, their heights and places.
  private mutating func stack(from first: Int, in paragraph: borrowing ResolvedParagraph) {
    guard first < lines.count else { return }
    let stretches: [Stretch] = text.stretches
    var cursor: Int = text.hardLines[lines[first].hardLine].firstStretch
    var y: Fixed = 0
    if first > 0 {
      let above: LineSpan = lines[first - 1]
      let previous: Int = text.hardLines[above.hardLine].paragraph
      y = above.top + above.height + text.paragraphs[previous].lineSpacing
      if previous != text.hardLines[lines[first].hardLine].paragraph {
        y += text.paragraphs[previous].spacingAfter + paragraph.spacingBefore
      }
    }
    for index in first..<lines.count {
      var line: LineSpan = lines[index]
      var extent = LineExtent()
      while stretches[cursor].end <= line.start && cursor < stretches.count - 1 { cursor += 1 }
      if !line.head.isEmpty || line.tail.isEmpty { extent.include(stretches, from: cursor, upTo: line.visibleEnd) }
      if !line.tail.isEmpty {
        extent.include(stretches, from: text.stretchIndex(at: line.tailStart), upTo: line.tailEnd)
      }
      if line.insert >= 0 {
        let insert: Insert = inserts[Int(line.insert)]
        extent.include(insert.text.stretches, from: 0, upTo: insert.range.upperBound)
      }
      let natural: Fixed = extent.ascent + extent.descent
      line.top = y
      line.height = paragraph.lineHeight ?? max(natural, extent.leastHeight)
      line.baseline = y + extent.ascent + (line.height - natural) / 2
      lines[index] = line
      y += line.height + paragraph.lineSpacing
    }
  }
}

/// What the stretches on a line need of it.
struct LineExtent {
  var ascent: Fixed = 0
  var descent: Fixed = 0
  var leastHeight: Fixed = 0

  /// Takes in at least the first stretch, so that an empty line is as tall as its newline.
  @inline(__always)
  mutating func include(_ stretches: [Stretch], from first: Int, upTo end: Int) {
    var index: Int = first
    repeat {
      ascent = max(ascent, stretches[index].ascent)
      descent = max(descent, stretches[index].descent)
      leastHeight = max(leastHeight, stretches[index].leastLineHeight)
      index &+= 1
    } while index < stretches.count && stretches[index].start < end
  }
}
