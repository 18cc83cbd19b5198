/// A length in points, which a document may also write with a unit, as in `"210mm"`.
struct DocumentLength: DocumentValue {
  /// Each unit, with how many of it make an inch.
  private static let units: [(name: String, inInch: Double)] = [("mm", 25.4), ("cm", 2.54), ("in", 1), ("pt", 72)]

  var points: Double

  init(_ points: Double) { self.points = points }

  init(document source: DocumentSource) throws {
    points = try source.require(DocumentLength.points(in: source), expecting: "a number, or a length such as \"12mm\"")
  }

  var json: JSON { points.json }

  /// The points of a number or of a length with a unit, or nil for any other value.
  static func points(in source: DocumentSource) throws -> Double? {
    if let number = source.json.number { return number }
    for (name, inInch) in units {
      if let number = source.json.number(before: name) { return name == "pt" ? number : number / inInch * 72 }
    }
    guard let pixels = source.json.number(before: "px") else { return nil }
    throw GalleyError(
      .invalidValue,
      "lengths are in points, and the cell's scale makes pixels of them; write \(pixels.plain) without \"px\"")
  }
}

extension JSON {
  /// The number in a string that ends with `unit`, in either letter case and with or without a space before it.
  func number(before unit: String) -> Double? {
    guard let text = string, text.utf8.count < 64 else { return nil }
    let trimmed: String = text.trimmingSpace.lowercased()
    guard trimmed.hasSuffix(unit) else { return nil }
    let digits: String = String(trimmed.dropLast(unit.count)).trimmingSpace
    // A template's `{{share}}%` may have got a decimal comma from its row.
    return JSON(.untyped(digits)).number
      ?? (digits.contains(",") ? (try? DataNumber(digits, conventions: DataConventions(optionName: "")))?.value : nil)
  }
}

extension DocumentSource {
  /// The values for the top, the leading edge, the bottom and the trailing edge. A document gives one for all, two as
  /// `[vertical, horizontal]`, or the four.
  func edges<Value: DocumentValue>(of _: Value.Type) throws -> (
    top: Value, leading: Value, bottom: Value, trailing: Value
  ) {
    let count: Int? = json.items?.count
    // CSS would write several in one string.
    let isList: Bool = json.string?.split(separator: " ").count { $0.contains(where: \.isNumber) } ?? 0 > 1
    guard count == 2 || count == 4 || (count == nil && json.object == nil && !isList) else {
      throw mismatch(
        expecting: "one length, two as [vertical, horizontal], or four as [top, leading, bottom, trailing]")
    }
    let all: [Value] = try count == nil ? [Value(document: self)] : [Value](document: self)
    return (all[0], all[1 % all.count], all[2 % all.count], all[3 % all.count])
  }
}

extension KeyTable.Entry {
  /// The entry for a key whose value is a length in `range`.
  static func length(
    _ name: String, _ path: @autoclosure @escaping @Sendable () -> WritableKeyPath<Root, Double?>,
    in range: ClosedRange<Double>
  ) -> Self {
    Self(
      name: name,
      read: { source, root in
        let points: Double = try DocumentLength(document: source).points
        try points.check(in: range)
        root[keyPath: path()] = points
      }, value: { $0[keyPath: path()] })
  }

  /// The entry for a key whose value is a length that is not negative, or a percentage.
  static func size(_ name: String, _ path: @autoclosure @escaping @Sendable () -> WritableKeyPath<Root, ViewLength?>)
    -> Self
  {
    key(name, path()) { try $0.resolved(in: 100)?.check(in: Limits.extent) }
  }
}
