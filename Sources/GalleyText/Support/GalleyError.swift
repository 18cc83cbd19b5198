/// Why Galley refused a text, a font, an image or a document. Every throwing call throws this type.
public struct GalleyError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The kinds of fault.
  public struct Kind: Hashable, Sendable {
    private let name: String

    /// A value of the wrong type or form, or out of range.
    public static let invalidValue = Kind(name: "invalidValue")
    /// A font, icon, colour or key that does not exist.
    public static let unknownName = Kind(name: "unknownName")
    /// Input past one of the documented limits.
    public static let limitExceeded = Kind(name: "limitExceeded")
    /// A font or image whose bytes cannot be decoded.
    public static let corruptData = Kind(name: "corruptData")
    /// A file that cannot be read or written.
    public static let file = Kind(name: "file")
    /// Something that the machine lacks, such as a hyphenation dictionary.
    public static let unavailable = Kind(name: "unavailable")
    /// Required constraints that cannot all hold.
    public static let conflict = Kind(name: "conflict")
    /// A view or an image that was not ready in time.
    public static let timedOut = Kind(name: "timedOut")
  }

  /// The kind of fault.
  public let kind: Kind
  /// The attribute or document key at fault, if there is one.
  public package(set) var key: String?
  /// The cause, in a sentence.
  public let message: String

  package init(_ kind: Kind, key: String? = nil, _ message: String) {
    self.kind = kind
    self.key = key
    self.message = message
  }

  /// The key and the message.
  public var description: String { key.map { "\($0): \(message)" } ?? message }

  /// An error for `name` that suggests the nearest of the `known` names.
  package static func unknown(_ what: String, _ name: String, key: String?, known: [String]) -> GalleyError {
    let advice: String = nearest(to: name, among: known).map { "; did you mean \($0.debugDescription)?" } ?? ""
    return GalleyError(.unknownName, key: key, "unknown \(what) \(String(name.prefix(80)).debugDescription)\(advice)")
  }

  private static func nearest(to name: String, among known: [String]) -> String? {
    let typed: [UInt8] = Array(name.prefix(80).lowercased().utf8)
    // After a slip of the fingers, the likeliest mistake is another API's name, such as `fontSize` for `size`.
    return known.map { candidate in
      let own: [UInt8] = Array(candidate.lowercased().utf8)
      let distance: Int = 2 * editDistance(typed, own)
      return (own.count > 3 && typed.reversed().starts(with: own.reversed()) ? min(distance, 5) : distance, candidate)
    }.min(by: <)?.1
  }

  /// Levenshtein distance, with a swap of neighbours as one edit.
  private static func editDistance(_ a: [UInt8], _ b: [UInt8]) -> Int {
    var older: [Int] = []
    var previous: [Int] = Array(0...b.count)
    for i in a.indices {
      var row: [Int] = [i + 1]
      for j in b.indices {
        var cost: Int = min(previous[j] + (a[i] == b[j] ? 0 : 1), previous[j + 1] + 1, row[j] + 1)
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, older[j - 1] + 1) }
        row.append(cost)
      }
      (older, previous) = (previous, row)
    }
    return previous[b.count]
  }
}
