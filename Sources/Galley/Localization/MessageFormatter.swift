/// Fills one translation's format with arguments.
struct MessageFormatter {
  private let entry: StringCatalog.Entry
  private let translation: StringCatalog.Translation
  private let key: String
  private let arguments: [FormatValue]
  /// Plurals follow the language that the text is in, and digits the reader's locale.
  private let language: LanguageTag
  private let locale: LanguageTag
  private let pseudoLocale: PseudoLocale?

  static func format(_ entry: StringCatalog.Entry, key: String, arguments: [FormatValue], locale: LanguageTag?) throws
    -> AttributedText
  {
    let pseudoLocale: PseudoLocale? = locale.flatMap(PseudoLocale.init)
    let wanted: LanguageTag = (pseudoLocale == nil ? locale : nil) ?? entry.sourceLanguage
    let languages: [LanguageTag] = Array(entry.translations.keys)
    let nearest: LanguageTag? = wanted.nearest(among: languages)
    guard let language = nearest ?? entry.sourceLanguage.nearest(among: languages),
      let translation = entry.translations[language]
    else {
      throw GalleyError(
        .unknownName, "\(key.debugDescription) has no string in \(wanted.text) or in the source language")
    }
    let formatter = MessageFormatter(
      entry: entry, translation: translation, key: key, arguments: arguments, language: language, locale: wanted,
      pseudoLocale: pseudoLocale)
    var next: Int = 0
    var used: Int = 0
    var text: AttributedText = try formatter.expand(translation.message, next: &next, used: &used, depth: 0)
    // A translation may leave an argument out, so there are too many only if no form in any language takes them.
    if used < arguments.count, entry.argumentKinds(key: key).count < arguments.count {
      throw formatter.failure(
        "takes \(max(used, entry.argumentKinds(key: key).count)) arguments, not \(arguments.count)")
    }
    if nearest == nil && entry.shouldTranslate { text.untranslatedKeys.append(key) }
    return pseudoLocale?.finish(text) ?? text
  }

  private func expand(
    _ message: StringCatalog.Message, countedBy counted: Int? = nil, next: inout Int, used: inout Int, depth: Int
  ) throws
    -> AttributedText
  {
    guard depth < 8 else { throw failure("has substitutions that refer to each other") }
    switch message {
    case .plural(let forms):
      let firstNumber: Int? = arguments.firstIndex { if case .text = $0.storage { false } else { true } }
      guard let index = counted ?? firstNumber, let decimal = try argument(index, used: &used).decimal else {
        throw failure("needs a number to choose its plural form")
      }
      // The digits that are shown decide: "1.0 stars", but "1 star".
      let precision: Int? = forms["other"]?.formats.flatMap(FormatPiece.parse).lazy.compactMap(\.fractionDigits).first
      let skeleton: String = precision.map(LocaleNumbers.skeleton) ?? ""
      let category: String = try LocaleNumbers.shared(language, skeleton: skeleton).format(decimal, wantsCategory: true)
      // As on Apple's systems, "zero" serves 0 in every language.
      guard let form = (Double(decimal) == 0 ? forms["zero"] : nil) ?? forms[category] ?? forms["other"] else {
        throw failure("has no plural form \"\(category)\" or \"other\" in \(language.text)")
      }
      return try expand(form, next: &next, used: &used, depth: depth + 1)
    case .format(let format):
      var text = AttributedText()
      var seen: Set<Int> = []
      for piece in FormatPiece.parse(format) {
        switch piece {
        case .literal(let literal):
          text.append(pseudoLocale?.transform(literal) ?? literal)
        case .specifier(let specifier):
          let substitution: StringCatalog.Substitution? = try specifier.substitution.map { name in
            guard let found = translation.substitutions[name] else {
              throw failure("has no substitution \"\(name)\" in \(language.text)")
            }
            return found
          }
          let field = FormatField(
            specifier, width: try amount(specifier.width, next: &next, used: &used) ?? 0,
            precision: try amount(specifier.precision, next: &next, used: &used), locale: locale)
          var index: Int = entry.position(of: specifier) ?? substitution?.argument ?? next
          if specifier.argument == nil { next += 1 }
          if let substitution {
            let isRepeated: Bool = !seen.insert(index).inserted
            let part: AttributedText = try expand(
              substitution.message, countedBy: index, next: &index, used: &used, depth: depth + 1)
            text.append(part)
            if isRepeated { text.repeatedByteCount += part.byteCount }
          } else {
            let value: FormatValue = try argument(index, used: &used)
            guard let shown = try field.text(for: value) else {
              throw failure("cannot show argument \(index + 1), which is \(value.kind), with %\(specifier.conversion)")
            }
            text.append(shown)
            if !seen.insert(index).inserted { text.repeatedByteCount += shown.byteCount + 8 * shown.isolates.count }
          }
          guard text.repeatedByteCount <= Limits.repeatedBytes else { throw GalleyError.tooRepetitive(key: nil) }
        }
      }
      return text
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
      if position == nil { next += 1 }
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

extension FormatPiece {
  fileprivate var fractionDigits: Int? {
    guard case .specifier(let specifier) = self, specifier.conversion == "f" else { return nil }
    return if case .fixed(let digits) = specifier.precision ?? .fixed(6) { min(digits, 100) } else { nil }
  }
}
