import Galley
import GalleyPlatform

/// Keeps a command from replacing the images that its cells name.
///
/// Nobody can tell which strings of a bad cell or row were meant as images, so all are taken for paths.
struct ImageGuard {
  let images: ImageFolder
  let template: CellTemplate?

  func protectImages(in reader: consuming CellReader, of file: RereadableFile, decoder: JSONDecoder) throws {
    var badLines = RangeSet<Int>()
    var firstBadLine: Int?
    while let cell = try reader.next(limit: 1).first {
      if let first = firstBadLine.take() { badLines.insert(contentsOf: first..<max(cell.line, first) + 1) }
      guard cell.mayNameImage else { continue }
      if let document = try? cell.decode(with: decoder), let paths = try? document.imagePaths() {
        protect(paths)
      } else if let texts = cell.looseTexts {
        protect(texts.flatMap(ImageGuard.possiblePaths))
      } else {
        firstBadLine = cell.line
      }
    }
    if let firstBadLine { badLines.insert(contentsOf: firstBadLine..<Int.max) }
    guard !badLines.isEmpty else { return }
    let lines: [Substring] = String(decoding: try Files.read(file.path), as: UTF8.self)
      .split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
    let patterns: [String] = template?.texts.flatMap(ImageGuard.possiblePaths) ?? []
    protect(patterns)
    for (index, line) in lines.enumerated() where badLines.contains(index + 1) {
      let values: [String] = ImageGuard.possiblePaths(in: String(line))
      protect(values)
      for pattern in patterns where pattern.contains("{{") {
        protect(values.map { pattern.replacing(/\{\{.*\}\}/, with: $0) })
      }
    }
  }

  private func protect(_ paths: [String]) {
    for path in paths where path.utf8.count < PATH_MAX { images.paths(of: path).forEach(InputFiles.protect) }
  }

  /// The text, and its parts between the signs that end a value in JSON, CSV or markup.
  private static func possiblePaths(in text: String) -> [String] {
    let plain: String = text.filter { $0 != "\\" }
    let separators: [String] = ["\"", "\",;\t", "\"'()<>", "\"'()<>,;:=[] \t"]
    return [text]
      + Set(separators.flatMap { plain.split(whereSeparator: $0.contains) }).map { String($0).trimmingSpace }
  }
}
