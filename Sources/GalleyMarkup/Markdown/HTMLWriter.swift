/// Writes the elements of Markdown as HTML, around the HTML that its author wrote.
enum HTMLWriter {
  /// The name of an element whose text is HTML already.
  static let rawName: String = "#raw"

  /// Tags that take all that follows them as their own text, which GitHub therefore shows as they are typed.
  private static let swallowingTags: Set<String> = Set(
    "title textarea style xmp iframe noembed noframes script plaintext".words)

  static func html(of children: [Element.Child]) -> String {
    var html: [UInt8] = []
    write(children, to: &html)
    return String(decoding: html, as: UTF8.self)
  }

  private static func write(_ children: [Element.Child], to html: inout [UInt8]) {
    for child in children {
      switch child {
      case .text(let text):
        write(escaping: text, to: &html)
      case .element(let element) where element.name == rawName:
        write(raw: Array(element.text.utf8), to: &html)
      case .element(let element):
        html += "<\(element.name)".utf8
        for (name, value) in element.attributes {
          html += " \(name)=\"".utf8
          write(escaping: value, to: &html)
          html += "\"".utf8
        }
        html += ">".utf8
        write(element.children, to: &html)
        if !["br", "hr", "img", "input"].contains(element.name) { html += "</\(element.name)>".utf8 }
      }
    }
  }

  private static func write(escaping text: String, to html: inout [UInt8]) {
    for byte in text.utf8 {
      if "&<\"".utf8.contains(byte) { html += "&#\(byte);".utf8 } else { html.append(byte) }
    }
  }

  /// Writes an author's HTML. A tag that would swallow the rest is text, unless the same piece also closes it.
  private static func write(raw: [UInt8], to html: inout [UInt8]) {
    var open: [String: [Int]] = [:]
    var stray: Set<Int> = []
    for index in raw.indices where raw[index] == UInt8(ascii: "<") {
      let isEnd: Bool = raw.dropFirst(index + 1).first == UInt8(ascii: "/")
      let letters: ArraySlice<UInt8> = raw.dropFirst(index + (isEnd ? 2 : 1)).prefix(10).prefix {
        $0 > 0x20 && !"/>".utf8.contains($0)
      }
      let name: String = String(decoding: letters, as: UTF8.self).asciiLowercased
      guard swallowingTags.contains(name) else { continue }
      if !isEnd {
        open[name, default: []].append(index)
      } else if open.removeValue(forKey: name) == nil {
        stray.insert(index)
      }
    }
    stray.formUnion(open.values.joined())
    for index in raw.indices { if stray.contains(index) { html += "&lt;".utf8 } else { html.append(raw[index]) } }
  }
}
