/// Moves the breaks of a hard line back by a few words, to where the sum of the squares of what its lines leave empty
/// is least. A last line of one word or very little costs extra.
struct LineEvener {
  private struct Choice {
    var line: BrokenLine
    var cost: Double
    var previous: IndexOf<Choice>?
  }

  /// How many opportunities back a break may move.
  private static var reach: Int { 4 }
  private static var hyphenCost: Double { 0.02 }
  private static var loneWordCost: Double { 0.25 }
  /// A last line is too short if it fills less of its slot than `shortLine` or, if it is one word, than `shortWord`.
  private static var shortLine: Double { 0.2 }
  private static var shortWord: Double { 0.5 }

  let measurer: LineMeasurer

  /// Moves the breaks of `lines`, which must be the greedy lines of one hard line.
  ///
  /// - Complexity: O(lines), since each break has only `reach` places.
  func evenOut(_ lines: BufferWriter<IndexOf<BrokenLine>, BrokenLine>) throws {
    guard let hardLine = lines.view.first?.hardLine, !lines.view.contains(where: \.splitsWord) else { return }
    let breaker = LineBreaker(hardLine, measurer: measurer)
    var choices: [Choice] = []
    var earlier: [IndexOf<Choice>?] = [nil]
    for greedy in lines.view {
      let begin: Int = choices.count
      for end in greedy.lastBreak.advanced(by: greedy.endsHardLine ? 0 : -LineEvener.reach)...greedy.lastBreak {
        var best: Choice?
        for previous in earlier {
          let before: Choice? = previous.map { choices[$0.offset] }
          let first: IndexOf<BreakOpportunity> =
            before?.line.lastBreak.next ?? measurer.text.analysis.hardLines[hardLine].firstBreak
          guard end >= first else { continue }
          let line: BrokenLine = try breaker.line(from: before?.line.end ?? greedy.start, to: end, in: greedy.slot)
          guard (line.start, line.end) == (greedy.start, greedy.end) || measurer.fits(line) else { continue }
          let cost: Double = (before?.cost ?? 0) + cost(of: line, firstBreak: first)
          if cost < best?.cost ?? .infinity { best = Choice(line: line, cost: cost, previous: previous) }
        }
        if let best { choices.append(best) }
      }
      earlier = (begin..<choices.count).map(IndexOf.init)
    }
    var choice: Choice? = choices.last
    for index in lines.view.indices.reversed() {
      guard let chosen = choice else { break }
      lines[index] = chosen.line
      choice = chosen.previous.map { choices[$0.offset] }
    }
  }

  private func cost(of line: BrokenLine, firstBreak: IndexOf<BreakOpportunity>) -> Double {
    let filled: Double = Double(measurer.advance(line.head).raw) / Double(max(line.slot.length.raw, 1))
    guard line.endsHardLine else {
      return (1 - filled) * (1 - filled) + (line.insert == nil ? 0 : LineEvener.hyphenCost)
    }
    let isOneWord: Bool = measurer.text.analysis.breaks[firstBreak..<line.lastBreak].allSatisfy(\.addsHyphen)
    let shortfall: Double = max(LineEvener.shortLine - filled, 0)
    return (isOneWord && filled < LineEvener.shortWord ? LineEvener.loneWordCost : 0) + 2 * shortfall * shortfall
  }
}
