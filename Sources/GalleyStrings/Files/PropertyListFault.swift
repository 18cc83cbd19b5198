import GalleyPlatform

/// Says where and why a property list of strings cannot be read.
enum PropertyListFault {
  static func explain(_ error: DecodingError, in bytes: [UInt8], path: String) -> GalleyError {
    let isBinary: Bool = bytes.starts(with: "bplist".utf8)
    if !isBinary, let fault = FileFault.ofEncoding(bytes, path: path) { return fault }
    if let marker = MergeConflict.start(in: bytes) {
      return FileFault.at(TextPlace().advanced(over: bytes[...marker]), in: path, MergeConflict.explanation)
    }
    if !isBinary, !bytes.hasUTF16Mark, let (offset, problem) = markupFault(in: bytes) {
      return FileFault.at(TextPlace().advanced(over: bytes[..<offset]), in: path, problem)
    }
    let (keys, problem): ([String], String) =
      switch error {
      case .keyNotFound(let key, let context): (context.codingPath.map(\.stringValue), "\(key.stringValue) is missing")
      case .typeMismatch(let type, let context), .valueNotFound(let type, let context):
        (
          context.codingPath.map(\.stringValue),
          "expected \(type == String.self ? "a string" : "keys and values")"
        )
      case .dataCorrupted(let context):
        (
          context.codingPath.map(\.stringValue),
          (context.underlyingError as? CocoaError)?.userInfo["NSDebugDescription"] as? String
            ?? context.debugDescription
        )
      @unknown default: ([], "it cannot be decoded")
      }
    let message: String = (keys.isEmpty ? "" : keys.joined(separator: ".") + ": ") + problem
    return GalleyError(
      .corruptData, "\(path): " + message.replacing(" on line 1", with: "").replacing(" at line 1", with: ""))
  }

  /// The first slip in a property list's XML. Foundation says that each is on line 1.
  private static func markupFault(in bytes: [UInt8]) -> (offset: Int, problem: String)? {
    let elements: [String] = [
      "plist", "dict", "array", "key", "string", "integer", "real", "true", "false", "date", "data",
    ]
    var open: [(name: String, offset: Int)] = []
    var rest: ArraySlice<UInt8> = bytes[...]
    while let start = rest.firstIndex(where: "<&".utf8.contains) {
      rest = rest[start...]
      if rest.first == UInt8(ascii: "&") {
        guard ["&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&#"].contains(where: { rest.starts(with: $0.utf8) }) else {
          return (start, "write an & as &amp;")
        }
        rest = rest.dropFirst()
        continue
      }
      let closer: String = rest.starts(with: "<!--".utf8) ? "-->" : rest.starts(with: "<![CDATA[".utf8) ? "]]>" : ">"
      guard let end = rest.firstRange(of: closer.utf8)?.upperBound else { return (start, "\(closer) is missing") }
      let tag: ArraySlice<UInt8> = rest[start + 1..<end - 1]
      rest = rest[end...]
      guard tag.first != UInt8(ascii: "!"), tag.first != UInt8(ascii: "?") else { continue }
      let isEnd: Bool = tag.first == UInt8(ascii: "/")
      let name = String(decoding: tag.dropFirst(isEnd ? 1 : 0).prefix(40).prefix { $0 > 0x2F }, as: UTF8.self)
      if isEnd {
        guard let last = open.popLast() else { return (start, "</\(name)> closes nothing") }
        guard last.name == name else { return (start, "expected </\(last.name)>, not </\(name)>") }
      } else if !elements.contains(name) {
        return (start, "<\(name)> is no part of a property list; in text, write a < as &lt;")
      } else if tag.last != UInt8(ascii: "/") {
        open.append((name, start))
      }
    }
    return open.last.map { ($0.offset, "<\($0.name)> is never closed") }
  }
}
