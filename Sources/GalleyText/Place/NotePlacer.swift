/// The ruby and the emphasis marks of a layout, each as a line whose bytes are those of its base.
final class PlacedNotes: Sendable {
  let rubies, marks: [TextLayout.Line]

  init(rubies: [TextLayout.Line], marks: [TextLayout.Line]) {
    self.rubies = rubies
    self.marks = marks
  }
}

/// Sets ruby and emphasis marks beside flat lines. Their runs come after those of all the lines.
struct NotePlacer {
  private let text: MeasuredText
  private let typography: Typography
  /// The index of the first note's text among a layout's inserts, where the notes follow the hyphens and tokens.
  private let firstInsert: Int
  private(set) var rubies: [TextLayout.Line] = []
  private(set) var marks: [TextLayout.Line] = []

  init(text: MeasuredText, typography: Typography, firstInsert: Int) {
    self.text = text
    self.typography = typography
    self.firstInsert = firstInsert
  }

  mutating func place(
    beside line: TextLayout.Line, broken: BrokenLine, runs: inout RunPlacer, content: inout LineContent,
    inserts: borrowing InsertStore
  ) {
    let boxes: [ClusterBox] = runs.placed.view[line.runs].filter { $0.insert == nil && !$0.glyphs.isEmpty }.flatMap {
      ClusterBox.boxes(of: $0, glyphs: runs.glyphs.view, in: text)
    }
    var rooms: [LineSpacer.RubyRoom] = []
    if !typography.rubies.isEmpty {
      content.gather(broken, of: text, inserts: inserts)
      rooms = content.rubies
    }
    func add(_ note: Note, on base: Range<Int>, body: LineExtent, x: Double, length: Length) -> TextLayout.Line {
      let own: Insert = typography.notes[note.index]
      let baseline: Double = line.baseline - note.rise(beside: body).points
      let first: IndexOf<PlacedRun> = runs.placed.endIndex
      _ = content.measure(own.range, of: .first, in: own.text, from: .zero, isPart: false)
      let clusters = LineClusters(content, of: own.text)
      clusters.spread(clusters.all.indices, by: length - own.width)
      content.reorder()
      let pen = LinePen(at: LinePoint(along: .zero, across: .zero), axes: LineAxes(origin: Point(x: x, y: baseline)))
      runs.add(content, added: BufferView(), of: own.text, inserts: inserts, from: pen)
      runs.assign(from: first, to: IndexOf(offset: firstInsert + note.index))
      return TextLayout.Line(
        byteRange: text.analysis.bytes(base), x: x, width: length.points, top: baseline - note.body.ascent.points,
        height: note.thickness.points, baseline: baseline, isRightToLeft: false, isTruncated: false, splitsWord: false,
        runs: first..<runs.placed.endIndex, index: line.index)
    }

    let lefts = [Int?: Double](boxes.map { (typography.ruby(at: $0.units.lowerBound), $0.minX) }, uniquingKeysWith: min)
    for room in rooms {
      let ruby: Typography.RubyGroup = typography.rubies[room.ruby]
      let x: Double = (lefts[room.ruby] ?? line.x) + room.start.points
      rubies.append(add(ruby.note, on: ruby.base, body: text.body(of: ruby.base), x: x, length: room.length))
    }
    // The marks of one span are level.
    var level: (span: SpanIndex, body: LineExtent)?
    for box in boxes {
      let own: SpanIndex = text.span(at: box.units.lowerBound)
      guard let mark = typography.spans[own.offset].mark, takesMark(box.units) else { continue }
      let shown: Range<Int> = broken.tail.contains(box.units.lowerBound) ? broken.tail : broken.head
      let letters: LineExtent =
        if let level, level.span == own { level.body } else { text.body(of: shown.clamped(to: text.units(of: own))) }
      level = (own, letters)
      let ruby: Typography.RubyGroup? = typography.ruby(at: box.units.lowerBound).map { typography.rubies[$0] }
      let body: LineExtent = ruby.map { $0.note.added(to: text.body(of: $0.base)) } ?? letters
      // Tracking, gaps and justification all stand to a letter's right, and a spread base has room on both sides.
      let width: Double = ruby == nil ? min(ownWidth(of: box.units).points, box.maxX - box.minX) : box.maxX - box.minX
      marks.append(
        add(mark, on: box.units, body: body, x: box.minX + (width - mark.width.points) / 2, length: mark.width))
    }
  }

  /// Whether a cluster gets an emphasis mark. As in CSS, spaces and punctuation get none.
  private func takesMark(_ cluster: Range<Int>) -> Bool {
    guard let scalar = Unicode.Scalar(text.analysis.utf16[cluster.lowerBound]) else { return true }
    return !scalar.properties.isWhitespace && !scalar.properties.isDefaultIgnorableCodePoint
      && (!scalar.isPunctuation || "#%&@§¶".unicodeScalars.contains(scalar))
  }

  private func ownWidth(of cluster: Range<Int>) -> Length {
    text.measures.units[cluster.upperBound].x - text.measures.units[cluster.lowerBound].x
      - text.style(of: text.stretch(at: cluster.lowerBound)).lengths.tracking
  }
}
