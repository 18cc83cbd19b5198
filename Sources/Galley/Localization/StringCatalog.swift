/// Translations from the files that Apple's tools write: `.xcstrings`, and `.lproj` folders of `.strings` and
/// `.stringsdict`. Put one in `Traits.strings`, and call `Traits.localized(_:_:)` in a decorator.
public struct StringCatalog: Sendable {
  /// The forms of one string, down to a format.
  enum Message: Sendable {
    case format(String)
    /// By CLDR plural category.
    case plural([String: Message])

    var formats: [String] {
      switch self {
      case .format(let format): [format]
      case .plural(let forms): forms.values.flatMap(\.formats)
      }
    }
  }

  /// What `%#@name@` stands for.
  struct Substitution: Sendable {
    /// Counted from 0, or nil for the next.
    var argument: Int?
    var message: Message
  }

  struct Translation: Sendable {
    var message: Message
    var substitutions: [String: Substitution] = [:]
  }

  struct Entry: Sendable {
    var sourceLanguage: LanguageTag
    var translations: [LanguageTag: Translation] = [:]
    var shouldTranslate: Bool = true
  }

  /// Immutable, so that traits can share it and be compared quickly.
  final class Storage: HashedByIdentity, Sendable {
    let entries: [String: Entry]

    init(entries: [String: Entry]) { self.entries = entries }
  }

  let storage: Storage

  init(storage: Storage) { self.storage = storage }

  /// Creates a catalog with no strings.
  public init() { storage = Storage(entries: [:]) }

  /// Loads files, and folders that hold them at any depth. Where two have one key, the earlier wins.
  ///
  /// - Parameters:
  ///   - paths: `.xcstrings`, `.strings` and `.stringsdict` files, and folders.
  ///   - sourceLanguage: The language that `.lproj` folders fall back to. An `.xcstrings` file names its own.
  ///   - device: The device variant to take, such as `iphone`, `ipad` or `mac`.
  public init(paths: [String], sourceLanguage: String = "en", device: String = "iphone") throws {
    var loader = CatalogLoader(
      sourceLanguage: try LanguageTag(validating: sourceLanguage, key: "sourceLanguage"), device: device)
    for path in paths { try loader.load(path) }
    storage = Storage(entries: loader.entries)
  }

  /// Reads the bytes of one `.xcstrings` file, such as a resource that is embedded in code.
  public init(xcstrings bytes: some Sequence<UInt8>, device: String = "iphone") throws {
    var loader = CatalogLoader(sourceLanguage: LanguageTag("en"), device: device)
    try loader.load(Array(bytes), named: "the .xcstrings", language: loader.sourceLanguage)
    storage = Storage(entries: loader.entries)
  }

  /// Every key, sorted.
  public var keys: [String] { storage.entries.keys.sorted() }

  /// Every language that has a string, sorted.
  public var languages: [String] {
    Set(storage.entries.values.flatMap(\.translations.keys)).map(\.conventionalText).sorted()
  }
}

extension Traits {
  /// The translations that `localized(_:_:)` reads.
  public var strings: StringCatalog {
    get { (extras[.strings]?.base as? StringCatalog.Storage).map(StringCatalog.init) ?? StringCatalog() }
    set { extras[.strings] = ExtraValue(newValue.storage) }
  }

  /// The string for `key` in the nearest language to the locale, with its arguments filled in.
  ///
  /// Text arguments keep their attributes, are isolated for bidi, and are never read as a format. An unknown key,
  /// or arguments of the wrong count or type, are an error when the text is prepared.
  public func localized(_ key: String, _ arguments: any FormatArgument...) -> AttributedText {
    localized(key, arguments: arguments)
  }

  /// The same, with the arguments in an array.
  public func localized(_ key: String, arguments: [any FormatArgument]) -> AttributedText {
    do {
      let catalog: StringCatalog = strings
      guard let entry = catalog.storage.entries[key] else {
        guard !catalog.storage.entries.isEmpty else {
          throw GalleyError(.unknownName, "no string catalog is loaded to find \(key.debugDescription) in")
        }
        throw GalleyError.unknown("key", key, key: nil, known: catalog.keys)
      }
      return try MessageFormatter.format(
        entry, key: key, arguments: arguments.map(\.formatValue), locale: locale.map(LanguageTag.init))
    } catch {
      let error: GalleyError = error as? GalleyError ?? GalleyError(.invalidValue, "\(error)")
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
  enum Storage {
    case text(AttributedText)
    case integer(Int)
    case real(Double)
  }

  let storage: Storage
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
