import BundledFonts
import CFreeType

/// The bytes of a font file, at an address that HarfBuzz and FreeType can keep. They are never written to.
package final class FontData: @unchecked Sendable {
  package let bytes: UnsafeBufferPointer<UInt8>
  let isBundled: Bool

  /// The embedded file, or nil where a package trait left it out.
  init?(bundled name: String) {
    var count: Int = 0
    guard let start = galley_bundled_font(name, &count) ?? galley_supplementary_font(name, &count) else { return nil }
    bytes = UnsafeBufferPointer(start: start, count: count)
    isBundled = true
  }

  private init(copying source: [UInt8]) {
    let copy: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: source.count)
    _ = copy.initialize(from: source)
    bytes = UnsafeBufferPointer(copy)
    isBundled = false
  }

  deinit { if !isBundled { bytes.deallocate() } }

  /// The faces of a TTF, OTF, TTC, WOFF or WOFF2 file, each as plain OpenType data and an index into it.
  static func faces(in file: [UInt8], name: String) throws -> [(data: FontData, index: Int)] {
    guard galley_freetype_reads_woff2() || !file.starts(with: "wOF2".utf8) else {
      throw GalleyError(.unavailable, "\(name) is a WOFF2 font, and this FreeType was built without Brotli")
    }
    let data = FontData(copying: file)
    let library: FreeTypeLibrary = try FreeTypeLibrary()
    let unreadable = GalleyError(.corruptData, "\(name) is not a TTF, OTF, TTC or WOFF2 font, or is cut off")
    var faces: [(data: FontData, index: Int)] = []
    var count: Int = 1
    while faces.count < count {
      guard let face = library.openFace(data, index: faces.count) else { throw unreadable }
      defer { FT_Done_Face(face) }
      guard face.pointee.face_flags & FT_FACE_FLAG_SFNT != 0 else { throw unreadable }
      count = face.pointee.num_faces
      guard file.starts(with: "wOF".utf8) else {
        faces.append((data, faces.count))
        continue
      }
      // HarfBuzz sees no glyphs in a web font, so it gets the tables that FreeType has unpacked.
      var length: FT_ULong = 0
      guard FT_Load_Sfnt_Table(face, 0, 0, nil, &length) == 0 else { throw unreadable }
      var tables = [UInt8](repeating: 0, count: Int(length))
      guard FT_Load_Sfnt_Table(face, 0, 0, &tables, &length) == 0 else { throw unreadable }
      faces.append((FontData(copying: tables), 0))
    }
    guard faces.allSatisfy({ $0.data.hasWholeTables(face: $0.index) }) else { throw unreadable }
    return withExtendedLifetime(library) { faces }
  }

  /// Whether all of a face's tables lie within the data. HarfBuzz and FreeType both pass over a table that the end of
  /// the file cuts off, and would draw nothing.
  private func hasWholeTables(face index: Int) -> Bool {
    let directory = TableDirectory(file: FontTable(bytes: bytes), face: index)
    return (0..<directory.numTables).allSatisfy { directory.offset($0) + directory.length($0) <= bytes.count }
  }
}
