/// Translations from the files that Apple's tools write: `.xcstrings`, and `.lproj` folders of `.strings` and
/// `.stringsdict`. Put one in `Traits.strings`, and call `Traits.localized(_:table:_:)` in a decorator.
///
/// - A `.strings` file is UTF-8, UTF-16 with a byte-order mark, or a property list. It takes C's escapes, and `\U2022`.
/// - Files of one name are a table. A key that is asked for without one comes from `Localizable`, or else from the one
///   table that has it. Of two paths, the earlier wins. Where two tables, or two copies of a file in one folder, give a
///   key different strings, using it is an error that names both.
/// - A folder may be named as gettext names a language, as in `sr@latin.lproj`. Links are followed, and hidden folders
///   are passed over.
/// - Formats have `%@`, `%lld`, `%.1f`, `%2$@`, `%1$(name)@`, `%#@name@` and `%%`. Flags, widths and precisions are
///   printf's, up to 100. A percent sign in prose, as in `50 % de`, is text. A text argument is isolated for bidi, and
///   is never read as a format.
/// - Inflection markup, as in `^[%lld ticket](inflect: true)`, is taken out. The words are not inflected, so give such
///   a string plural forms.
/// - A locale falls back within its language and script, through CLDR's parents: `es-MX` to `es-419` before `es`, and
///   `zh-TW` to `zh-Hant`.
public struct StringCatalog: Sendable {
  /// The forms of one string, down to a format.
  enum Message: Equatable, Sendable {
    case format(String)
    /// The forms of a plural, by CLDR plural category.
    case plural([String: Message])

    /// The message for a format as a file has it, without any markup for inflection.
    static func parsing(_ format: String) -> Message { .format(InflectionMarkup.removed(from: format)) }

    var isPlural: Bool { if case .plural = self { true } else { false } }

    /// The format that a plural `category` takes, or the formats of all the forms for nil.
    func formats(for category: String? = nil) -> [String] {
      switch (self, category) {
      case (.format(let format), _): [format]
      case (.plural(let forms), nil): forms.sorted { $0.key < $1.key }.flatMap { $0.value.formats() }
      case (.plural(let forms), let category?): (forms[category] ?? forms["other"])?.formats(for: category) ?? []
      }
    }
  }

  /// What `%#@name@` stands for.
  struct Substitution: Equatable, Sendable {
    /// The index of the argument that chooses the form, counted from 0, or nil for the next one.
    var argument: Int?
    var message: Message
  }

  package struct Translation: Equatable, Sendable {
    var message: Message
    var substitutions: [String: Substitution] = [:]
    var needsReview: Bool = false
  }

  package struct Entry: Equatable, Sendable {
    var sourceLanguage: LanguageTag
    package var translations: [LanguageTag: Translation] = [:]
    var shouldTranslate: Bool = true
    /// Where files or tables disagree about this key, the message of the error that using it gives.
    var ambiguity: String?

    /// Whether its source string has anything to translate, unlike `%@ · %@`.
    func needsTranslation(key: String) -> Bool {
      shouldTranslate
        && (translations[sourceLanguage]?.message.formats() ?? [key]).contains(where: StringCatalog.hasWords)
        || (shouldTranslate && translations[sourceLanguage]?.substitutions.isEmpty == false)
    }
  }

  /// A key, with its table where the key alone does not reach it.
  package struct Key: Sendable {
    package var name: String
    package var table: String?

    package init(name: String, table: String? = nil) {
      self.name = name
      self.table = table
    }
  }

