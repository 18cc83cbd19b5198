/// The `hhea` table. Lengths are in font units.
struct HorizontalHeader {
  private let table: FontTable

  init(_ face: HarfBuzzFace) { table = face.table(Tag(tag: "hhea")) }

  var ascender: Int16 { table.int16(4) }
  var descender: Int16 { table.int16(6) }
  var lineGap: Int16 { table.int16(8) }
}

/// The `OS/2` table. Lengths are in font units.
struct OS2Table {
  private static var italic: Int { 1 << 0 }
  private static var bold: Int { 1 << 5 }
  private static var oblique: Int { 1 << 9 }

  private let table: FontTable

  init(_ face: HarfBuzzFace) { table = face.table(Tag(tag: "OS/2")) }

  var usWeightClass: Int { table[4] }
  private var fsSelection: Int { table[62] }
  var sTypoAscender: Int16 { table.int16(68) }
  var sTypoDescender: Int16 { table.int16(70) }
  var sTypoLineGap: Int16 { table.int16(72) }
  var usWinAscent: Int16 { table.int16(74) }
  var usWinDescent: Int16 { table.int16(76) }

  var isBold: Bool { fsSelection & OS2Table.bold != 0 }
  var isSlanted: Bool { fsSelection & (OS2Table.italic | OS2Table.oblique) != 0 }
}

/// One record of the `name` table.
struct NameRecord {
  private static var unicodePlatform: Int { 0 }
  private static var windowsPlatform: Int { 3 }

  private let record: FontTable
  private let storage: FontTable

  static func all(in face: HarfBuzzFace) -> [NameRecord] {
    let table: FontTable = face.table(Tag(tag: "name"))
    let count: Int = table[2]
    let storageOffset: Int = table[4]
    return (0..<count).map {
      NameRecord(record: table.advanced(by: 6 + 12 * $0), storage: table.advanced(by: storageOffset))
    }
  }

  private var platformID: Int { record[0] }
  var nameID: Int { record[6] }
  var length: Int { record[8] }
  private var stringOffset: Int { record[10] }

  var isUnicode: Bool { platformID == NameRecord.unicodePlatform || platformID == NameRecord.windowsPlatform }
  var text: String {
    String(decoding: storage.array(at: stringOffset, count: length / 2).map(UInt16.init), as: UTF16.self)
  }
}

/// The list of one face's tables, in a font file or a collection.
struct TableDirectory {
  private let table: FontTable

  init(file: FontTable, face index: Int) {
    let isCollection: Bool = file.uint32(0) == Tag(tag: "ttcf")
    table = isCollection ? file.advanced(by: file.uint32(12 + 4 * index)) : file
  }

  var numTables: Int { table[4] }

  func offset(_ index: Int) -> Int { table.uint32(20 + 16 * index) }
  func length(_ index: Int) -> Int { table.uint32(24 + 16 * index) }
}
