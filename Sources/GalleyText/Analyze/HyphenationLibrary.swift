import CHyphen
import GalleyPlatform
import ICUShim

/// The hyphenation dictionaries in one folder, each loaded on first use.
final class HyphenationLibrary: Sendable {
  /// Languages that do not hyphenate, and so need no dictionary.
  private static let unhyphenated: Set<String> = [
    "ar", "fa", "he", "ja", "km", "ko", "lo", "my", "th", "ur", "vi", "yue", "zh",
  ]

  private let folder: String
  private let known: Locked<[LanguageTag: HyphenationDictionary]> = Locked([:])

  init(folder: String) { self.folder = folder }

  func dictionary(for language: LanguageTag) throws -> HyphenationDictionary? {
    guard !HyphenationLibrary.unhyphenated.contains(language.language) else { return nil }
    if let dictionary = known.withLock({ $0[language] }) { return dictionary }
    let dictionary: HyphenationDictionary = try .shared(at: path(for: language))
    known.withLock { $0[language] = dictionary }
    return dictionary
  }

  private func path(for tag: LanguageTag) throws -> String {
    let files: [String] = (try? Files.contents(of: folder)) ?? []
    // Debian files Norwegian under its written forms.
    let needsBokmal: Bool = tag.language == "no" && !files.contains { $0.hasPrefix("hyph_no_") || $0 == "hyph_no.dic" }
    let language: String = needsBokmal ? "nb" : tag.language
    let regions: [String] = [tag.region, language == "en" ? "us" : language].compactMap { $0?.uppercased() }
    let preferred: [String] = regions.map { "hyph_\(language)_\($0).dic" } + ["hyph_\(language).dic"]
    guard
      let file = preferred.first(where: files.contains)
        ?? files.first(where: { $0.hasPrefix("hyph_\(language)_") && $0.hasSuffix(".dic") })
    else {
      let package: String = "hyphen-" + (["en": "en-us", "pt": "pt-pt", "nb": "no", "nn": "no"][language] ?? language)
      throw GalleyError(
        .unavailable, key: "hyphenate",
        "no hyphenation dictionary for \"\(language)\" in \(folder); put hyph_\(language).dic there, or install Debian's \(package) if it has one"
      )
    }
    return try Files.resolved("\(folder)/\(file)")
  }
}

/// One language's patterns. libhyphen only reads them, so threads can share them.
final class HyphenationDictionary: @unchecked Sendable {
  private static let libhyphen: LoadedLibrary<HyphenLibrary> = LoadedLibrary(
    galley_load_HyphenLibrary()?.pointee, need: "hyphenation needs libhyphen", package: "libhyphen0")
  private static let loaded: Locked<[FileStamp: Locked<HyphenationDictionary?>]> = Locked([:])

  private let library: HyphenLibrary
  private let pointer: UnsafeMutablePointer<HyphenDict>
  private let charset: String

  /// libhyphen takes seconds to load German, so a process loads each file once, and only those who need it wait.
  static func shared(at path: String) throws -> HyphenationDictionary {
    let stamp = try FileStamp(of: path)
    let slot: Locked<HyphenationDictionary?> = loaded.withLock { loaded in
      if let slot = loaded[stamp] { return slot }
      let slot: Locked<HyphenationDictionary?> = Locked(nil)
      loaded[stamp] = slot
      return slot
    }
    return try slot.withLock { slot in
      let dictionary: HyphenationDictionary = try slot ?? HyphenationDictionary(path: path)
      slot = dictionary
      return dictionary
    }
  }

  private init(path: String) throws {
    library = try HyphenationDictionary.libhyphen.get()
    guard let pointer = library.hnj_hyphen_load(path) else { throw Files.failure("read", path) }
    self.pointer = pointer
    let name: String = withUnsafeBytes(of: pointer.pointee.cset) {
      String(decoding: $0.prefix { $0 > 32 }, as: UTF8.self)
    }
    charset = name == "microsoft-cp1251" ? "cp1251" : name
  }

  deinit { library.hnj_hyphen_free(pointer) }

  /// The indices of `word` before which a hyphen may go.
  func points(in word: PerUnit<UInt16>) -> [Int] {
    // libhyphen counts characters, so each unit must stay one character in lower case.
    let lower: [UInt16] = word.map { Unicode.Scalar($0)?.properties.lowercaseMapping.utf16.first ?? 0xFFFD }
    guard (5...90).contains(lower.count) else { return [] }
    var bytes = [CChar](repeating: 0, count: 4 * lower.count)
    let count: Int32 = galley_encode(charset, lower, Int32(lower.count), &bytes, Int32(bytes.count))
    guard count > 0 else { return [] }

    var marks = [CChar](repeating: 0, count: Int(count) + 5)
    var replacements: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
    var positions: UnsafeMutablePointer<Int32>?
    var cuts: UnsafeMutablePointer<Int32>?
    defer {
      for index in 0..<Int(count) { free(replacements?[index]) }
      free(replacements)
      free(positions)
      free(cuts)
    }
    guard library.hnj_hyphen_hyphenate2(pointer, bytes, count, &marks, nil, &replacements, &positions, &cuts) == 0
    else {
      return []
    }
    // A point that would change the spelling, as in old German "ck", is left out.
    return (1..<lower.count - 2).filter { marks[$0] & 1 == 1 && replacements?[$0] == nil }.map {
      word.startIndex + $0 + 1
    }
  }
}
