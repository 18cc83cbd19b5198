import ICUShim

/// One language's hyphenation patterns, from a `hyph_*.dic` file as LibreOffice and libhyphen read it.
///
/// libhyphen itself takes seconds to load German.
final class HyphenationDictionary: Sendable {
  /// The fewest letters that a hyphen leaves before it and after it.
  private struct Margins {
    var before, after: Int
  }

  private static let loaded: Locked<[FileStamp: Locked<HyphenationDictionary?>]> = Locked([:])
  private static var wordLengths: ClosedRange<Int> { 5...90 }
  private static var leastMargin: Int { 2 }

  /// The patterns that divide a compound into its words, where the file has two levels.
  private let compounds: HyphenationPatterns?
  private let syllables: HyphenationPatterns
  private let margins: Margins
  /// The margins at the ends of the words that are inside a compound.
  private let innerMargins: Margins
  /// The sequences of letters beside which no hyphen goes.
  private let unhyphenated: [[UInt16]]

  /// Returns the dictionary at `path`. A process loads each file once, and only the threads that need that file wait.
  static func shared(at path: String) throws -> HyphenationDictionary {
    let stamp = try FileStamp(of: path)
    let entry: Locked<HyphenationDictionary?> = loaded.withLock { loaded in
      if let entry = loaded[stamp] { return entry }
      let entry: Locked<HyphenationDictionary?> = Locked(nil)
      loaded[stamp] = entry
      return entry
    }
    return try entry.withLock { entry in
      let dictionary: HyphenationDictionary = try entry ?? HyphenationDictionary(path: path)
      entry = dictionary
      return dictionary
    }
  }

  private init(path: String) throws {
    var levels: [HyphenationPatterns] = [HyphenationPatterns()]
    var settings: [String: String] = [:]
    for line in try HyphenationDictionary.text(at: path).split(separator: .lineFeed).dropFirst() {
      // Patterns are in lower case, so a capital starts a keyword.
      guard let first = line.first, (UInt16(UInt8(ascii: "A"))...UInt16(UInt8(ascii: "Z"))).contains(first) else {
        if line.first != UInt16(UInt8(ascii: "%")) { levels[levels.count - 1].add(line) }
        continue
      }
      let words: [Substring] = String(decoding: line, as: UTF16.self).split(whereSeparator: \.isWhitespace)
      if words[0] == "NEXTLEVEL" {
        levels.append(HyphenationPatterns())
      } else if levels.count == 1 {
        settings[String(words[0])] = words.dropFirst().joined(separator: " ")
      }
    }
    func number(_ keyword: String) -> Int { settings[keyword].flatMap { Int($0.prefix(while: \.isNumber)) } ?? 0 }
    compounds = levels.count > 1 ? levels[0] : nil
    syllables = levels[min(1, levels.count - 1)]
    margins = Margins(
      before: max(number("LEFTHYPHENMIN"), HyphenationDictionary.leastMargin),
      after: max(number("RIGHTHYPHENMIN"), HyphenationDictionary.leastMargin))
    innerMargins = Margins(before: number("COMPOUNDLEFTHYPHENMIN"), after: number("COMPOUNDRIGHTHYPHENMIN"))
    unhyphenated = settings["NOHYPHEN"]?.utf16.split(separator: UInt16(UInt8(ascii: ","))).map(Array.init) ?? []
  }

  /// Returns the text of a dictionary's file, whose first line names its encoding.
  private static func text(at path: String) throws -> [UInt16] {
    let bytes: [UInt8] = try Files.read(path, isPlainOnly: true)
    let name = String(decoding: bytes.prefix(40).prefix { $0 > .space }, as: UTF8.self)
    var units = [UInt16](repeating: 0, count: bytes.count + 1)
    let count: Int32 =
      name.isEmpty
      ? -1
      : galley_decode(
        name == "microsoft-cp1251" ? "cp1251" : name, bytes, Int32(bytes.count), &units, Int32(units.count))
    guard count >= 0 else {
      throw GalleyError(
        .corruptData, key: "hyphenate", "\(path) must start with the name of its encoding, such as UTF-8")
    }
    units.removeLast(units.count - Int(count))
    return units
  }

  /// The indices of `word` before which a hyphen may go.
  func points(in word: PerUnit<UInt16>) -> [Int] {
    guard HyphenationDictionary.wordLengths.contains(word.count) else { return [] }
    // Each unit must stay one unit in lower case.
    let lower: [UInt16] = word.map { Unicode.Scalar($0)?.properties.lowercaseMapping.utf16.first ?? 0xFFFD }
    return points(in: lower[...], startsWord: true, endsWord: true).filter { point in
      point >= margins.before && lower.count - point >= margins.after
        && !unhyphenated.contains {
          lower[point...].starts(with: $0) || lower[..<point].reversed().starts(with: $0.reversed())
        }
    }.map { word.startIndex + $0 }
  }

  /// Returns the hyphenation points in a word, or in a part of a compound. Each word of a compound is divided again,
  /// until only its syllables are left.
  private func points(in part: ArraySlice<UInt16>, startsWord: Bool, endsWord: Bool) -> [Int] {
    let joints: [HyphenationPatterns.Point] = compounds?.points(in: part) ?? []
    guard !joints.isEmpty else {
      let first: Int = startsWord ? part.startIndex : part.startIndex + innerMargins.before
      let last: Int = endsWord ? part.endIndex : part.endIndex - innerMargins.after
      return syllables.points(in: part).filter(\.keepsSpelling).map(\.index).filter { $0 >= first && $0 <= last }
    }
    var found: [Int] = joints.filter(\.keepsSpelling).map(\.index)
    var start: Int = part.startIndex
    for end in joints.map(\.index) + [part.endIndex] {
      found += points(
        in: part[start..<end], startsWord: startsWord && start == part.startIndex,
        endsWord: endsWord && end == part.endIndex)
      start = end
    }
    return found
  }
}
