/// Reads the entries of an `.xcstrings` file from its JSON.
struct XCStringsReader {
  private typealias Message = StringCatalog.Message

  /// The device variant to take.
  let device: String

  func entries(in file: JSON) throws -> [String: StringCatalog.Entry] {
    let source = LanguageTag(try file.required("sourceLanguage").requiredString())
    // A few dozen languages are each named thousands of times.
    var languages: [String: LanguageTag] = [:]
    var entries: [String: StringCatalog.Entry] = [:]
    for string in try file.required("strings").requiredObject().members {
      _ = try string.value.requiredObject()
      var entry = StringCatalog.Entry(sourceLanguage: source)
      entry.shouldTranslate = try string.value["shouldTranslate"]?.requiredBoolean() ?? true
      for localization in try string.value["localizations"]?.requiredObject().members ?? [] {
        let language: LanguageTag = languages[localization.name] ?? LanguageTag(localization.name)
        languages[localization.name] = language
        if entry.translations[language] == nil {
          entry.translations[language] = try translation(in: localization.value)
        }
      }
      // Xcode leaves out a source string that is the same as its key.
      if entry.translations[source] == nil {
        entry.translations[source] = StringCatalog.Translation(message: .parsing(string.name))
      }
      entries[string.name] = entry
    }
    return entries
  }

  /// The translation in one language's `node`, or nil for a string that nobody has translated yet.
  private func translation(in node: JSON) throws -> StringCatalog.Translation? {
    guard let message = try message(in: node, specifier: nil) else { return nil }
    var translation = StringCatalog.Translation(message: message, needsReview: XCStringsReader.needsReview(node))
    for part in try node["substitutions"]?.requiredObject().members ?? [] {
      let specifier: String = try part.value["formatSpecifier"]?.requiredString() ?? "lld"
      let argument: Int? = try part.value["argNum"].map { try $0.requiredInteger() &- 1 }
      translation.substitutions[part.name] = try self.message(in: part.value, specifier: specifier).map {
        StringCatalog.Substitution(argument: argument, message: $0)
      }
    }
    return translation
  }

  /// The forms of the string in `node`, or nil if it has none. Inside a substitution, `%arg` stands for its argument
  /// with that `specifier`.
  private func message(in node: JSON, specifier: String?) throws -> Message? {
    _ = try node.requiredObject()
    if let variations = try node["variations"]?.requiredObject() {
      if let devices = try variations["device"]?.requiredObject() {
        return try (devices[device] ?? devices["other"]).flatMap { try message(in: $0, specifier: specifier) }
      }
      var forms: [String: Message] = [:]
      for form in try variations["plural"]?.requiredObject().members ?? [] {
        forms[form.name] = try message(in: form.value, specifier: specifier)
      }
      if !forms.isEmpty { return .plural(forms) }
    }
    guard let unit = node["stringUnit"] else { return nil }
    let format: String = try unit.required("value").requiredString()
    guard !format.isEmpty || unit["state"]?.string != "new" else { return nil }
    return .parsing(specifier.map { format.replacing("%arg", with: "%" + $0) } ?? format)
  }

  /// Whether any of the strings under `node` is marked for review, whichever device it is for.
  private static func needsReview(_ node: JSON) -> Bool {
    func values(in object: JSON?) -> [JSON] { object?.object?.members.map(\.value) ?? [] }
    if node["stringUnit"]?["state"]?.string == "needs_review" { return true }
    guard node["variations"] != nil || node["substitutions"] != nil else { return false }
    return (values(in: node["variations"]).flatMap(values) + values(in: node["substitutions"])).contains(
      where: needsReview)
  }
}
