/// Fills one translation's format with arguments.
struct MessageFormatter {
  let entry: StringCatalog.Entry
  let translation: StringCatalog.Translation
  let key: String
  let arguments: [FormatValue]
  /// The language that the text is in, which plurals follow, and the reader's locale, which digits follow.
  let language, locale: LanguageTag
  let pseudoLocale: PseudoLocale?

  func text(isMarkdown: Bool) throws -> AttributedText {
    var next: Int = 0
    var used: Int = 0
    var output = MessageText(isMarkdown: isMarkdown)
    try expand(translation.message, into: &output, next: &next, used: &used, depth: 0)
    // A translation may leave an argument out, so there are too many only if no form in any language takes them.
    if used < arguments.count, entry.arguments(key: key).count < arguments.count {
      throw failure("takes \(max(used, entry.arguments(key: key).count)) arguments, not \(arguments.count)")
    }
    return output.text
  }

  private func expand(
    _ message: StringCatalog.Message, countedBy counted: Int? = nil, into output: inout MessageText, next: inout Int,
    used: inout Int, depth: Int
  ) throws {
    guard depth < 8 else { throw failure("has substitutions that refer to each other") }
    switch message {
    case .plural(let forms):
      let shown: [(index: Int, field: FormatField)] = try fields(in: forms["other"], from: next)
      let numbers: [Int] = arguments.indices.filter { if case .text = arguments[$0].storage { false } else { true } }
      let count: Int? =
        counted ?? numbers.first { number in shown.contains { $0.index == number && $0.field.isNumeric } }
        ?? numbers.first
      guard let index = count, let decimal = try argument(index, used: &used).decimal else {
        throw failure("needs a number to choose its plural form")
      }
      // The plural form follows the number as it is shown: "1.0 stars", but "1 star".
      let skeleton: String = try shown.first { $0.index == index }?.field.skeleton(for: decimal) ?? ""
      let category: String = try LocaleNumbers.shared(language, skeleton: skeleton).format(decimal, wantsCategory: true)
      // As on Apple's systems, "zero" serves 0 in every language.
      guard let form = (Double(decimal) == 0 ? forms["zero"] : nil) ?? forms[category] ?? forms["other"] else {
        throw failure("has no plural form \"\(category)\" or \"other\" in \(language.text)")
      }
      try expand(form, into: &output, next: &next, used: &used, depth: depth + 1)
    case .format(let format):
      var seen: Set<Int> = []
      for piece in FormatPiece.parse(format) {
        switch piece {
        case .literal(let literal):
          output.append(literal: pseudoLocale?.transform(literal) ?? literal)
        case .specifier(let specifier):
          let (index, field, substitution): Reading = try read(specifier, next: &next, used: &used)
          let isRepeated: Bool = !seen.insert(index).inserted
          let before: Int = output.weight
          if let substitution {
            var inner: Int = index
            try expand(
              substitution.message, countedBy: index, into: &output, next: &inner, used: &used, depth: depth + 1)
          } else {
            let value: FormatValue = try argument(index, used: &used)
            guard let shown = try field.text(for: value) else {
              throw failure("cannot show argument \(index + 1), which is \(value.kind), with %\(specifier.conversion)")
            }
            output.append(value: shown)
          }
          try output.noteRepetition(of: isRepeated ? output.weight - before : 0)
        }
      }
    }
  }

  private typealias Reading = (index: Int, field: FormatField, substitution: StringCatalog.Substitution?)

  /// Which argument a specifier takes, and how it shows that.
  private func read(_ specifier: FormatPiece.Specifier, next: inout Int, used: inout Int) throws -> Reading {
    let substitution: StringCatalog.Substitution? = try specifier.substitution.map { name in
      guard let found = translation.substitutions[name] else {
        throw failure("has no substitution \"\(name)\" in \(language.text)")
      }
      return found
    }
    let field = FormatField(
      specifier, width: try amount(specifier.width, next: &next, used: &used) ?? 0,
      precision: try amount(specifier.precision, next: &next, used: &used), locale: locale)
    defer { if specifier.argument == nil { next &+= 1 } }
    return (entry.position(of: specifier) ?? substitution?.argument ?? next, field, substitution)
  }

  /// The arguments that a form shows, where `first` is the next to be taken.
  private func fields(in form: StringCatalog.Message?, from first: Int) throws -> [(index: Int, field: FormatField)] {
    var (next, used): (Int, Int) = (first, 0)
    return try FormatPiece.parse(form?.formats().first ?? "").compactMap { piece in
      guard case .specifier(let specifier) = piece else { return nil }
      let reading: Reading = try read(specifier, next: &next, used: &used)
      return reading.substitution == nil ? (reading.index, reading.field) : nil
    }
  }

  private func argument(_ index: Int, used: inout Int) throws -> FormatValue {
    guard arguments.indices.contains(index) else {
      throw failure("needs argument \(index &+ 1), and was given \(arguments.count)")
    }
    used = max(used, index + 1)
    return arguments[index]
  }

  private func amount(_ amount: FormatPiece.Specifier.Amount?, next: inout Int, used: inout Int) throws -> Int? {
    switch amount {
    case nil: return nil
    case .fixed(let count): return count
    case .argument(let position):
      let index: Int = position ?? next
      if position == nil { next &+= 1 }
      let value: FormatValue = try argument(index, used: &used)
      guard case .integer(let count) = value.storage else {
        throw failure("needs a whole number for the * of argument \(index + 1), not \(value.kind)")
      }
      return count
    }
  }

  private func failure(_ problem: String) -> GalleyError {
    GalleyError(.invalidValue, "\(key.debugDescription) \(problem)")
  }
}

extension FormatValue {
  fileprivate var kind: String {
    switch storage {
    case .text: "text"
    case .integer(let whole): "the number \(whole)"
    case .real(let real): "the number \(real)"
    }
  }
}
