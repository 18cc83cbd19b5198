extension AttributedText {
  /// This text with the links that its rules find, and without those rules, or nil if it has no rules.
  ///
  /// A link may cross changes of style, and stays out of text that is a link already.
  func withDetectedLinks() throws -> AttributedText? {
    guard spans.contains(where: { $0.attributes.linkDetection != nil }) else { return nil }
    var found: [LinkScanner.Link] = []
    var first: Int = 0
    while first < spans.count {
      func rules(_ index: Int) -> LinkDetection? {
        spans[index].attributes.link == nil ? spans[index].attributes.linkDetection : nil
      }
      let own: LinkDetection? = rules(first)
      let end: Int = (first..<spans.count).first { rules($0) != own } ?? spans.count
      let bytes: Range<Int> = start(ofSpan: first)..<spans[end - 1].end
      first = end
      guard let own else { continue }
      guard max(own.mentionPrefix?.utf8.count ?? 0, own.tagPrefix?.utf8.count ?? 0) <= Limits.linkPrefixBytes else {
        throw GalleyError(.limitExceeded, key: "detectLinks", "a prefix is at most \(Limits.linkPrefixBytes) bytes")
      }
      found += LinkScanner(string.unicodeScalars[range(ofBytes: bytes)], at: bytes.lowerBound, rules: own).links()
      guard found.count <= Limits.runs / 2 else {
        throw GalleyError(.limitExceeded, key: "detectLinks", "the text is over the limit of \(Limits.runs / 2) links")
      }
    }
    var text: AttributedText = self
    text.updateAttributes { $0.linkDetection = nil }
    text.updateAttributes(inBytes: found.map(\.bytes)) { $1.link = found[$0].url }
    return text
  }
}
