/// Compares one translation with its source string, and with the plural forms of its language.
struct TranslationCheck {
  let key: String
  let entry: StringCatalog.Entry
  let language: LanguageTag
  let translation: StringCatalog.Translation

  func faults() throws -> [TranslationFault] {
    let isPlural: Bool = !plurals.isEmpty
    let counts: [String: [Int]] = isPlural ? try LocaleNumbers.shared(language, skeleton: "").countsByCategory() : [:]
    var problems: [String] = missingForms(counts: counts)
    if let source, language != entry.sourceLanguage {
      let mistyped: [String] = mistypedArguments(source: source)
      // Where one argument is left out, the others move up, and so look mistyped too.
      let dropped: [String] = droppedArguments(source: source, counts: counts)
      problems += dropped.isEmpty ? mistyped : dropped
    }
    if isCopyOfSource { problems.append("is a copy of its source") }
    let review: [TranslationFault] =
      translation.needsReview ? [TranslationFault(.needsReview, key: key, "is marked for review")] : []
    return problems.map { TranslationFault(.broken, key: key, $0) } + review
  }

  /// The string in the source language. Where no file has it, a key with specifiers is taken to be that string.
  private var source: StringCatalog.Translation? {
    let itself = StringCatalog.Translation(message: .format(key))
    return entry.translations[entry.sourceLanguage] ?? (entry.uses(in: itself).isEmpty ? nil : itself)
  }

  /// Whether a sentence has been left as it was, in a language of another script. A name has few words or capitals on
  /// all of them, and may well stay as it is.
  private var isCopyOfSource: Bool {
    let own: [String] = translation.message.formats()
    let original: [String] = (entry.translations[entry.sourceLanguage]?.message ?? .parsing(key)).formats()
    guard entry.shouldTranslate, !own.isEmpty, own.allSatisfy(original.contains), let script = language.likelyScript,
      script != entry.sourceLanguage.likelyScript
    else { return false }
    let words: [Substring] = StringCatalog.words(of: own[0])
    return words.count >= 3 && words.contains { $0.allSatisfy(\.isLowercase) }
  }

  private var plurals: [[String: StringCatalog.Message]] {
    ([translation.message] + translation.substitutions.values.map(\.message)).compactMap {
      if case .plural(let forms) = $0 { forms } else { nil }
    }
  }

  /// A message for each plural form that the translation lacks. A plural that has only `other` and `zero` is worded to
  /// need no more, as "Files: 3" is. Nor is a form needed that only 0 takes.
  private func missingForms(counts: [String: [Int]]) -> [String] {
    counts.sorted { $0.key < $1.key }.compactMap { category, numbers in
      guard plurals.contains(where: { $0[category] == nil && !Set($0.keys).isSubset(of: ["zero", "other"]) }) else {
        return nil
      }
      return numbers.first { $0 > 0 }.map { "lacks the plural form \"\(category)\", which \($0) takes" }
    }
  }

  private func mistypedArguments(source: StringCatalog.Translation) -> [String] {
    let expected: [[ArgumentUse]] = entry.arguments(key: key, in: [source])
    var seen: Set<Int> = []
    return entry.uses(in: translation).sorted { $0.position < $1.position }.compactMap { use in
      let theirs: [ArgumentUse] = expected.indices.contains(use.position) ? expected[use.position] : []
      let agrees: Bool = theirs.contains {
        $0.kind == use.kind || ($0.kind.isNumber && use.kind.isNumber && ($0.specifier == nil || use.specifier == nil))
      }
      guard !agrees, seen.insert(use.position).inserted else { return nil }
      let own: String = "reads argument \(use.position + 1) as \(use.specifier?.type ?? "a count")"
      return theirs.first.map { "\(own), where the source has \($0.specifier?.type ?? "a count")" }
        ?? "\(own), which the source does not have"
    }
  }

  private func droppedArguments(source: StringCatalog.Translation, counts: [String: [Int]]) -> [String] {
    func shown(in translation: StringCatalog.Translation, category: String) -> [ArgumentUse] {
      entry.uses(in: translation, category: category).filter { $0.specifier != nil }
    }
    var seen: Set<Int> = []
    return (counts.isEmpty ? ["other": []] : counts).sorted { $0.key < $1.key }.flatMap { category, numbers in
      // A plural form that serves only one or two numbers may spell them out, and so drop the argument. Russian's "one"
      // may not, since it also serves 21.
      let maySpellOut: Bool = (1...2).contains(numbers.count)
      let own: Set<Int> = Set(shown(in: translation, category: category).map(\.position))
      return shown(in: source, category: maySpellOut ? category : "other").filter {
        !own.contains($0.position) && !(maySpellOut && $0.kind.isNumber) && seen.insert($0.position).inserted
      }.map {
        "drops argument \($0.position + 1), \($0.specifier?.type ?? "")"
          + (counts.isEmpty ? "" : ", from its form \"\(category)\"")
      }
    }
  }
}

extension TraitKey<Bool> {
  /// Whether translations are checked. The audit sets it, so that nothing else pays for `TranslationCheck`.
  package static var checksTranslations: Self { Self("checksTranslations") }
}
