/// A short part of a text in quotes. It is cut at a space where there is one, and an ellipsis shows the cut.
enum Excerpt {
  private static let length: Int = 40

  static func start(of text: String) -> String {
    let part: Substring = text.prefix(length + 1)
    guard part.count > length else { return text.debugDescription }
    return (String(part.lastIndex(where: \.isWhitespace).map { part[..<$0] } ?? part.dropLast()) + "…").debugDescription
  }

  static func end(of text: String) -> String {
    let part: Substring = text.suffix(length + 1)
    guard part.count > length else { return text.debugDescription }
    return ("…" + part[(part.firstIndex(where: \.isWhitespace) ?? part.startIndex)...].dropFirst()).debugDescription
  }
}
