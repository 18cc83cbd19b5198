/// One of an app's files, as it compiles on Linux. The compiler's messages name the original and its lines.
struct PortedFile {
  private static let appleModules: Set<String> = ["UIKit", "QuartzCore", "CoreGraphics"]
  /// They matter only to Objective-C and Interface Builder. `@IBOutlet` stays an error, since nothing would fill it.
  private static let idleAttributes: Set<String> = [
    "@objc", "@objcMembers", "@nonobjc", "@IBAction", "@IBInspectable", "@IBDesignable",
  ]
  private static let conditions: [String: String] = [
    "os(iOS)": "true", "os(Linux)": "false", "canImport(UIKit)": "true",
  ]

  private let bytes: [UInt8]
  private let path: String
  private let tokens: [Token]
  /// What takes the place of some bytes. No two ranges overlap.
  private var edits: [(range: Range<Int>, text: String)] = []

  init(_ source: String, path: String) {
    bytes = Array(source.unicodeScalars.first == "\u{FEFF}" ? source.utf8.dropFirst(3) : source.utf8[...])
    self.path = path
    tokens = Tokenizer.tokens(of: bytes)
    var index: Int = 0
    while index < tokens.count { index = port(at: index) + 1 }
    moveOverrides()
  }

  var text: String { location(ofLine: 1) + edited(0..<bytes.count) }

  /// Changes what starts at a token, and returns the last token of that.
  private mutating func port(at index: Int) -> Int {
    switch tokens[index].text {
    case "import" where tokens[index].depth == 0:
      return portImport(at: index)
    case "#selector", "#keyPath":
      let end: Int = endOfArguments(after: index)
      let name: String = tokens[index...end].dropFirst(2).dropLast().map(\.text).joined().debugDescription
      replace(index...end, with: tokens[index].text == "#selector" ? "Selector(\(name))" : name)
      return end
    case "#if", "#elseif":
      let end: Int = endOfLine(of: index)
      for start in index..<max(end - 2, index) {
        if let value = PortedFile.conditions[tokens[start...start + 3].map(\.text).joined()] {
          replace(start...start + 3, with: value)
        }
      }
      return end
    case "UIKit" where word(at: index + 1) == "." && word(at: index - 1) != ".":
      replace(index...index, with: "GalleyUIKit")
      return index
    case let word where PortedFile.idleAttributes.contains(word):
      let end: Int = endOfArguments(after: index)
      replace(index...end, with: "")
      return end
    default:
      return index
    }
  }

  /// A module that is not there is left out, since its types may be among the target's own files.
  private mutating func portImport(at index: Int) -> Int {
    let end: Int =
      tokens[index...endOfLine(of: index)].firstIndex { $0.text == ";" }.map { $0 - 1 } ?? endOfLine(of: index)
    let kinds: Set<String> = ["class", "struct", "enum", "protocol", "typealias", "func", "let", "var"]
    let module: String = word(at: index + (kinds.contains(word(at: index + 1)) ? 2 : 1))
    guard !PortedFile.appleModules.contains(module) else {
      replace(index...end, with: "import GalleyUIKit")
      return end
    }
    var start: Int = index
    while start > 0, tokens[start - 1].line == tokens[index].line, word(at: start - 1) != ";" { start -= 1 }
    let last: Int = word(at: end + 1) == ";" ? end + 1 : end
    let own = String(decoding: bytes[tokens[start].range.lowerBound..<tokens[end].range.upperBound], as: UTF8.self)
    let line: Int = tokens[index].line
    edits.append(
      (
        tokens[start].range.lowerBound..<tokens[last].range.upperBound,
        "\n#if canImport(\(module))\n\(own)\n#endif\n" + location(ofLine: line)
      ))
    return last
  }

  /// Without Objective-C, a member of an extension can neither override nor be overridden. So an extension that has
  /// such members moves into its class, if that is in the same file.
  private mutating func moveOverrides() {
    let declarations: [Int] = tokens.indices.filter { tokens[$0].depth == 0 }
    for index in declarations where tokens[index].text == "extension" && [":", "{"].contains(word(at: index + 2)) {
      guard
        let owner = declarations.first(where: { tokens[$0].text == "class" && word(at: $0 + 1) == word(at: index + 1) }
        ),
        let own = body(after: index), let target = body(after: owner),
        branches(around: index) == branches(around: owner), !["private", "fileprivate"].contains(word(at: index - 1)),
        tokens[own].contains(where: { $0.depth == 1 && ["override", "@objc"].contains($0.text) })
      else { continue }
      let members: Range<Int> = tokens[own.lowerBound].range.upperBound..<tokens[own.upperBound].range.lowerBound
      let moved: String = "\n" + location(ofLine: tokens[own.lowerBound].line) + edited(members) + "\n"
      let end: Token = tokens[target.upperBound]
      edits.removeAll { members.contains($0.range.lowerBound) }
      edits.append((members, "\n" + location(ofLine: tokens[own.upperBound].line)))
      edits.append((end.range.lowerBound..<end.range.lowerBound, moved + location(ofLine: end.line)))
    }
  }

  /// The `#if`, `#elseif` or `#else` of each condition that a token is under.
  private func branches(around index: Int) -> [Int] {
    tokens[..<index].indices.reduce(into: []) { open, own in
      if ["#elseif", "#else", "#endif"].contains(tokens[own].text) { _ = open.popLast() }
      if ["#if", "#elseif", "#else"].contains(tokens[own].text) { open.append(own) }
    }
  }

  /// The tokens of the next block that is not inside another, with its braces.
  private func body(after index: Int) -> ClosedRange<Int>? {
    guard let start = tokens[index...].firstIndex(where: { $0.text == "{" && $0.depth == 0 }) else { return nil }
    return closing(start).map { start...$0 }
  }

  private func closing(_ bracket: Int) -> Int? {
    tokens[(bracket + 1)...].firstIndex { $0.depth == tokens[bracket].depth }
  }
  private func endOfArguments(after index: Int) -> Int {
    word(at: index + 1) == "(" ? closing(index + 1) ?? index : index
  }
  private func endOfLine(of index: Int) -> Int {
    tokens[index...].prefix { $0.line == tokens[index].line }.endIndex - 1
  }
  private func word(at index: Int) -> String { tokens.indices.contains(index) ? tokens[index].text : "" }
  private func location(ofLine line: Int) -> String {
    "#sourceLocation(file: \(path.debugDescription), line: \(line))\n"
  }

  /// Replaces some tokens, and keeps the number of lines.
  private mutating func replace(_ span: ClosedRange<Int>, with text: String) {
    let (first, last): (Token, Token) = (tokens[span.lowerBound], tokens[span.upperBound])
    edits.append(
      (first.range.lowerBound..<last.range.upperBound, text + String(repeating: "\n", count: last.line - first.line)))
  }

  private func edited(_ range: Range<Int>) -> String {
    var (text, position): (String, Int) = ("", range.lowerBound)
    for edit in edits.filter({ range.contains($0.range.lowerBound) }).sorted(by: {
      $0.range.lowerBound < $1.range.lowerBound
    }) {
      text += String(decoding: bytes[position..<edit.range.lowerBound], as: UTF8.self) + edit.text
      position = edit.range.upperBound
    }
    return text + String(decoding: bytes[position..<range.upperBound], as: UTF8.self)
  }
}
