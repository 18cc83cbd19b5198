/// The blocks of a JPEG, PNG or WebP file that say how its pixels are meant.
struct ImageFile {
  /// The blocks that may hold EXIF or a colour profile. A JPEG's are known by their marker, and a PNG's or a WebP's by
  /// their four letters.
  private var blocks: [(kind: Int, bytes: ArraySlice<UInt8>)] = []
  /// What follows a JPEG's segments: its scans and its end.
  private(set) var scans: ArraySlice<UInt8> = []

  init(_ file: [UInt8]) {
    let isJPEG: Bool = file.first == 0xFF
    let isPNG: Bool = file.first == 0x89
    guard !file.starts(with: "GIF".utf8) else { return }
    var rest: ArraySlice<UInt8> = file.dropFirst(isJPEG ? 2 : isPNG ? 8 : 12)
    while rest.count > 8 {
      if isJPEG {
        let marker: Int = rest.number(at: 0, size: 2)
        guard marker != JPEGMarker.startOfScan else {
          scans = rest
          return
        }
        // Cameras leave stray bytes between segments.
        let length: Int = JPEGMarker.length(of: rest)
        if marker == JPEGMarker.exif || marker == JPEGMarker.profile {
          blocks.append((marker, rest.prefix(length).dropFirst(4)))
        }
        rest = rest.dropFirst(length)
      } else {
        let length: Int = rest.number(at: isPNG ? 0 : 4, size: 4, isBigEndian: isPNG)
        let kind: Int = rest.number(at: isPNG ? 4 : 0, size: 4)
        if ImageFile.kinds("eXIf", "EXIF", "ICCP").contains(kind) {
          blocks.append((kind, rest.dropFirst(8).prefix(length)))
        }
        rest = rest.dropFirst(8 + length + (isPNG ? 4 : length & 1))
      }
    }
  }

  /// What to call a file in one of the formats that phones and browsers read, and Galley does not.
  static func unsupportedFormat(of file: [UInt8]) -> String? {
    let signatures: [(offset: Int, bytes: String, format: String)] = [
      (4, "ftypavi", "an AVIF"), (4, "ftyphe", "a HEIC"), (4, "ftypmif1", "a HEIC"), (4, "JXL ", "a JPEG XL"),
      (4, "jP  ", "a JPEG 2000"), (0, "II*\0", "a TIFF"), (0, "MM\0*", "a TIFF"), (0, "BM", "a BMP"),
      (0, "\0\0\u{1}\0", "an ICO"),
    ]
    return signatures.first { file.dropFirst($0.offset).starts(with: $0.bytes.utf8) }?.format
  }

  private static func kinds(_ names: String...) -> [Int] { names.map { $0.utf8.reduce(0) { $0 << 8 | Int($1) } } }

  var exif: Exif? {
    let block: ArraySlice<UInt8>? = blocks.first {
      $0.kind == JPEGMarker.exif
        ? $0.bytes.starts(with: "Exif".utf8) : ImageFile.kinds("eXIf", "EXIF").contains($0.kind)
    }?.bytes
    return block.map { Exif(tiff: $0.starts(with: "Exif\0\0".utf8) ? $0.dropFirst(6) : $0) }
  }

  /// The ICC profile of a WebP, or of a JPEG, which holds it in numbered parts.
  var profile: [UInt8]? {
    if let whole = blocks.first(where: { [$0.kind] == ImageFile.kinds("ICCP") }) { return Array(whole.bytes) }
    let parts: [ArraySlice<UInt8>] = blocks.filter {
      $0.kind == JPEGMarker.profile && $0.bytes.starts(with: "ICC_PROFILE\0".utf8)
    }
    .map(\.bytes)
    return parts.isEmpty
      ? nil : parts.sorted { $0.number(at: 12, size: 1) < $1.number(at: 12, size: 1) }.flatMap { $0.dropFirst(14) }
  }
}

/// What a camera notes of a photo.
struct Exif {
  let tiff: ArraySlice<UInt8>

  /// The value of the orientation tag, from 1, as stored, to 8.
  var orientation: Int { value(of: 0x0112, in: number(4, 4)).map { number($0, 2) } ?? 1 }

  /// Whether the photo is in Adobe RGB. A camera that is set to that embeds no profile, and says so in its
  /// interoperability index.
  var isAdobeRGB: Bool {
    guard let photo = value(of: 0x8769, in: number(4, 4)).map({ number($0, 4) }),
      value(of: 0xA001, in: photo).map({ number($0, 2) }) != 1,
      let index = value(of: 0xA005, in: photo).flatMap({ value(of: 1, in: number($0, 4)) })
    else { return false }
    return tiff.dropFirst(index).starts(with: "R03".utf8)
  }

  /// Where a directory holds the value of a tag.
  private func value(of tag: Int, in directory: Int) -> Int? {
    (0..<number(directory, 2)).map { directory + 2 + 12 * $0 }.last { number($0, 2) == tag }.map { $0 + 8 }
  }

  private func number(_ offset: Int, _ size: Int) -> Int {
    tiff.number(at: offset, size: size, isBigEndian: tiff.first == UInt8(ascii: "M"))
  }
}

extension ArraySlice<UInt8> {
  /// The unsigned number at `offset` from the slice's start. Bytes past the end are left out.
  package func number(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int {
    let bytes: ArraySlice<UInt8> = dropFirst(offset).prefix(size)
    func shifting(_ number: Int, in byte: UInt8) -> Int { number << 8 | Int(byte) }
    return isBigEndian ? bytes.reduce(0, shifting) : bytes.reversed().reduce(0, shifting)
  }
}
