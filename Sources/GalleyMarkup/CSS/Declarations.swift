/// The declarations of one rule or one `style` attribute. As in a browser, what cannot be understood is passed over.
final class Declarations: Sendable {
  enum Declaration: Sendable {
    /// A longhand, by its place in `Property.all`.
    case setting(Int, Property.Setting)
    case variable(String, [CSSValue])
    /// A value with `var()`, which can only be read for each element.
    case waiting(String, [CSSValue])
  }

  let normal, important: [Declaration]

  var isEmpty: Bool { normal.isEmpty && important.isEmpty }

  /// Reads declarations. `expand` is called on each value once it has been cut out, so that a template's value can
  /// never start another declaration.
  init(_ text: ArraySlice<UInt8>, expand: (String) -> String) {
    var lists: [[Declaration]] = [[], []]
    var scanner = CSSScanner(rest: text)
    repeat {
      var own = CSSScanner(rest: scanner.text(upTo: ";"))
      own.skipSpace()
      let name: String = own.name().asciiLowercased
      own.skipSpace()
      guard own.take(":"), name.hasPrefix("--") || Shorthand.longhands(of: name) != nil,
        var values = CSSValue.parts(of: expand(String(decoding: own.rest, as: UTF8.self)))
      else { continue }
      let isImportant: Bool = values.suffix(2) == [.mark("!"), .word("important")]
      if isImportant { values.removeLast(2) }
      lists[isImportant ? 1 : 0] +=
        name.hasPrefix("--")
        ? [.variable(name, values)]
        : values.contains(where: \.hasVariable) ? [.waiting(name, values)] : Declarations.settings(of: name, to: values)
    } while scanner.take(";")
    (normal, important) = (Declarations.withoutOverridden(lists[0]), Declarations.withoutOverridden(lists[1]))
  }

  /// The settings that one declaration without variables makes. There are none if any part of it is wrong.
  static func settings(of name: String, to values: [CSSValue]) -> [Declaration] {
    guard let longhands = Shorthand.longhands(of: name), !values.isEmpty else { return [] }
    if let keyword = values.only?.word, let setting = Property.Setting(keyword: keyword) {
      return longhands.map { .setting($0, setting) }
    }
    guard let parts = Shorthand.all[name].map({ $0.split(values) }) ?? [values] else { return [] }
    let settings: [Declaration] = zip(longhands, parts).compactMap { index, part in
      (part.isEmpty ? .initial : Property.all[index].read(part).map(Property.Setting.value)).map { .setting(index, $0) }
    }
    return settings.count == longhands.count ? settings : []
  }

  /// Keeps only the last setting of each property, so that a long attribute costs each of its elements little.
  private static func withoutOverridden(_ all: [Declaration]) -> [Declaration] {
    var seen: Set<Int> = []
    return all.reversed().filter { if case .setting(let index, _) = $0 { seen.insert(index).inserted } else { true } }
      .reversed()
  }
}

extension CSSValue {
  fileprivate var hasVariable: Bool {
    if case .function(let name, let inner) = self {
      name == "var" || inner.contains(where: \.hasVariable)
    } else {
      false
    }
  }
}

extension [CSSValue] {
  /// These values with each `var()` replaced. It is nil where one has no value, or they come to more than `room` parts,
  /// as variables that refer to each other do.
  func substituting(_ variables: [String: [CSSValue]], room: inout Int, depth: Int = 0) -> [CSSValue]? {
    var result: [CSSValue] = []
    for value in self {
      room -= 1
      guard room > 0, depth < CSSScanner.deepestNesting else { return nil }
      guard case .function(let name, let inner) = value else {
        result.append(value)
        continue
      }
      let source: [CSSValue]? =
        name == "var"
        ? inner.first?.word.flatMap { variables[$0] } ?? (inner.count > 2 ? Array(inner[2...]) : nil) : inner
      guard let own = source?.substituting(variables, room: &room, depth: depth + 1) else { return nil }
      result += name == "var" ? own : [.function(name, own)]
    }
    return result
  }
}
