extension StringCatalog {
  /// Arguments to try a key with: a long name for text, and counts that reach the plural forms of most languages.
  package func sampleArguments(for key: Key) -> [[ArgumentDocument]] {
    let kinds: [Entry.ArgumentKind] = (try? storage.entry(for: key))?.argumentKinds(key: key.name) ?? []
    let name: ArgumentDocument = .runs(RunsDocument([RunDocument(text: "Alexandra")]))
    let counts: [Double] = kinds.contains(.number) ? [0, 1, 2, 5, 11, 100] : [0]
    return counts.map { count in kinds.map { $0 == .number ? .number(count) : name } }
  }
}

extension StringCatalog.Entry {
  enum ArgumentKind {
    case text, number
  }

  /// The argument that a specifier asks for by number or by name. Names count in the order of the source language.
  func position(of specifier: FormatPiece.Specifier) -> Int? {
    guard specifier.argument == nil, let name = specifier.name else { return specifier.argument }
    var message: StringCatalog.Message? = translations[sourceLanguage]?.message
    if case .plural(let forms) = message { message = forms["other"] }
    var names: [String?] = []
    for case .specifier(let own) in message?.formats.flatMap(FormatPiece.parse).prefix(200) ?? [] {
      if own.name == name { return own.argument ?? names.count }
      if own.argument == nil && (own.name == nil || !names.contains(own.name)) { names.append(own.name) }
    }
    return nil
  }

  /// The arguments that the key, or any of its forms in any language, takes.
  func argumentKinds(key: String) -> [ArgumentKind] {
    var kinds: [ArgumentKind] = []
    func note(_ kind: ArgumentKind, at index: Int) {
      guard (0..<100).contains(index) else { return }
      kinds += repeatElement(.text, count: max(index + 1 - kinds.count, 0))
      if kind == .number { kinds[index] = kind }
    }
    func walk(_ format: String, from start: Int, substitutions: [String: StringCatalog.Substitution], depth: Int) {
      var next: Int = start
      for case .specifier(let specifier) in FormatPiece.parse(format) {
        let substitution: StringCatalog.Substitution? = specifier.substitution.flatMap { substitutions[$0] }
        for case .argument(let position) in [specifier.width, specifier.precision] {
          note(.number, at: position ?? next)
          if position == nil { next &+= 1 }
        }
        let index: Int = position(of: specifier) ?? substitution?.argument ?? next
        if specifier.argument == nil { next &+= 1 }
        note(substitution == nil && "@sS".unicodeScalars.contains(specifier.conversion) ? .text : .number, at: index)
        for form in substitution?.message.formats ?? [] where depth < 3 {
          walk(form, from: index, substitutions: substitutions, depth: depth + 1)
        }
      }
    }
    walk(key, from: 0, substitutions: [:], depth: 0)
    for translation in translations.values {
      for format in translation.message.formats {
        walk(format, from: 0, substitutions: translation.substitutions, depth: 0)
      }
    }
    // A plural whose forms never show their number still needs one.
    let isPlural: Bool = translations.values.contains { if case .plural = $0.message { true } else { false } }
    if isPlural && !kinds.contains(.number) { note(.number, at: max(kinds.count - 1, 0)) }
    return kinds
  }
}
