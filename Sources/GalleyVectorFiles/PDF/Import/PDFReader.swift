/// Finds the objects of a PDF through its cross-references: tables or streams, and objects that are packed in streams.
/// ISO 32000-1, 7.5.
struct PDFReader {
  /// An object, with its data as it is stored if it is a stream.
  typealias Stored = (value: PDFObject, data: ArraySlice<UInt8>?)

  private enum Location {
    case offset(Int)
    case packed(inStream: Int)
  }

  private let bytes: [UInt8]
  private var locations: [Int: Location] = [:]
  /// The objects of the object streams that have been opened.
  private var unpacked: [Int: PDFObject] = [:]
  /// How many objects are being read, each for the one before it. Only a file that refers in a circle makes it many.
  private var depth: Int = 0
  /// The document's catalog.
  private(set) var root: PDFObject?

  init(_ bytes: [UInt8]) throws {
    self.bytes = bytes
    var end = PDFParser(bytes[(bytes.suffix(1_024).ranges(of: "startxref".utf8).last?.upperBound ?? 0)...])
    var offset: Int? = try end.count(upTo: bytes.count)
    var seen: Set<Int> = []
    // Each section names the one before it, and the newest entry of an object counts.
    while let start = offset, (0..<bytes.count).contains(start), seen.insert(start).inserted {
      var parser = PDFParser(bytes[start...])
      let trailer: PDFObject = try parser.take("xref") ? readTable(&parser) : readStreamOfReferences(at: start)
      root = root ?? trailer["Root"]
      offset = trailer["Prev"]?.integer
    }
  }

  /// The object of that number, or nil if the file does not have it, which PDF reads as null.
  mutating func object(_ number: Int) throws -> Stored? {
    guard depth < 8 else { throw GalleyError.unreadablePDF("its objects refer to each other in a circle") }
    depth += 1
    defer { depth -= 1 }
    switch locations[number] {
    case nil: return nil
    case .offset(let offset): return try object(at: offset)
    case .packed(let stream):
      if unpacked[number] == nil, let stored = try object(stream) { try unpack(stored) }
      return unpacked[number].map { ($0, nil) }
    }
  }

  /// The value itself, or the one that it refers to.
  mutating func resolved(_ value: PDFObject?) throws -> PDFObject? {
    if case .reference(let number) = value { try object(number)?.value } else { value }
  }

  /// A stream's data without its filter.
  mutating func decoded(_ stream: Stored) throws -> [UInt8] {
    let filter: PDFObject? = try resolved(stream.value["Filter"])
    let names: [String] = (filter?.items ?? filter.map { [$0] } ?? []).compactMap(\.text)
    guard let data = stream.data, names.isEmpty || names == ["/FlateDecode"] else {
      throw GalleyError.unreadablePDF("a stream is missing, or has the filter \(names.joined())")
    }
    guard !names.isEmpty else { return Array(data) }
    guard let plain = Deflater.decompressed(data, mostBytes: Limits.fileBytes) else {
      throw GalleyError.unreadablePDF("a stream is broken")
    }
    let settings: PDFObject? = try resolved(stream.value["DecodeParms"])
    return try PDFReader.undoPrediction(of: plain, settings: settings?.items?.first ?? settings)
  }

  private mutating func object(at offset: Int) throws -> Stored {
    var parser = PDFParser(bytes[min(offset, bytes.count)...])
    _ = try (parser.atom(), parser.atom())
    guard parser.take("obj") else { throw GalleyError.unreadablePDF("an object is not where its table says") }
    let value: PDFObject = try parser.object()
    guard parser.take("stream") else { return (value, nil) }
    let data: ArraySlice<UInt8> = parser.rest.dropFirst(parser.rest.first == 0x0D ? 2 : 1)
    guard let length = try resolved(value["Length"])?.integer, (0...data.count).contains(length) else {
      throw GalleyError.unreadablePDF("a stream has no length, or is cut off")
    }
    return (value, data.prefix(length))
  }

  /// Reads a table's entries, and gives its trailer.
  private mutating func readTable(_ parser: inout PDFParser) throws -> PDFObject {
    while !parser.take("trailer") {
      let first: Int = try parser.count(upTo: bytes.count)
      for number in try first..<first + parser.count(upTo: bytes.count) {
        let (offset, _, use): (Int, PDFObject, PDFObject) = try (parser.count(upTo: .max), parser.atom(), parser.atom())
        if use.text == "n" && locations[number] == nil { locations[number] = .offset(offset) }
      }
    }
    return try parser.object()
  }

  /// Reads the entries of a cross-reference stream, and gives its dictionary, which is also its trailer.
  private mutating func readStreamOfReferences(at offset: Int) throws -> PDFObject {
    let stream: Stored = try object(at: offset)
    var data: ArraySlice<UInt8> = try decoded(stream)[...]
    let widths: [Int] = stream.value["W"]?.items?.compactMap(\.integer) ?? []
    let sections: [Int] =
      stream.value["Index"]?.items?.compactMap(\.integer) ?? [0, stream.value["Size"]?.integer ?? 0]
    guard widths.count == 3, widths.allSatisfy((0...8).contains), widths[1] > 0,
      sections.allSatisfy((0...1 << 30).contains)
    else { throw GalleyError.unreadablePDF("its cross-references have no valid layout") }
    func field(_ index: Int) -> Int {
      defer { data = data.dropFirst(widths[index]) }
      return data.prefix(widths[index]).reduce(0) { $0 << 8 | Int($1) } & .max
    }
    for section in stride(from: 1, to: sections.count, by: 2) {
      for number in sections[section - 1]..<sections[section - 1] + min(sections[section], data.count) {
        let (kind, place, _): (Int, Int, Int) = (widths[0] == 0 ? 1 : field(0), field(1), field(2))
        if locations[number] == nil {
          locations[number] = kind == 1 ? .offset(place) : kind == 2 ? .packed(inStream: place) : nil
        }
      }
    }
    return stream.value
  }

  /// Reads the objects of an object stream, which starts with the number and the offset of each.
  private mutating func unpack(_ stream: Stored) throws {
    let data: [UInt8] = try decoded(stream)
    let objects: ArraySlice<UInt8> = data.dropFirst(max(stream.value["First"]?.integer ?? 0, 0))
    var header = PDFParser(data[...])
    for _ in 0..<max(stream.value["N"]?.integer ?? 0, 0) {
      let number: Int = try header.count(upTo: .max)
      var parser = PDFParser(objects.dropFirst(try header.count(upTo: objects.count)))
      unpacked[number] = try parser.object()
    }
  }

  /// Undoes a stream's predictor. Writers filter the rows of a cross-reference stream as PNG does, each by the row
  /// above it or not at all.
  private static func undoPrediction(of data: [UInt8], settings: PDFObject?) throws -> [UInt8] {
    guard let predictor = settings?["Predictor"]?.integer, predictor > 1 else { return data }
    let columns: Int = min(max(settings?["Columns"]?.integer ?? 1, 1), data.count)
    var rows: [UInt8] = []
    for start in stride(from: 0, to: data.count - columns, by: columns + 1) {
      guard predictor >= 10, data[start] == 0 || data[start] == 2 else {
        throw GalleyError.unreadablePDF("a stream has a predictor that Galley does not read")
      }
      let isAgainstAbove: Bool = data[start] == 2 && start > 0
      for byte in data[start + 1...start + columns] {
        rows.append(isAgainstAbove ? byte &+ rows[rows.count - columns] : byte)
      }
    }
    return rows
  }
}
