import GalleyPlatform

/// Keeps a command from replacing the images that its cells name.
///
/// Nobody can tell which strings of a bad cell or row were meant as images, so all are taken for paths.
struct ImageGuard {
  let images: ImageFolder
  let data: RowData?

  func protectImages(in reader: consuming CellReader, of file: RereadableFile, assets: AssetCatalog?) throws {
    var badLines = RangeSet<Int>()
    var firstBadLine: Int?
    while let cell = try reader.next(limit: 1).first {
      if let first = firstBadLine.take() { badLines.insert(contentsOf: first..<max(cell.line, first) + 1) }
      guard cell.mayNameImage else { continue }
      if let document = try? cell.document(assets: assets), let paths = try? document.imagePaths() {
        protect(paths)
      } else if let texts = cell.looseTexts {
        protect(texts.flatMap(ImageGuard.possiblePaths))
      } else {
        firstBadLine = cell.line
      }
    }
    if let firstBadLine { badLines.insert(contentsOf: firstBadLine..<Int.max) }
    guard !badLines.isEmpty else { return }
    let bytes: [UInt8] = try Files.read(file.path)
    let lines: [Substring] = String(
      decoding: try data?.transcoder()?.utf8(of: bytes, isLast: true) ?? bytes, as: UTF8.self
    )
    .split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
    let patterns: Set<String> = Set(data?.template.texts.flatMap(ImageGuard.possiblePaths) ?? [])
    protect(Array(patterns))
    // The text around the placeholders of each string that has a few.
    let frames: [[Substring]] = patterns.map { $0.split(separator: /\{\{.*?\}\}/, omittingEmptySubsequences: false) }
      .filter { (2...4).contains($0.count) && $0.contains { !$0.isEmpty } }
    for (index, line) in lines.enumerated() where badLines.contains(index + 1) {
      let values: [String] = ImageGuard.possiblePaths(in: String(line))
      let filled: [String] = frames.flatMap { ImageGuard.fillings(of: $0, with: values) }
      protect((values + filled).filter(ImageGuard.endsLikeImage))
    }
  }

  /// Every string that `pieces` make with any of the values in each gap. There are none where that makes too many, or
  /// no image's name.
  private static func fillings(of pieces: [Substring], with values: [String]) -> [String] {
    let endings: [String] = pieces.last?.isEmpty == false ? [String(pieces[pieces.count - 1])] : values
    guard endings.contains(where: endsLikeImage) else { return [] }
    return pieces.dropFirst().reduce([String(pieces[0])]) { starts, piece in
      starts.count * values.count > 10_000 ? [] : starts.flatMap { start in values.map { start + $0 + piece } }
    }
  }

  private static func endsLikeImage(_ path: String) -> Bool {
    let ending = String(decoding: path.utf8.suffix(5).map { $0 | 0x20 }, as: UTF8.self)
    return [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"].contains(where: ending.hasSuffix)
  }

  private func protect(_ paths: [String]) {
    for path in paths where path.utf8.count < PATH_MAX { images.paths(of: path).forEach(InputFiles.protect) }
  }

  /// The text, and its parts between the signs that end a value in JSON, CSV or markup.
  private static func possiblePaths(in text: String) -> [String] {
    let plain: [UInt8] = text.utf8.filter { $0 != UInt8(ascii: "\\") }
    let separators: [String] = ["\"", "\",;\t", "\"'()<>", "\"'()<>,;:=[] \t"]
    let parts: Set<ArraySlice<UInt8>> = Set(separators.flatMap { plain.split(whereSeparator: Array($0.utf8).contains) })
    return [text] + parts.map { String(decoding: $0, as: UTF8.self).trimmingSpace }
  }
}
