extension FontFamily {
  typealias NamedFace = (name: String, face: FontFace, settings: [FontSetting])

  /// Finds a name in lower case: a family's, a face's or an instance's, and then the same in any other language.
  init?(named key: String, among faces: [FontFace]) {
    // Inlined four times, this alone would take a second to compile.
    @inline(never)
    func matching(_ names: (FontFace) -> [String?]) -> FontFamily? {
      let found: [FontFace] = faces.filter { names($0).contains { $0?.lowercased() == key } }
      return found.isEmpty ? nil : FontFamily(faces: found)
    }
    func one(of named: [NamedFace]) -> FontFamily? {
      guard let (_, face, settings) = named.first(where: { $0.name.lowercased() == key }) else { return nil }
      let weight: FontSetting? = face.description.weights == nil ? nil : settings.first { $0.tag == Tag(tag: "wght") }
      return FontFamily(
        faces: [face] + faces.filter { $0 !== face && $0.family == face.family },
        weight: weight?.value ?? face.description.weight, isItalic: face.description.isItalic,
        width: face.description.width,
        settings: settings.filter { $0 != weight })
    }
    // Start-up must not read the bundled fonts, whose names are all in English.
    func translated(_ face: FontFace, _ identifier: UInt32) -> [String] {
      face.data.isBundled ? [] : face.tables.names(identifier)
    }

    var found: FontFamily? = matching { [$0.family] } ?? matching { [$0.description.legacyFamily] }
    found = found ?? one(of: FontFamily.namedFaces(among: faces))
    found = found ?? matching { translated($0, .typographicFamily) } ?? matching { translated($0, .family) }
    found =
      found
      ?? one(
        of: faces.flatMap { face in (translated(face, .fullName) + translated(face, .postScript)).map { ($0, face, []) }
        })
    guard let found else { return nil }
    self = found
  }

  /// Each face under its PostScript name, and each named instance of a variable one.
  static func namedFaces(among faces: [FontFace]) -> [NamedFace] {
    faces.map { ($0.description.postScriptName, $0, []) }
      + faces.filter { $0.description.weights != nil || !$0.data.isBundled }.flatMap { face in
        face.tables.namedInstances(family: face.family).map { ($0.name, face, $0.settings) }
      }
  }
}