  /// A catalog's entries. They are immutable, so that traits can share them and be compared quickly.
  package final class Storage: HashedByIdentity, Sendable {
    /// What each key means without a table.
    package let entries: [String: Entry]
    let tables: [String: [String: Entry]]
    let hiddenKeys: [Key]
    private let gaps: Locked<[LanguageTag: (missing: Int, all: Int)]> = Locked([:])

    init(entries: [String: Entry], tables: [String: [String: Entry]] = [:], hiddenKeys: [Key] = []) {
      self.entries = entries
      self.tables = tables
      self.hiddenKeys = hiddenKeys
    }

    /// How many of the strings that need a translation have none for `locale`.
    func gap(in locale: LanguageTag) -> (missing: Int, all: Int) {
      gaps.withLock { known in
        if let found = known[locale] { return found }
        let needy: [Entry] = entries.filter { $0.value.needsTranslation(key: $0.key) }.map(\.value)
        let found: (missing: Int, all: Int) = (
          needy.count { locale.nearest(among: Array($0.translations.keys)) == nil }, needy.count
        )
        known[locale] = found
        return found
      }
    }

    package func entry(for key: Key) throws -> Entry {
      guard !entries.isEmpty else {
        throw GalleyError(.unknownName, "no string catalog is loaded to find \(key.name.debugDescription) in")
      }
      guard let known = key.table.map({ tables[$0] }) ?? entries else {
        throw GalleyError.unknown("table", key.table ?? "", key: nil, known: Array(tables.keys))
      }
      guard let entry = known[key.name] else {
        throw GalleyError.unknown("key", key.name, key: nil, known: Array(known.keys))
      }
      if let ambiguity = entry.ambiguity {
        throw GalleyError(.invalidValue, "\(key.name.debugDescription) \(ambiguity)")
      }
      return entry
    }
  }

  package let storage: Storage

  init(storage: Storage) { self.storage = storage }

  /// Creates a catalog with no strings.
  public init() { storage = Storage(entries: [:]) }

  /// Loads files, and folders that hold them at any depth. Where two paths have one key, the earlier wins.
  ///
  /// Files of one name are a table. Of a folder's tables, a key without a table takes `Localizable`, or the one that
  /// has it.
  ///
  /// - Parameters:
  ///   - paths: `.xcstrings`, `.strings` and `.stringsdict` files, and folders.
  ///   - sourceLanguage: The language that `.lproj` folders fall back to. An `.xcstrings` file names its own.
  ///   - device: The device variant to take, such as `iphone`, `ipad` or `mac`.
  ///
  /// - Throws: A `GalleyError` for a `sourceLanguage` that is no language tag, a path that cannot be read or holds no
  ///   strings file, or a file that is not valid in its format.
  public init(paths: [String], sourceLanguage: String = "en", device: String = "iphone") throws {
    storage = try CatalogLoader(
      paths: paths, sourceLanguage: LanguageTag(validating: sourceLanguage, key: "sourceLanguage"), device: device
    ).storage
  }

  /// Reads the bytes of one `.xcstrings` file, such as a resource that is embedded in code.
  ///
  /// - Throws: A `GalleyError` for bytes that are not valid JSON, or do not have the form of an `.xcstrings` file.
  public init(xcstrings bytes: some Sequence<UInt8>, device: String = "iphone") throws {
    let english = LanguageTag("en")
    let file = try CatalogFile(
      Array(bytes), path: "the .xcstrings", language: english, sourceLanguage: english, device: device)
    storage = Storage(entries: file.entries, tables: ["Localizable": file.entries])
  }

  /// Every key, sorted.
  public var keys: [String] { storage.entries.keys.sorted() }

  package func has(_ key: Key) -> Bool { (key.table.map { storage.tables[$0] } ?? storage.entries)?[key.name] != nil }

  /// The words of a format, without its specifiers.
  static func words(of format: String) -> [Substring] {
    FormatPiece.parse(format).map { if case .literal(let text) = $0 { text } else { " " } }.joined()
      .split(whereSeparator: \.isWhitespace).filter { $0.contains(where: \.isLetter) }
  }

  package static func hasWords(_ format: String) -> Bool { !words(of: format).isEmpty }

  /// Whether a reader in `locale` would need a translation of a string that is not here.
  package func lacksTranslation(in locale: String?) -> Bool {
    guard let locale = locale.map(LanguageTag.init) else { return false }
    let sources: Set<LanguageTag> = Set(storage.entries.values.lazy.map(\.sourceLanguage))
    return locale.nearest(among: sources.isEmpty ? [LanguageTag("en")] : Array(sources)) == nil
  }

