/// Finds string files and sorts their entries into tables. As on Apple's systems, a table is the files of one name.
struct CatalogLoader {
  private struct Source {
    var file: CatalogFile
    var table: String
    /// The index of the folder that the file was found in, or nil for a file that was named itself.
    var folder: Int?
    /// The file's precedence, lowest first. Files of one rank are equals, so they must agree.
    var rank: [Int]
  }

  private static let defaultTable: String = "Localizable"

  private let sourceLanguage: LanguageTag
  private let device: String
  private var sources: [Source] = []

  init(paths: [String], sourceLanguage: LanguageTag, device: String) throws {
    self.sourceLanguage = sourceLanguage
    self.device = device
    for (index, path) in paths.enumerated() {
      guard Files.isFolder(path) else {
        sources.append(try source(at: path, index: index, isFound: false))
        continue
      }
      let names: [String] = Files.visibleFiles(in: path).filter {
        CatalogFile.suffixes.contains(where: $0.lowercased().hasSuffix)
      }
      guard !names.isEmpty else {
        throw GalleyError(.file, "\(path) holds no .xcstrings, .strings or .stringsdict file")
      }
      sources += try names.map { try source(at: "\(path)/\($0)", index: index, isFound: true) }.sorted {
        $0.rank.lexicographicallyPrecedes($1.rank)
      }
    }
  }

  private func source(at path: String, index: Int, isFound: Bool) throws -> Source {
    let bytes: [UInt8] = try Files.read(path)
    // The folder as it was reached counts before the one that a link leads to.
    let folders: [String] = try [
      Files.folder(of: path), Files.resolved(Files.folder(of: path)), Files.folder(of: Files.resolved(path)),
    ]
    let project: Substring? = folders.compactMap { $0.split(separator: "/").last }.first { $0.hasSuffix(".lproj") }?
      .dropLast(6)
    let language: LanguageTag =
      project.flatMap { $0 == "Base" ? nil : CatalogLoader.language(ofFolder: $0) } ?? sourceLanguage
    let file = try CatalogFile(bytes, path: path, language: language, sourceLanguage: sourceLanguage, device: device)
    let format: Int = CatalogFile.suffixes.firstIndex(where: path.lowercased().hasSuffix) ?? 0
    let name: Substring = path.split(separator: "/").last?.dropLast(CatalogFile.suffixes[format].count) ?? ""
    return Source(
      file: file, table: String(name), folder: isFound ? index : nil,
      rank: [index, format, project == nil ? 2 : project == "Base" ? 1 : 0])
  }

  /// The language of an `.lproj` folder. Tools that come from gettext name one as `sr@latin`, `sr_RS@latin` or
  /// `ca@valencia`.
  private static func language(ofFolder name: Substring) -> LanguageTag {
    let parts: [String] = name.split(separator: "@", maxSplits: 1).map(String.init)
    guard parts.count == 2 else { return LanguageTag(String(name)) }
    let base: [String] = LanguageTag(parts[0]).subtags
    let script: String? = ["latin": "latn", "latn": "latn", "cyrillic": "cyrl", "devanagari": "deva"][
      parts[1].lowercased()]
    let subtags: [String] = script.map { [base[0], $0] + base.dropFirst() } ?? base + [String(parts[1].prefix(8))]
    return LanguageTag(subtags.joined(separator: "-"))
  }

  var storage: StringCatalog.Storage {
    var holders: [String: [Int]] = [:]
    for (index, source) in sources.enumerated() {
      for key in source.file.entries.keys { holders[key, default: []].append(index) }
    }
    var entries: [String: StringCatalog.Entry] = [:]
    var tables: [String: [String: StringCatalog.Entry]] = Dictionary(sources.map { ($0.table, [:]) }) { first, _ in
      first
    }
    var hidden: [StringCatalog.Key] = []
    for (key, indices) in holders {
      let all: [Source] = indices.map { sources[$0] }
      let names: [String] = Set(all.map(\.table)).sorted()
      for name in names { tables[name]?[key] = merged(key, from: all.filter { $0.table == name }) }
      guard names.count > 1 else {
        entries[key] = tables[names[0]]?[key]
        continue
      }
      entries[key] = unqualified(key, from: all)
      hidden += names.filter { tables[$0]?[key] != entries[key] }.map { StringCatalog.Key(name: key, table: $0) }
    }
    return StringCatalog.Storage(entries: entries, tables: tables, hiddenKeys: hidden)
  }

  /// The entry for a key that several tables have, where it is asked for without a table. It merges the files that were
  /// named directly with one of the tables found in folders: `Localizable` if that has the key, or else the first.
  private func unqualified(_ key: String, from all: [Source]) -> StringCatalog.Entry? {
    let found: [Source] = all.filter { $0.folder != nil }
    let isInDefault: Bool = found.contains { $0.table == CatalogLoader.defaultTable }
    let table: String? = isInDefault ? CatalogLoader.defaultTable : found.first?.table
    var entry: StringCatalog.Entry? = merged(key, from: all.filter { $0.folder == nil || $0.table == table })
    // A source string that is its own key, as Apple would show it, may be spelt out only in another table.
    let itself = StringCatalog.Translation(message: .parsing(key))
    if entry?.translations[sourceLanguage] == nil,
      found.contains(where: { $0.file.entries[key]?.translations[sourceLanguage] == itself })
    {
      entry?.translations[sourceLanguage] = itself
    }
    guard !isInDefault, let first = all.first, first.folder != nil else { return entry }
    let rivals: [String] = Set(found.filter { $0.folder == first.folder }.map(\.table)).sorted()
    let own: [StringCatalog.Entry?] = rivals.map { name in merged(key, from: found.filter { $0.table == name }) }
    if own.contains(where: { $0 != own[0] }) {
      entry?.ambiguity = "is in the tables \(rivals.joined(separator: " and ")); name one as its table"
    }
    return entry
  }

  /// The entry for `key` in all of `sources`. Each language comes from the first source that has it.
  private func merged(_ key: String, from sources: [Source]) -> StringCatalog.Entry? {
    guard var merged = sources.first?.file.entries[key] else { return nil }
    for (index, source) in sources.enumerated().dropFirst() {
      guard let entry = source.file.entries[key] else { continue }
      merged.shouldTranslate = merged.shouldTranslate && entry.shouldTranslate
      for (language, translation) in entry.translations {
        guard let earlier = merged.translations[language] else {
          merged.translations[language] = translation
          continue
        }
        guard earlier != translation,
          let first = sources[..<index].first(where: { $0.file.entries[key]?.translations[language] != nil }),
          first.rank == source.rank
        else { continue }
        merged.ambiguity = "differs between \(first.file.path) and \(source.file.path); load only one of them"
      }
    }
    return merged
  }
}
