extension TextFlow {
  /// Wraps the hard line that starts at line `first` again, in the least width that needs no more lines.
  mutating func balance(from first: Int, in paragraph: borrowing ResolvedParagraph) throws {
    let (count, hardLine): (Int, Int) = (lines.count, lines[first].hardLine)
    let splits: Int = lines[first...].count(where: \.splitsWord)
    let step: Fixed = max(width / 4_096, 1)
    func wraps(narrowedBy steps: Int) throws -> Bool {
      lines.removeLast(lines.count - first)
      try wrapGreedily(hardLine, in: paragraph, narrowedBy: steps * step, stoppingAt: count + 1)
      return lines.count <= count && lines[first...].count(where: \.splitsWord) <= splits
    }
    // A long paragraph gains a line almost at once, so the search starts from the full width.
    let steps: Range<Int> = 1..<4_096
    let tooNarrow: Int =
      count - first > 256
      ? try steps.partitionPoint(near: 1) { try !wraps(narrowedBy: $0) }
      : try steps.partitionPoint { try !wraps(narrowedBy: $0) }
    _ = try wraps(narrowedBy: tooNarrow - 1)
  }

  /// Moves the breaks of the hard line that starts at line `first` back by a few words, to where the sum of the
  /// squares of what the lines leave empty is least. A last line of one word or very little costs extra.
  ///
  /// - Complexity: O(lines), since each break has only `reach` places.
  mutating func evenOut(from first: Int, in paragraph: borrowing ResolvedParagraph) throws {
    struct Choice {
      var line: LineSpan
      var cost: Double
      var previous: Int
    }
    let reach: Int = 4
    guard !lines[first...].contains(where: \.splitsWord) else { return }
    var choices: [Choice] = []
    var earlier: Range<Int> = -1..<0
    for index in first..<lines.count {
      let greedy: LineSpan = lines[index]
      let room: Fixed = room(in: paragraph, indent: greedy.indent)
      let begin: Int = choices.count
      for end in (greedy.endsHardLine ? greedy.lastBreak : greedy.lastBreak - reach)...greedy.lastBreak {
        var best: Choice?
        for previous in earlier {
          let before: Choice? = previous < 0 ? nil : choices[previous]
          let after: Int = before?.line.lastBreak ?? text.hardLines[greedy.hardLine].firstBreak - 1
          guard end > after else { continue }
          let line: LineSpan = try line(
            from: before?.line.end ?? greedy.start, to: end, in: greedy.hardLine, indent: greedy.indent)
          guard (line.start, line.end) == (greedy.start, greedy.end) || fits(line, room: room) else { continue }
          let cost: Double = (before?.cost ?? 0) + cost(of: line, firstBreak: after + 1, room: room)
          if cost < best?.cost ?? .infinity { best = Choice(line: line, cost: cost, previous: previous) }
        }
        if let best { choices.append(best) }
      }
      earlier = begin..<choices.count
    }
    var choice: Int = choices.count - 1
    for index in (first..<lines.count).reversed() {
      (lines[index], choice) = (choices[choice].line, choices[choice].previous)
    }
  }

  private func cost(of line: LineSpan, firstBreak: Int, room: Fixed) -> Double {
    let filled: Double = Double(text.units[line.visibleEnd].x - text.units[line.start].x) / Double(max(room, 1))
    guard line.endsHardLine else { return (1 - filled) * (1 - filled) + (line.insert >= 0 ? 0.02 : 0) }
    let isOneWord: Bool = text.breaks[firstBreak..<line.lastBreak].allSatisfy(\.addsHyphen)
    let shortfall: Double = max(0.2 - filled, 0)
    return (isOneWord && filled < 0.5 ? 0.25 : 0) + 2 * shortfall * shortfall
  }
}
