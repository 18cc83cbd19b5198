import GalleyPlatform

/// The entries of one file in any of Apple's three formats.
struct CatalogFile {
  private typealias Message = StringCatalog.Message

  /// The extensions of the three formats, in order of precedence. A `.stringsdict` comes before the `.strings` beside
  /// it, as its plurals take the place of the plain string.
  static let suffixes: [String] = [".xcstrings", ".stringsdict", ".strings"]

  let path: String
  private let sourceLanguage: LanguageTag
  private let device: String
  private(set) var entries: [String: StringCatalog.Entry] = [:]

  /// Reads a file's entries. The end of `path` says which format the bytes have. `language` is that of the file's
  /// folder.
  init(_ bytes: [UInt8], path: String, language: LanguageTag, sourceLanguage: LanguageTag, device: String) throws {
    self.path = path
    self.sourceLanguage = sourceLanguage
    self.device = device
    do {
      if path.lowercased().hasSuffix(".xcstrings") {
        entries = try JSON.read(file: bytes, path: path, XCStringsReader(device: device).entries)
      } else if path.lowercased().hasSuffix(".stringsdict") {
        for (key, node) in try PropertyListDecoder().decode([String: PlistNode].self, from: Data(bytes)) {
          add(translation(from: node), key: key, language: language)
        }
      } else if path.lowercased().hasSuffix(".strings") {
        for (key, format) in try CatalogFile.strings(in: bytes, at: path) {
          add(StringCatalog.Translation(message: .parsing(format)), key: key, language: language)
        }
      } else {
        throw GalleyError(.file, "\(path) is not an .xcstrings, .strings or .stringsdict file")
      }
    } catch let error as DecodingError {
      throw PropertyListFault.explain(error, in: bytes, path: path)
    }
  }

  /// The strings of a `.strings` file, in text or as a property list, since Xcode compiles one to a property list and
  /// keeps its name.
  private static func strings(in bytes: [UInt8], at path: String) throws -> [String: String] {
    guard ![[], [0xEF, 0xBB, 0xBF], [0xFF, 0xFE], [0xFE, 0xFF]].contains(bytes) else { return [:] }
    var encoding: String.Encoding = .utf8
    let text: String? = try? String(contentsOfFile: path, usedEncoding: &encoding)
    let markup: Substring? = text?.drop { $0.isWhitespace || $0 == "\u{FEFF}" }
    if bytes.starts(with: "bplist".utf8)
      || ["<?xml", "<!DOCTYPE", "<plist"].contains(where: { markup?.hasPrefix($0) == true })
    {
      return try PropertyListDecoder().decode([String: String].self, from: Data(bytes))
    }
    guard let text, !bytes.prefix(2).contains(0) else {
      throw FileFault.ofEncoding(bytes, path: path)
        ?? GalleyError(.corruptData, "\(path) is broken UTF-16; save it as UTF-8")
    }
    return try StringsFile.strings(in: text, named: path)
  }

  private mutating func add(_ translation: StringCatalog.Translation?, key: String, language: LanguageTag) {
    guard let translation, entries[key]?.translations[language] == nil else { return }
    entries[key, default: StringCatalog.Entry(sourceLanguage: sourceLanguage)].translations[language] =
      translation
  }

  private enum PlistNode: Decodable {
    case text(String)
    case dictionary([String: PlistNode])

    init(from decoder: any Decoder) throws {
      self = try (try? String(from: decoder)).map(PlistNode.text) ?? .dictionary([String: PlistNode](from: decoder))
    }
  }

  private func translation(from node: PlistNode) -> StringCatalog.Translation? {
    switch node {
    case .text(let format): StringCatalog.Translation(message: .parsing(format))
    case .dictionary(let keys): translation(fromRule: keys)
    }
  }

  private func translation(fromRule keys: [String: PlistNode]) -> StringCatalog.Translation? {
    if case .dictionary(let devices) = keys["NSStringDeviceSpecificRuleType"] {
      return (devices[device] ?? devices["other"]).flatMap(translation)
    }
    if case .dictionary(let widths) = keys["NSStringVariableWidthRuleType"] {
      return widths.max { Int($0.key) ?? 0 < Int($1.key) ?? 0 }.flatMap { translation(from: $0.value) }
    }
    guard case .text(let format) = keys["NSStringLocalizedFormatKey"] else { return nil }
    let substitutions: [String: StringCatalog.Substitution] = keys.compactMapValues { rule in
      guard case .dictionary(let forms) = rule else { return nil }
      let messages: [String: Message] = forms.filter { !$0.key.hasPrefix("NSString") }.compactMapValues {
        translation(from: $0)?.message
      }
      return StringCatalog.Substitution(message: .plural(messages))
    }
    return StringCatalog.Translation(message: .parsing(format), substitutions: substitutions)
  }
}
