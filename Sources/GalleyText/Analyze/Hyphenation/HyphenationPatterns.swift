/// Liang's patterns, such as `hy3ph`, in a tree of their letters. Where patterns match, the highest digit between two
/// letters wins, and an odd one allows a hyphen. A full stop stands for an end of the word.
struct HyphenationPatterns: Sendable {
  struct Point {
    /// The index of the letter that the hyphen goes before.
    var index: Int
    /// False where a hyphen changes the letters around it, as in old German "ck".
    var keepsSpelling: Bool
  }

  /// One letter in the tree. The letters on the path from the root to it are the start of at least one pattern. Index 0
  /// is the root, which is no node's child or sibling, and so also means that there is none.
  private struct Node {
    var letter: UInt16
    var firstChild: Int32 = 0
    var nextSibling: Int32 = 0
    /// Where the digits of the pattern with just these letters start in `digits`, or -1.
    var firstDigit: Int32 = -1
  }

  private static var edge: UInt16 { UInt16(UInt8(ascii: ".")) }
  private static var zero: UInt16 { UInt16(UInt8(ascii: "0")) }

  private var nodes: [Node] = [Node(letter: 0)]
  /// The digits of all the patterns. Each pattern has a digit before each of its letters, and one at its end.
  private var digits: [UInt8] = []
  /// The indices in `digits` of the places where a hyphen changes the spelling.
  private var respellings: Set<Int> = []

  /// Adds the pattern on one line of a file. A pattern that changes the spelling, such as `c1k/k=k,1,2`, has three
  /// fields after a slash: the new letters, the place of the first letter that they replace, and how many they replace.
  mutating func add(_ line: ArraySlice<UInt16>) {
    let first: Int = digits.count
    var node: Int = 0
    var end: Int = line.startIndex
    digits.append(0)
    while end < line.endIndex && line[end] > .space && line[end] != UInt16(UInt8(ascii: "/")) {
      let unit: UInt16 = line[end]
      if unit >= HyphenationPatterns.zero && unit <= HyphenationPatterns.zero + 9 {
        digits[digits.count - 1] = UInt8(unit - HyphenationPatterns.zero)
      } else {
        node = child(of: node, for: unit) ?? addChild(to: node, for: unit)
        digits.append(0)
      }
      end += 1
    }
    nodes[node].firstDigit = Int32(first)
    guard end < line.endIndex && line[end] > .space else { return }
    let numbers: [Int] = String(decoding: line[end...], as: UTF16.self).split(separator: ",").dropFirst().compactMap {
      Int($0.prefix(3).prefix(while: \.isNumber))
    }
    let start: Int = first + (line.first == HyphenationPatterns.edge ? 1 : 0)
    respellings.formUnion(
      numbers.count == 2 ? start + numbers[0] - 1..<start + numbers[0] + numbers[1] : first..<digits.count)
  }

  /// Returns where the patterns allow a hyphen in `word`.
  ///
  /// As in libhyphen, only the longest start of a pattern that ends at each letter counts. The files are made for that:
  /// each pattern has the digits of the shorter ones that it ends with.
  func points(in word: ArraySlice<UInt16>) -> [Point] {
    let letters: [UInt16] = [HyphenationPatterns.edge] + word + [HyphenationPatterns.edge]
    var winners = [(digit: UInt8, keepsSpelling: Bool)](repeating: (0, true), count: letters.count + 1)
    // The matches that are still alive, from the longest.
    var matches: [(start: Int, node: Int)] = []
    for (end, letter) in letters.enumerated() {
      matches = (matches + [(end, 0)]).compactMap { start, node in child(of: node, for: letter).map { (start, $0) } }
      guard let (start, node) = matches.first, nodes[node].firstDigit >= 0 else { continue }
      for (place, index) in zip(start...end + 1, Int(nodes[node].firstDigit)...)
      where digits[index] > winners[place].digit {
        winners[place] = (digits[index], !respellings.contains(index))
      }
    }
    return word.indices.dropFirst().compactMap { index in
      let winner: (digit: UInt8, keepsSpelling: Bool) = winners[index - word.startIndex + 1]
      return winner.digit.isMultiple(of: 2) ? nil : Point(index: index, keepsSpelling: winner.keepsSpelling)
    }
  }

  private func child(of parent: Int, for letter: UInt16) -> Int? {
    var index = Int(nodes[parent].firstChild)
    while index != 0 && nodes[index].letter != letter { index = Int(nodes[index].nextSibling) }
    return index == 0 ? nil : index
  }

  /// Adds a node, and returns its index. It comes before its siblings, since the next line of a sorted file most likely
  /// needs it again.
  private mutating func addChild(to parent: Int, for letter: UInt16) -> Int {
    nodes.append(Node(letter: letter, nextSibling: nodes[parent].firstChild))
    nodes[parent].firstChild = Int32(nodes.count - 1)
    return nodes.count - 1
  }
}
