/// The fonts that a renderer can use: the bundled ones, and any that are added. System fonts are never read.
///
/// Added fonts are found under their own names, and come before the bundled ones as fallback. A font without a name
/// takes the name of its file.
///
/// - A font goes by its family, full or PostScript name, in any letter case and any of its languages. A variable font's
///   named instances count.
/// - A variable font takes any weight, and a static family the nearest face, as CSS chooses it. A bold or italic face
///   that a family lacks is synthesised. Files of one family and style, such as a web font's subsets, are one font.
/// - An `opsz` axis and a `trak` table follow the font size, unless `variations` or a named instance sets the axis.
/// - Line metrics that are missing come from the font's other tables, or are 0.8 and 0.2 em.
/// - Colour glyphs are drawn from CBDT bitmaps, PNGs in sbix, and COLR versions 0 and 1. A glyph in SVG or another kind
///   of bitmap is drawn from its outline, and falls back where it has none.
public struct FontLibrary: Sendable {
  private var added: [FontFace] = []

  /// Creates a library of the bundled fonts.
  public init() {}

  /// Creates a library of the bundled fonts and those in the files and folders at `paths`.
  ///
  /// - Throws: A `GalleyError` for a path that cannot be read, a folder without fonts, a file that is over 256 MB or is
  ///   no whole font, or a WOFF2 file where FreeType lacks Brotli.
  public init(paths: [String]) throws {
    for path in paths { try add(contentsOfFile: path) }
  }

  /// Adds a TTF, OTF, TTC, WOFF or WOFF2 file, or every such file below a folder.
  ///
  /// - Throws: A `GalleyError` for a path that cannot be read, a folder without fonts, a file that is over 256 MB or is
  ///   no whole font, or a WOFF2 file where FreeType lacks Brotli.
  public mutating func add(contentsOfFile path: String) throws {
    guard Files.isFolder(path) else { return try add(Files.read(path), path: path) }
    let files: [String] = Files.visibleFiles(in: path).filter { file in
      [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"].contains(where: file.lowercased().hasSuffix)
    }
    guard !files.isEmpty else { throw GalleyError(.file, "\(path) holds no TTF, OTF, TTC or WOFF2 file") }
    var library: FontLibrary = self
    for file in files { try library.add(Files.read("\(path)/\(file)"), path: "\(path)/\(file)") }
    self = library
  }

  /// Adds the font in `bytes`.
  ///
  /// - Throws: A `GalleyError` for bytes that are no whole font, or for WOFF2 where FreeType lacks Brotli.
  public mutating func add(bytes: some Sequence<UInt8>) throws { try add(Array(bytes), path: nil) }

  /// The names of all families: the added ones in order, then the bundled ones.
  public var families: [String] {
    var seen: Set<String> = []
    return (faces + supplementaryFaces).map(\.family).filter { seen.insert($0).inserted }
  }

  private mutating func add(_ bytes: [UInt8], path: String?) throws {
    let name: String = path ?? "the data"
    let stem: Substring? = path?.split(separator: "/").last?.split(separator: ".").first
    let standIn: String = stem.map(String.init) ?? "Untitled \(added.count + 1)"
    added += try FontData.faces(in: bytes, name: name).map {
      try FontFace(data: $0, index: $1, fileName: name, standIn: standIn)
    }
  }

  private var faces: [FontFace] { added + BundledFamily.allCases.flatMap(\.availableFaces) }
  private var supplementaryFaces: [FontFace] { SupplementaryFamily.all.flatMap(\.faces) }

  /// Whether any font changes with the size that it is set at.
  var followsSize: Bool { added.contains(where: \.description.followsSize) }

  /// The faces of each added family, in order.
  var addedFamilies: [FontFamily] {
    var seen: Set<String> = []
    return added.map(\.family).filter { seen.insert($0).inserted }.compactMap { try? family(named: $0) }
  }

  /// Throws for a name that stands for no font.
  package func check(_ name: String) throws { _ = try family(named: name) }

  /// The family, or the one face, that `name` stands for. Letter case does not matter.
  func family(named name: String) throws -> FontFamily {
    let key: String = name.lowercased()
    if let found = FontFamily(named: key, among: faces) ?? FontFamily(named: key, among: supplementaryFaces) {
      return found
    }
    if let family = BundledFamily.allCases.first(where: { $0.rawValue.lowercased() == key }) {
      let trait: String = family == .emoji ? "Emoji" : "CJK"
      throw GalleyError(.unavailable, key: "font", "\(name) is left out of this build; turn on the \(trait) trait")
    }
    throw GalleyError.unknown(
      "font", name, key: "font", known: families + FontFamily.namedFaces(among: faces).map(\.name))
  }
}

extension BundledFamily {
  var availableFaces: [FontFace] { BundledFamily.faces[self] ?? [] }
}
