extension BundledFamily {
  /// Each family's faces. They are described here so that start-up reads no font.
  static let faces: [BundledFamily: [FontFace]] = Dictionary(
    uniqueKeysWithValues: allCases.map { ($0, $0.makeFaces()) })

  package func has(_ face: FontFace) -> Bool { BundledFamily.faces[self]?.contains { $0 === face } == true }

  /// The family with the Han forms of `language`, if it has forms of its own.
  init?(hanFormsOf language: LanguageTag) {
    let subtags: [String] = language.subtags
    switch language.language {
    case "ja": self = .japanese
    case "ko": self = .korean
    case "zh", "yue", "cmn":
      if subtags.contains("hans") {
        self = .simplifiedChinese
      } else if subtags.contains("hk") || subtags.contains("mo") || subtags.contains("yue") {
        self = .hongKong
      } else {
        self = subtags.contains("hant") || subtags.contains("tw") ? .traditionalChinese : .simplifiedChinese
      }
    default: return nil
    }
  }

  /// The family made for `script`. `han` is the language's choice among the CJK families.
  init?(script: Tag, han: BundledFamily?) {
    switch script {
    case .arabic: self = .arabic
    case .hebrew: self = .hebrew
    case .devanagari: self = .devanagari
    case .bengali: self = .bengali
    case .thai: self = .thai
    case .han: self = han ?? .simplifiedChinese
    case .hiragana, .katakana: self = han ?? .japanese
    case .hangul: self = han ?? .korean
    case .bopomofo: self = han ?? .traditionalChinese
    default: return nil
    }
  }

  private func makeFaces() -> [FontFace] {
    let stem: String = hanFace.map { "NotoSansCJK" + $0.region } ?? rawValue.filter { $0 != " " }
    return files.compactMap { file, style in
      var description = FontFace.Description(
        family: rawValue, postScriptName: self == .inter || self == .emoji ? stem : "\(stem)-\(style)")
      if self == .inter { description.weights = 100...900 }
      description.weight = style.hasPrefix("Bold") ? 700 : 400
      description.isItalic = style == "italic" || style.hasSuffix("Italic")
      description.hasColor = self == .emoji
      // These fonts ask for lines of up to 2 em, which their glyphs do not need.
      description.keepsPitch = [.emoji, .symbols, .symbols2, .icons].contains(self)
      return FontData(bundled: file).map { FontFace(data: $0, index: hanFace?.index ?? 0, description: description) }
    }
  }
}
