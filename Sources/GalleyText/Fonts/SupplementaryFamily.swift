/// A bundled family that is tried after every `BundledFamily`, so that adding one changes no glyph that had a font.
///
/// None is looked at until a text has a character that every `BundledFamily` lacks.
enum SupplementaryFamily {
  /// Mathematics, and each script that Unicode Standard Annex 31 counts as in use today, with Mongolian.
  static let all: [FontFamily] = names.map { family(script: Tag(tag: $0), name: $1) }

  /// The emoji that came after Unicode 15.1, and the parts that they are spelt with.
  static let newEmoji = FontFamily(
    faces: FontData(bundled: "NotoColorEmoji-Additions.ttf").map { data in
      let description = FontFace.Description(
        family: BundledFamily.emoji.rawValue, postScriptName: "NotoColorEmoji", keepsPitch: true, hasColor: true)
      return [FontFace(data: data, index: 0, description: description)]
    } ?? [])

  static let names: KeyValuePairs<StaticString, String> = [
    "Zmth": "Noto Sans Math",
    "Adlm": "Noto Sans Adlam",
    "Armn": "Noto Sans Armenian",
    "Bali": "Noto Sans Balinese",
    "Bamu": "Noto Sans Bamum",
    "Batk": "Noto Sans Batak",
    "Cans": "Noto Sans Canadian Aboriginal",
    "Cakm": "Noto Sans Chakma",
    "Cham": "Noto Sans Cham",
    "Cher": "Noto Sans Cherokee",
    "Ethi": "Noto Sans Ethiopic",
    "Geor": "Noto Sans Georgian",
    "Gujr": "Noto Sans Gujarati UI",
    "Gong": "Noto Sans Gunjala Gondi",
    "Guru": "Noto Sans Gurmukhi UI",
    "Rohg": "Noto Sans Hanifi Rohingya",
    "Java": "Noto Sans Javanese",
    "Knda": "Noto Sans Kannada UI",
    "Kali": "Noto Sans Kayah Li",
    "Khmr": "Noto Sans Khmer UI",
    "Laoo": "Noto Sans Lao UI",
    "Lepc": "Noto Sans Lepcha",
    "Limb": "Noto Sans Limbu",
    "Lisu": "Noto Sans Lisu",
    "Mlym": "Noto Sans Malayalam UI",
    "Mand": "Noto Sans Mandaic",
    "Mtei": "Noto Sans Meetei Mayek",
    "Plrd": "Noto Sans Miao",
    "Mong": "Noto Sans Mongolian",
    "Mymr": "Noto Sans Myanmar UI",
    "Talu": "Noto Sans New Tai Lue",
    "Newa": "Noto Sans Newa",
    "Nkoo": "Noto Sans NKo",
    "Hmnp": "Noto Serif Nyiakeng Puachue Hmong",
    "Olck": "Noto Sans Ol Chiki",
    "Orya": "Noto Sans Oriya UI",
    "Osge": "Noto Sans Osage",
    "Saur": "Noto Sans Saurashtra",
    "Sinh": "Noto Sans Sinhala UI",
    "Sund": "Noto Sans Sundanese",
    "Sylo": "Noto Sans Syloti Nagri",
    "Syrc": "Noto Sans Syriac",
    "Tale": "Noto Sans Tai Le",
    "Lana": "Noto Sans Tai Tham",
    "Tavt": "Noto Sans Tai Viet",
    "Taml": "Noto Sans Tamil UI",
    "Telu": "Noto Sans Telugu UI",
    "Thaa": "Noto Sans Thaana",
    "Tibt": "Noto Serif Tibetan",
    "Tfng": "Noto Sans Tifinagh",
    "Vaii": "Noto Sans Vai",
    "Wcho": "Noto Sans Wancho",
    "Yiii": "Noto Sans Yi",
  ]

  private static func family(script: Tag, name: String) -> FontFamily {
    FontFamily(
      faces: [("Regular", 400.0), ("Bold", 700)].compactMap { style, weight in
        let face: String = name.filter { $0 != " " } + "-" + style
        // A name in mathematical letters must not make its line taller than the others.
        let description = FontFace.Description(
          family: name, postScriptName: face, weight: weight, keepsPitch: script == Tag(tag: "Zmth"))
        return FontData(bundled: face + ".ttf").map { FontFace(data: $0, index: 0, description: description) }
      })
  }
}
