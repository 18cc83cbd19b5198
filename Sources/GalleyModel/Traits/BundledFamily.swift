/// The families that are embedded in the binary, in the order of fallback.
package enum BundledFamily: String, CaseIterable, Sendable {
  case inter = "Inter"
  case arabic = "Noto Sans Arabic UI"
  case hebrew = "Noto Sans Hebrew"
  case devanagari = "Noto Sans Devanagari UI"
  case bengali = "Noto Sans Bengali UI"
  case thai = "Noto Sans Thai UI"
  case simplifiedChinese = "Noto Sans CJK SC"
  case traditionalChinese = "Noto Sans CJK TC"
  case hongKong = "Noto Sans CJK HK"
  case japanese = "Noto Sans CJK JP"
  case korean = "Noto Sans CJK KR"
  case emoji = "Noto Color Emoji"
  case symbols2 = "Noto Sans Symbols2"
  case symbols = "Noto Sans Symbols"
  case mono = "Noto Sans Mono"
  case serif = "Noto Serif"
  case icons = "Material Icons"

  /// The index in the CJK collections, and the region in the PostScript name.
  package var hanFace: (index: Int, region: String)? {
    switch self {
    case .japanese: (0, "jp")
    case .korean: (1, "kr")
    case .simplifiedChinese: (2, "sc")
    case .traditionalChinese: (3, "tc")
    case .hongKong: (4, "hk")
    default: nil
    }
  }

  /// Its embedded files, each with the style that is in its name. The CJK families share theirs.
  package var files: [(name: String, style: String)] {
    let stem: String = hanFace == nil ? rawValue.filter { $0 != " " } : "NotoSansCJK"
    let styles: [String] =
      switch self {
      case .inter: ["roman", "italic"]
      case .emoji, .symbols, .symbols2, .icons: ["Regular"]
      case .serif: ["Regular", "Bold", "Italic", "BoldItalic"]
      default: ["Regular", "Bold"]
      }
    let ending: String = self == .inter ? ".var.ttf" : hanFace == nil ? ".ttf" : ".ttc"
    return styles.map { (self == .emoji ? stem + ending : "\(stem)-\($0)\(ending)", $0) }
  }
}
