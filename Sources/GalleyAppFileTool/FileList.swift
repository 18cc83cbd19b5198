import Foundation

/// The Swift files and the asset catalogs that an `AppFiles.txt` names, by themselves or by their folders.
struct FileList {
  let sources, catalogs: [String]

  init(at path: String) throws {
    guard let data = FileManager.default.contents(atPath: path) else { throw ToolError("\(path) cannot be read") }
    let folder: URL = URL(fileURLWithPath: path).deletingLastPathComponent()
    var found: Set<String> = []
    let lines: [Substring] = String(decoding: data, as: UTF8.self).split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, line) in lines.enumerated() {
      let entry: String = line.trimmingCharacters(in: .whitespaces.union(["\u{FEFF}"]))
      guard !entry.isEmpty, !entry.hasPrefix("#") else { continue }
      let place: URL = URL(fileURLWithPath: entry, relativeTo: folder).standardizedFileURL
      let inside: [Any] =
        FileManager.default.enumerator(at: place, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)?
        .allObjects ?? []
      let own: [URL] = ([place] + inside.compactMap { $0 as? URL }).filter {
        ["swift", "xcassets"].contains($0.pathExtension)
      }
      guard FileManager.default.fileExists(atPath: place.path), !own.isEmpty else {
        throw ToolError("\(path):\(index + 1): there is no Swift file or asset catalog at \(place.path)")
      }
      found.formUnion(own.map(\.path))
    }
    (sources, catalogs) = (
      found.filter { $0.hasSuffix(".swift") }.sorted(), found.filter { !$0.hasSuffix(".swift") }.sorted()
    )
  }
}

/// What stops the build.
struct ToolError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
