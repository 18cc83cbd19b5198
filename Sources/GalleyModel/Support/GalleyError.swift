/// Why Galley refused a text, a font, an image or a document. Every throwing call throws this type.
public struct GalleyError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The kinds of fault.
  public struct Kind: Hashable, Sendable {
    package let name: String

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
  /// Where in its file the fault is, once that is known.
  package var place: TextPlace?
  /// Where the text at fault came from, if a text is at fault.
  package var origin: TextOrigin = .unknown
  /// The name that is not known, which for a key is not a part of `key`.
  package private(set) var unknownName: String?
  /// A name for the cause, where many rows of data may have it with other values and one cure serves them all.
  package private(set) var sharedCause: String?

  /// `error` itself if it is one of Galley's, and otherwise an error with its description.
  package init(wrapping error: any Error) { self = error as? GalleyError ?? GalleyError(.invalidValue, "\(error)") }

  package init(_ kind: Kind, key: String? = nil, _ message: String) {
    self.kind = kind
    self.key = key
    self.message = message
  }

  /// The key and the message.
  public var description: String { key.map { "\($0): \(message)" } ?? message }

  /// This error as it is seen from what holds its key under `outer`, which is a name or an index in brackets.
  @usableFromInline package func inside(_ outer: String) -> GalleyError {
    guard !outer.isEmpty else { return self }
    var error: GalleyError = self
    error.key = outer + (key.map { $0.hasPrefix("[") ? $0 : "." + $0 } ?? "")
    return error
  }

  /// This error as one that needs telling only once, however many rows of data have its `cause`.
  package func sharedByRows(as cause: String) -> GalleyError {
    var error: GalleyError = self
    error.sharedCause = cause
    return error
  }

  package static func tooRepetitive(key: String?) -> GalleyError {
    GalleyError(.limitExceeded, key: key, "formats, list markers or tokens repeat text past the limit of 200 kB")
  }

  /// An error for `name` that suggests one of the `known` names, if it is close, unless what was `meant` is known.
  package static func unknown(_ what: String, _ name: String, key: String?, known: [String], meant: String? = nil)
    -> GalleyError
  {
    let advice: String =
      (meant ?? nearest(to: name, among: known)).map { "; did you mean \($0.debugDescription)?" } ?? ""
    var error = GalleyError(
      .unknownName, key: key, "unknown \(what) \(String(name.prefix(80)).debugDescription)\(advice)")
    error.unknownName = name
    return error
  }

  private static func nearest(to name: String, among known: [String]) -> String? {
    let typed: [UInt8] = Array(name.prefix(80).lowercased().utf8)
    return known.compactMap { candidate -> (Int, String)? in
      let own: [UInt8] = Array(candidate.lowercased().utf8.prefix(400))
      let (shorter, longer): ([UInt8], [UInt8]) = own.count < typed.count ? (own, typed) : (typed, own)
      let distance: Int = editDistance(typed, own)
      if distance <= max((longer.count + 1) / 4, min(longer.count / 2, 1)) { return (2 * distance, candidate) }
      // After a slip of the fingers, the likeliest mistake is another API's name, such as `fontSize` for `size`.
      guard shorter.count > 3 else { return nil }
      if typed.reversed().starts(with: own.reversed()) { return (5, candidate) }
      return longer.starts(with: shorter) ? (7 + distance, candidate) : nil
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
      older = previous
      previous = row
    }
    return previous[b.count]
  }
}

/// Runs `body`, and puts `key` before the key of any error from it.
@inlinable package func withKey<Result>(_ key: @autoclosure () -> String, _ body: () throws -> Result) throws -> Result
{
  do { return try body() } catch let error as GalleyError { throw error.inside(key()) }
}
