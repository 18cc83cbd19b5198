/// The fonts that a renderer can use: the bundled ones, and any that are added. System fonts are never read.
///
/// Added fonts are found under their own family and PostScript names, and come before the bundled ones as fallback.
public struct FontLibrary: Sendable {
  private var added: [FontFace] = []

  /// Creates a library of the bundled fonts.
  public init() {}

  /// Creates a library of the bundled fonts and those in the files and folders at `paths`.
  public init(paths: [String]) throws {
    for path in paths { try add(contentsOfFile: path) }
  }

  /// Adds a TTF, OTF, TTC, WOFF or WOFF2 file, or every such file below a folder.
  public mutating func add(contentsOfFile path: String) throws {
    guard Files.isFolder(path) else { return try add(Files.read(path), name: path) }
    let files: [String] = try Files.contents(of: path).filter { file in
      // macOS leaves "._Name.ttf" beside each file in an archive.
      file.split(separator: "/").last?.first != "."
        && [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"].contains(where: file.lowercased().hasSuffix)
    }
    guard !files.isEmpty else { throw GalleyError(.file, "\(path) holds no TTF, OTF, TTC or WOFF2 file") }
    var library: FontLibrary = self
    for file in files { try library.add(Files.read("\(path)/\(file)"), name: "\(path)/\(file)") }
    self = library
  }

  /// Adds the font in `bytes`.
  public mutating func add(bytes: some Sequence<UInt8>) throws { try add(Array(bytes), name: "the data") }

  /// The names of all families: the added ones in order, then the bundled ones.
  public var families: [String] {
    var seen: Set<String> = []
    return faces.map(\.family).filter { seen.insert($0).inserted }
  }

  private mutating func add(_ bytes: [UInt8], name: String) throws {
    added += try FontData.faces(in: bytes, name: name).map { try FontFace(data: $0, index: $1, fileName: name) }
  }

  private var faces: [FontFace] { added + BundledFamily.allCases.flatMap(\.availableFaces) }

  /// The faces of each added family, in order.
  var addedFamilies: [FontFamily] {
    var seen: Set<String> = []
    return added.map(\.family).filter { seen.insert($0).inserted }.compactMap { try? family(named: $0) }
  }

  /// The family, or the one face, that `name` stands for. Letter case does not matter.
  func family(named name: String) throws -> FontFamily {
    let key: String = name.lowercased()
    let faces: [FontFace] = faces
    var found: [FontFace] = faces.filter { $0.family.lowercased() == key }
    if found.isEmpty { found = faces.filter { $0.description.legacyFamily?.lowercased() == key } }
    guard found.isEmpty else { return FontFamily(faces: found) }

    let instances: [(name: String, face: FontFace, settings: [FontSetting])] =
      faces.map { ($0.description.postScriptName, $0, []) }
      + faces.filter { $0.description.weights != nil }.flatMap { face in
        face.tables.namedInstances(family: face.family).map { ($0.name, face, $0.settings) }
      }
    guard let (_, face, settings) = instances.first(where: { $0.name.lowercased() == key }) else {
      if let family = BundledFamily.allCases.first(where: { $0.rawValue.lowercased() == key }) {
        let trait: String = family == .emoji ? "Emoji" : "CJK"
        throw GalleyError(.unavailable, key: "font", "\(name) is left out of this build; turn on the \(trait) trait")
      }
      throw GalleyError.unknown("font", name, key: "font", known: families + instances.map(\.name))
    }
    let weight: Double? = settings.first { $0.tag == Tag(tag: "wght") }?.value
    return FontFamily(
      faces: [face] + faces.filter { $0 !== face && $0.family == face.family },
      weight: weight ?? face.description.weight, isItalic: face.description.isItalic, width: face.description.width,
      settings: settings.filter { $0.tag != Tag(tag: "wght") })
  }
}

extension BundledFamily {
  var availableFaces: [FontFace] { BundledFamily.faces[self] ?? [] }
}
