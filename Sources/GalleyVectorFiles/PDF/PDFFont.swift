/// The subset of one face that a PDF uses.
///
/// Each cluster, such as a ligature or a syllable with its marks, is one glyph that is made of the face's own. So every
/// code stands for its own text in logical order, and readers need to understand nothing else.
final class PDFFont {
  private struct Cluster: Hashable {
    var parts: [TrueTypeFile.Part]
    var text: String
    /// The advance in sixteenths of an em. A reader takes a wide step between two codes for a space.
    var advance: Int

    // The texts are compared as bytes, since strings would be equal in either normal form.
    static func == (a: Cluster, b: Cluster) -> Bool {
      a.parts == b.parts && a.advance == b.advance && a.text.utf8.elementsEqual(b.text.utf8)
    }

    func hash(into hasher: inout Hasher) {
      hasher.combine(parts.reduce(advance) { $0 &* 65_599 &+ Int($1.glyph) } &* 257 &+ Int(text.utf8.last ?? 0))
    }
  }

  /// The number of a plain box, which no face has as a glyph. It stands for a glyph that is not seen, since PDFium
  /// passes over text without outlines.
  static let box: UInt16 = .max

  let reference: PDFFile.Reference
  private let face: Drawing.Face
  private let isTurnedBack: Bool
  private let renderer: Renderer
  private var program = TrueTypeFile()
  /// For each of the face's glyphs, its index here, or nil if it has no ink.
  private var outlines: [UInt16: UInt16?] = [:]
  private var codes: [Cluster: Int] = [:]
  private var texts: [(code: Int, text: String)] = []

  init(face: Drawing.Face, isTurnedBack: Bool, renderer: Renderer, reference: PDFFile.Reference) {
    self.isTurnedBack = isTurnedBack
    self.face = face
    self.renderer = renderer
    self.reference = reference
  }

  func isFull(for partCount: Int) -> Bool { program.advances.count + partCount >= 65_000 }

  /// The code of a cluster, which is added if it is new, and its width. `advance` and the width are in ems.
  func code(for parts: [TrueTypeFile.Part], text: String, advance: Double) throws -> (code: Int, width: Double) {
    let advance: Double = min(max(advance, 0), 15)
    let cluster = Cluster(parts: parts, text: text, advance: Int(advance * 16))
    let code: Int = try codes[cluster] ?? add(cluster, advance: advance)
    return (code, Double(program.advances[code]) / 1_000)
  }

  private func add(_ cluster: Cluster, advance: Double) throws -> Int {
    let parts: [TrueTypeFile.Part] = try cluster.parts.compactMap { part in
      if outlines[part.glyph] == nil {
        let outline: Path =
          try part.glyph == PDFFont.box
          ? Path(Rect(x: 0.05, y: -0.7, width: 0.2, height: 0.7))
          : renderer.artwork(of: part.glyph, in: face).layers.flatMap(\.outline).map {
            isTurnedBack ? $0.turnedBack : $0
          }
        outlines[part.glyph] = .some(program.add(outline))
      }
      return outlines[part.glyph]?.map { TrueTypeFile.Part(glyph: $0, offset: part.offset) }
    }
    let code: Int = program.add(parts, advance: Int((advance * 1_000).rounded()))
    codes[cluster] = code
    texts.append((code, cluster.text))
    return code
  }

  func write(to file: PDFFile) {
    let bytes: [UInt8] = program.bytes
    let tag: Code = Code(bytes: bytes).fingerprint(letters: 6, of: "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    let family = Code(
      bytes: face.family.unicodeScalars.filter {
        $0.isASCII && ($0.properties.isAlphabetic || $0.properties.isHexDigit)
      }.prefix(60).map(UInt8.init(ascii:)))
    let name: Code = "/\(tag)+\(family)-\(Int(face.weight))\(face.isItalic ? "Italic" as Code : "")"
    // Readers take the height of a selection from the ascent and the descent.
    let descriptor: PDFFile.Reference = file.add(
      """
      <</Type/FontDescriptor/FontName\(name)/Flags 4/FontBBox\(box: program.bounds)/ItalicAngle \(face.isItalic ? -12 : 0)\
      /Ascent 900/Descent -250/CapHeight 700/StemV 80/FontFile2 \(file.addStream("/Length1 \(bytes.count)", bytes))>>
      """)
    let descendant: PDFFile.Reference = file.add(
      """
      <</Type/Font/Subtype/CIDFontType2/BaseFont\(name)/FontDescriptor \(descriptor)/CIDToGIDMap/Identity\
      /CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>\
      /W[0[\(program.advances.map { "\($0)" }.joined(separator: " "))]]>>
      """)
    file.add(
      """
      <</Type/Font/Subtype/Type0/BaseFont\(name)/Encoding/Identity-H/DescendantFonts[\(descendant)]\
      /ToUnicode \(file.addStream("", unicodeMap.bytes))>>
      """, as: reference)
  }

  /// The map from codes to their text. A block holds at most 100 codes, and a code at most 256 units.
  private var unicodeMap: Code {
    let blocks: [Code] = stride(from: 0, to: texts.count, by: 100).map { start in
      let lines: [Code] = texts[start...].prefix(100).map { code, text in
        let units: [Code] = (text.isEmpty ? "\u{200B}" : String(text.unicodeScalars.prefix(128))).utf16.map {
          "\(hex: Int($0), digits: 4)"
        }
        return "<\(hex: code, digits: 4)><\(units.joined())>\n"
      }
      return "\(lines.count) beginbfchar\n\(lines.joined())endbfchar\n"
    }
    return """
      /CIDInit/ProcSet findresource begin 12 dict begin begincmap
      /CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
      /CMapName/Adobe-Identity-UCS def/CMapType 2 def
      1 begincodespacerange <0000><ffff> endcodespacerange
      \(blocks.joined())endcmap CMapName currentdict/CMap defineresource pop end end
      """
  }
}

extension Drawing.PathSegment {
  fileprivate var turnedBack: Drawing.PathSegment {
    switch self {
    case .move(let end): .move(to: end.turnedBack)
    case .line(let end): .line(to: end.turnedBack)
    case .quadratic(let end, let control): .quadratic(to: end.turnedBack, control: control.turnedBack)
    case .cubic(let end, let first, let second):
      .cubic(to: end.turnedBack, control1: first.turnedBack, control2: second.turnedBack)
    case .close: .close
    }
  }
}
