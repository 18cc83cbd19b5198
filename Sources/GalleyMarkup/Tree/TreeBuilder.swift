import MarkupShim

/// Builds a tree of `Element`s from the callbacks of the C shim around Gumbo or cmark-gfm.
final class TreeBuilder {
  private var open: [Element] = [Element("")]

  /// Returns the root of the tree that `read` reports. It throws if `read` returns false, which means that the tree is
  /// past a limit.
  static func tree(toldBy read: (UnsafePointer<GalleyTreeReader>) -> Bool) throws -> Element {
    let builder = TreeBuilder()
    let reader = GalleyTreeReader(
      context: Unmanaged.passUnretained(builder).toOpaque(),
      open: { context, name, count in
        let bytes = UnsafeRawBufferPointer(start: name, count: count)
        TreeBuilder.of(context).open.append(Element(String(decoding: bytes, as: UTF8.self).asciiLowercased))
      },
      attribute: { TreeBuilder.of($0).open.last?.attributes[String(cString: $1)] = String(cString: $2) },
      text: { TreeBuilder.of($0).open.last?.append(.text(String(cString: $1))) },
      close: { context in
        let builder: TreeBuilder = TreeBuilder.of(context)
        let element: Element = builder.open.removeLast()
        // `GumboGuard` has disguised `math` and `svg` elements as `object`, so they get their names back.
        if element.name == "object", let name = ["math", "svg"].first(where: { element.attributes[$0] != nil }) {
          element.name = name
        }
        builder.open[builder.open.count - 1].append(.element(element))
      }, mostBytes: 200 << 20, mostDepth: Int32(Limits.nesting))
    guard withUnsafePointer(to: reader, read), let root = builder.open[0].elements.first else {
      throw GalleyError(
        .limitExceeded, "its elements nest deeper than the limit of \(Limits.nesting), or take over 200 MB")
    }
    return Element(root.name, root.attributes, children: root.children)
  }

  private static func of(_ pointer: UnsafeMutableRawPointer) -> TreeBuilder {
    Unmanaged.fromOpaque(pointer).takeUnretainedValue()
  }
}

extension String {
  /// The string with A to Z in lower case, which is how HTML and CSS compare names.
  var asciiLowercased: String {
    let capitals: ClosedRange<UInt8> = UInt8(ascii: "A")...UInt8(ascii: "Z")
    guard utf8.contains(where: capitals.contains) else { return self }
    return String(decoding: utf8.map { capitals.contains($0) ? $0 | 0x20 : $0 }, as: UTF8.self)
  }

  /// The parts between ASCII white space, such as the names in a `class`.
  var words: [String] { utf8.split { $0 <= 0x20 }.map { String(decoding: $0, as: UTF8.self) } }

  /// The integer at the start, as HTML reads one in an attribute.
  var leadingInteger: Int? {
    let rest: Substring = drop(while: \.isWhitespace)
    let sign: Substring = rest.first == "-" || rest.first == "+" ? rest.prefix(1) : ""
    return Int32(sign + rest.dropFirst(sign.count).prefix { $0.isASCII && $0.isNumber }).map(Int.init)
  }
}
