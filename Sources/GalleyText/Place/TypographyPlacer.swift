/// Finishes the placing of a text that has typography.
struct TypographyPlacer {
  let text: MeasuredText
  let brokenLines: ValuesOf<BrokenLine>

  /// Stacks lines that follow from left to right, fits boxes to drop caps, and places and returns the notes.
  ///
  /// Vertical lines and their frame come out turned. Their runs and glyphs stay as they lie along a flat line.
  @inline(never)
  func finish(
    _ lines: inout [TextLayout.Line], in frame: inout Rect, runs: inout RunPlacer, content: inout LineContent,
    inserts: borrowing InsertStore
  ) -> PlacedNotes? {
    guard let typography = text.typography else { return nil }
    let followsUpwards: Bool = text.styles.writingMode.followsUpwards
    if followsUpwards {
      for index in lines.indices {
        let distance: Double = frame.y + frame.maxY - 2 * lines[index].top - lines[index].height
        lines[index].top += distance
        lines[index].baseline += distance
        for run in lines[index].runs { runs.lower(run, by: distance) }
      }
    }
    for index in lines.indices where !typography.dropCaps.isEmpty {
      guard let cap = text.dropCap(of: brokenLines[lines[index].index]) else { continue }
      // The line's box reaches as far as its drop cap does, so that all of the letter can be hit.
      let edge: Double = lines[index].baseline + (followsUpwards ? -cap.depth : cap.depth).points
      let bottom: Double = max(lines[index].top + lines[index].height, edge)
      lines[index].top = min(lines[index].top, edge)
      lines[index].height = bottom - lines[index].top
    }
    var placer = NotePlacer(text: text, typography: typography, firstInsert: inserts.inserts.count)
    for line in lines where !typography.notes.isEmpty {
      placer.place(beside: line, broken: brokenLines[line.index], runs: &runs, content: &content, inserts: inserts)
    }
    guard text.isVertical else { return PlacedNotes(rubies: placer.rubies, marks: placer.marks) }
    let sources: [Insert] = inserts.inserts + typography.notes
    for index in runs.placed.view.indices {
      let run: PlacedRun = runs.placed[index]
      runs.lower(index, by: (run.insert.map { sources[$0.offset].text } ?? text).drop(of: run.stretch).points)
    }
    lines = lines.map(\.turned)
    frame = frame.turned
    return PlacedNotes(rubies: placer.rubies.map(\.turned), marks: placer.marks.map(\.turned))
  }
}
