import GalleyBatch
import GalleyBook
import GalleyPlatform

/// Notes what a failed image was drawn from, so that `accept` can tell without drawing whether that still stands.
final class CellSources: Sendable {
  /// What one image was drawn from. Paths start at the goldens' folder, so that failures can be brought from another
  /// machine.
  private struct Note: Codable {
    var document: String?
    var cell: String
    /// The cell's index in its file, where it has no name of its own and is named by that index.
    var index: Int?
    var files: [String: String]
  }

  /// The path of the document, or nil for a stream.
  let document: String?
  private let input: CellInput?
  private let folder: String
  private let fingerprints: Locked<[String: String]> = Locked([:])
  private let cells: Locked<[String: [String: [Int]]]> = Locked([:])

  init(_ input: CellInput? = nil, goldensFolder folder: String) {
    self.input = input
    self.folder = folder
    document = input.flatMap {
      $0.path != "-" && (try? FileStamp(of: $0.path))?.isPlainFile == true
        ? Files.route(from: folder, to: $0.path) : nil
    }
  }

  func note(for job: CellJob) -> [UInt8]? {
    guard let input, let cell = job.source else { return nil }
    let paths: [String] =
      input.setup.sharedFiles + [input.data?.path].compactMap { $0 == "-" ? nil : $0 }
      + ((try? job.document.imagePaths()) ?? []).flatMap(input.images.paths(of:))
    let note = Note(
      document: document, cell: CellSources.fingerprint(of: cell.bytes),
      index: job.document.name == nil && cell.row == nil ? cell.index : nil,
      files: Dictionary(paths.map { (Files.route(from: folder, to: $0), fingerprint(ofFile: $0)) }) { $1 })
    return (try? JSONEncoder().encode(note)).map(Array.init)
  }

  /// Why the failure that `note` was kept with no longer stands, or nil if it does.
  func objection(to note: [UInt8]) -> String? {
    guard let note = try? JSONDecoder().decode(Note.self, from: Data(note)) else {
      return "what it was drawn from cannot be read"
    }
    if let path = note.files.keys.sorted().first(where: { fingerprint(ofFile: "\(folder)/\($0)") != note.files[$0] }) {
      return "\(Files.route(from: ".", to: "\(folder)/\(path)")) has changed since"
    }
    guard let document = note.document else { return nil }
    let indices: [Int] = places(in: "\(folder)/\(document)")[note.cell] ?? []
    return note.index.map(indices.contains) ?? !indices.isEmpty
      ? nil : "its cell in \(Files.route(from: ".", to: "\(folder)/\(document)")) has changed or gone since"
  }

  /// The indices of a document's cells, by their fingerprints.
  private func places(in path: String) -> [String: [Int]] {
    cells.withLock { known in
      if let found = known[path] { return found }
      var found: [String: [Int]] = [:]
      if (try? FileStamp(of: path))?.isPlainFile == true, var reader = try? CellReader(path: path) {
        while let cell = try? reader.next(limit: 1).first {
          found[CellSources.fingerprint(of: cell.bytes), default: []].append(cell.index)
        }
      }
      known[path] = found
      return found
    }
  }

  private func fingerprint(ofFile path: String) -> String {
    fingerprints.withLock { known in
      let found: String = known[path] ?? (try? Files.read(path, isPlainOnly: true)).map(CellSources.fingerprint) ?? ""
      known[path] = found
      return found
    }
  }

  /// A hash of `bytes`. Carriage returns are left out, since a checkout on Windows adds them.
  private static func fingerprint(of bytes: [UInt8]) -> String {
    String(FNVHash(bytes.lazy.filter { $0 != UInt8(ascii: "\r") }).value, radix: 16)
  }
}
