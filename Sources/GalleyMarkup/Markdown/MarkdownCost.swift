/// Spends the cost of cmark-gfm's work from the `WorkBudget` before parsing starts. The parser cannot be stopped, and
/// in release 0.29.0.gfm.6 its time grows with the square of some kinds of input. The factors are nanoseconds, as
/// measured on the worst input of each kind.
enum MarkdownCost {
  /// Shorter text is quick, whatever it holds.
  private static var leastCostlyBytes: Int { 1_000 }

  static func spend(on markdown: String) throws {
    var steps: Double = 200 * Double(markdown.utf8.count)
    if markdown.utf8.count >= leastCostlyBytes { steps += squareSteps(of: Array(markdown.utf8)) }
    try WorkBudget.spend(steps, remedy: "give it less Markdown, or shorter paragraphs")
  }

  private static func squareSteps(of bytes: [UInt8]) -> Double {
    let lines: [ArraySlice<UInt8>] = bytes.split(omittingEmptySubsequences: false) { $0 == 0x0A || $0 == 0x0D }
    // Each line is matched against every block that is open.
    let depth: Int = lines.lazy.map(openedBlockCount).max() ?? 0
    // Between the two bytes of a CRLF there is no blank line.
    let paragraphs: [ArraySlice<ArraySlice<UInt8>>] = lines.split { line in
      line.allSatisfy { $0 == 0x20 || $0 == 0x09 }
        && !(line.isEmpty && bytes[..<line.startIndex].last == 0x0D && bytes[line.startIndex...].first == 0x0A)
    }
    return paragraphs.reduce(20 * Double(depth) * Double(lines.count)) { $0 + steps(ofParagraph: $1) }
  }

  /// The most lists and footnotes that a line could open.
  private static func openedBlockCount(_ line: ArraySlice<UInt8>) -> Int {
    let marks: ArraySlice<UInt8> = line.prefix { $0 <= 0x20 || "-+*>.)0123456789".utf8.contains($0) }
    return zip(marks, marks.dropFirst()).count { $0 > 0x20 && $1 <= 0x20 }
      + zip(line, line.dropFirst()).count { $0 == UInt8(ascii: "]") && $1 == UInt8(ascii: ":") }
  }

  private static func steps(ofParagraph lines: ArraySlice<ArraySlice<UInt8>>) -> Double {
    var (steps, length, scans, marks): (Double, Double, Double, Double) = (0, 0, 0, 0)
    for line in lines {
      length += Double(line.count + 1)
      // Each line that could be a table's rule has the paragraph before it read as a header.
      if line.contains(UInt8(ascii: "-")) && line.allSatisfy({ $0 <= 0x20 || "|-:>".utf8.contains($0) }) { scans += 35 }
      // An unclosed comment or declaration is followed to the end.
      scans += 0.3 * Double(zip(line, line.dropFirst()).count { $0 == UInt8(ascii: "<") && "!?".utf8.contains($1) })
      marks += Double(line.count { "[~*_@".utf8.contains($0) })
      let pipes = Double(line.count { $0 == UInt8(ascii: "|") })
      steps += 2 * pipes * pipes
      // Each place where an address could start or end has the rest of its word read.
      for word in line.split(separator: 0x20) where word.count > 64 {
        steps += 4 * Double(word.count) * Double(word.count { ".):".utf8.contains($0) })
      }
    }
    return steps + scans * length + 0.5 * marks * marks
  }
}
