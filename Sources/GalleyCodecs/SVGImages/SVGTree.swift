/// The elements of an SVG file with where they stand in it, so that a few can be changed and the rest kept as it is.
///
/// It reads only as much of XML as that takes. librsvg reports a file that is not well formed.
struct SVGTree {
  struct Element {
    /// The element's name, without the prefix of SVG's own namespace.
    let name: String
    let parent: Int?
    /// The attributes, each with its whole range and that of its value between the quotes. `xlink:href` is called
    /// `href`.
    fileprivate(set) var attributes: [(name: String, whole: Range<Int>, value: Range<Int>)] = []
    /// What is between its tags.
    fileprivate(set) var content: Range<Int>
    fileprivate(set) var whole: Range<Int>
  }

  private(set) var elements: [Element] = []
  /// The prefix of SVG's namespace, with its colon, or empty if it has none.
  private(set) var prefix: String = ""
  private let file: [UInt8]
  private var edits: [(range: Range<Int>, text: String)] = []

  init(_ file: [UInt8]) {
    self.file = file
    var open: [Int] = []
    var position: Int = 0
    while let start = file[position...].firstIndex(of: UInt8(ascii: "<")), start + 1 < file.count {
      if let (opening, closing) = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("<!", "")]
        .first(where: { file[start...].starts(with: $0.0.utf8) })
      {
        position = end(of: closing, from: start + opening.utf8.count)
      } else if file[start + 1] == UInt8(ascii: "/") {
        position = end(of: ">", from: start)
        guard let index = open.popLast() else { continue }
        elements[index].content = elements[index].content.lowerBound..<start
        elements[index].whole = elements[index].whole.lowerBound..<position
      } else {
        position = readTag(at: start, parent: open.last)
        if file[position - 2] != UInt8(ascii: "/") { open.append(elements.count - 1) }
      }
    }
  }

  /// The file with its edits. An edit that lies inside another is dropped.
  var edited: [UInt8] {
    guard !edits.isEmpty else { return file }
    var (bytes, position): ([UInt8], Int) = ([], 0)
    for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) where edit.range.lowerBound >= position
    {
      bytes += file[position..<edit.range.lowerBound] + edit.text.utf8
      position = edit.range.upperBound
    }
    return bytes + file[position...]
  }

  func mentions(_ word: String) -> Bool {
    let bytes: [UInt8] = Array(word.utf8)
    return file.indices.contains { file[$0] == bytes.first && file[$0...].starts(with: bytes) }
  }

  subscript(element: Element, attribute: String) -> String? {
    element.attributes.first { $0.name == attribute }.map { text(in: $0.value) }
  }

  /// The text of `range` as it is written.
  private func source(in range: Range<Int>) -> String { String(decoding: file[range], as: UTF8.self) }

  /// The text of `range`, with its references to characters replaced by those characters.
  func text(in range: Range<Int>) -> String {
    let named: [String: String] = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'"]
    let pieces: [ArraySlice<UInt8>] = file[range].split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)
    var bytes = Array(pieces[0])
    for piece in pieces.dropFirst() {
      let name = String(decoding: piece.prefix(10).prefix { $0 != UInt8(ascii: ";") }, as: UTF8.self)
      let number: UInt32? =
        name.hasPrefix("#x")
        ? UInt32(name.dropFirst(2), radix: 16) : name.hasPrefix("#") ? UInt32(name.dropFirst()) : nil
      let meaning: String? = named[name] ?? number.flatMap(Unicode.Scalar.init).map(String.init)
      bytes += (meaning ?? "&").utf8
      bytes += piece.dropFirst(meaning == nil ? 0 : name.utf8.count + 1)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  mutating func replace(_ range: Range<Int>, withMarkup markup: String) { edits.append((range, markup)) }

  mutating func replace(_ range: Range<Int>, withText text: String) { edits.append((range, SVGTree.escaped(text))) }

  static func escaped(_ text: String) -> String {
    let bytes: [UInt8] = text.utf8.reduce(into: []) { bytes, byte in
      if "&<>\"'".utf8.contains(byte) { bytes += "&#\(byte);".utf8 } else { bytes.append(byte) }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private func end(of marker: String, from start: Int) -> Int {
    (start..<file.count).first { file[$0...].starts(with: marker.utf8) }.map { $0 + marker.utf8.count } ?? file.count
  }

  /// Adds the element whose opening tag is at `start`, and returns where that tag ends.
  private mutating func readTag(at start: Int, parent: Int?) -> Int {
    func isInName(_ byte: UInt8) -> Bool { byte > 0x20 && !"=/>".utf8.contains(byte) }
    var position: Int = file[(start + 1)...].prefix(while: isInName).endIndex
    let name: String = source(in: start + 1..<position)
    if elements.isEmpty && name.hasSuffix(":svg") { prefix = String(name.dropLast("svg".count)) }
    var attributes: [(name: String, whole: Range<Int>, value: Range<Int>)] = []
    while true {
      let own: ArraySlice<UInt8> = file[position...].drop { $0 <= 0x20 }.prefix(while: isInName)
      let rest: ArraySlice<UInt8> = file[own.endIndex...].drop { $0 <= 0x20 || $0 == UInt8(ascii: "=") }
      guard !own.isEmpty, let quote = rest.first, let close = rest.dropFirst().firstIndex(of: quote) else { break }
      let name: String = source(in: own.indices)
      position = close + 1
      attributes.append(
        (name.hasSuffix(":href") ? "href" : name, own.startIndex..<position, rest.startIndex + 1..<close))
    }
    position = end(of: ">", from: position)
    let known: String? = [prefix, "svg:"].first { !$0.isEmpty && name.hasPrefix($0) }
    elements.append(
      Element(
        name: String(name.dropFirst(known?.count ?? 0)), parent: parent, attributes: attributes,
        content: position..<position, whole: start..<position))
    return position
  }
}