  /// A key for every string in the catalog. It names a table only where the key alone does not reach the string.
  package var reachableKeys: [Key] {
    let plain: [Key] = keys.map { Key(name: $0) }
    let split: Set<String> = Set(storage.hiddenKeys.map(\.name))
    return plain.filter { storage.entries[$0.name]?.ambiguity == nil || !split.contains($0.name) }
      + storage.hiddenKeys.sorted { ($0.table ?? "", $0.name) < ($1.table ?? "", $1.name) }
  }

  /// Every language that has a string, sorted.
  public var languages: [String] {
    Set(([storage.entries] + storage.tables.values).flatMap(\.values).flatMap(\.translations.keys)).map(
      \.conventionalText
    ).sorted()
  }
}

extension Traits {
  /// The translations that `localized(_:table:_:)` reads.
  public var strings: StringCatalog {
    get { extras[.strings].map(StringCatalog.init) ?? StringCatalog() }
    set { extras[.strings] = newValue.storage }
  }

  /// The string for `key` in the nearest language to the locale, with its arguments filled in.
  ///
  /// Text arguments keep their attributes, are isolated for bidi, and are never read as a format. An unknown key,
  /// or arguments of the wrong count or type, are an error when the text is prepared.
  /// A `table` is a file's name without its extension.
  public func localized(_ key: String, table: String? = nil, _ arguments: any FormatArgument...) -> AttributedText {
    localized(key, table: table, arguments: arguments)
  }

  /// The string for `key`, as `localized(_:table:_:)` gives it, with the arguments in an array.
  public func localized(_ key: String, table: String? = nil, arguments: [any FormatArgument]) -> AttributedText {
    localized(StringCatalog.Key(name: key, table: table), arguments: arguments, isMarkdown: false)
  }

  /// The string for `key`, read as inline Markdown. Its spaces and newlines are kept, and arguments stay text.
  public func localizedMarkdown(_ key: String, table: String? = nil, _ arguments: any FormatArgument...)
    -> AttributedText
  {
    localized(StringCatalog.Key(name: key, table: table), arguments: arguments, isMarkdown: true)
  }

  package func localized(_ key: StringCatalog.Key, arguments: [any FormatArgument], isMarkdown: Bool) -> AttributedText
  {
    do {
      return try Translator(key, traits: self).text(arguments: arguments.map(\.formatValue), isMarkdown: isMarkdown)
    } catch {
      let error: GalleyError = GalleyError(wrapping: error)
      return AttributedText(fault: GalleyError(error.kind, key: "key", error.message))
    }
  }
}

/// A value for a format: text for `%@`, a whole number for `%lld`, or any number for `%f`.
public protocol FormatArgument: Sendable {
  /// The value as text or as a number.
  var formatValue: FormatValue { get }
}

/// The value of a format's argument.
public struct FormatValue: Sendable {
  package enum Storage {
    case text(AttributedText)
    case integer(Int)
    case real(Double)
  }

  package let storage: Storage
  /// A number as its data has it, which `%@` shows in the place of the locale's form.
  package var written: String?
}

extension AttributedText: FormatArgument {
  /// This value as an argument.
  public var formatValue: FormatValue { FormatValue(storage: .text(self)) }
}

extension String: FormatArgument {
  /// This value as an argument.
  public var formatValue: FormatValue { attributedText.formatValue }
}

extension Int: FormatArgument {
  /// This value as an argument.
  public var formatValue: FormatValue { FormatValue(storage: .integer(self)) }
}

extension Double: FormatArgument {
  /// This value as an argument.
  public var formatValue: FormatValue { FormatValue(storage: .real(self)) }
}

extension TraitKey<StringCatalog.Storage> {
  fileprivate static var strings: Self { Self("strings") }
}
