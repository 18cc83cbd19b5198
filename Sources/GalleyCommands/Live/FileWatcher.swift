import GalleyBatch
import GalleyBook
import GalleyPlatform

/// Notices saved files by looking at them a few times a second, which also works in containers and on network disks.
struct FileWatcher {
  private let roots: [String]
  private let includes: (String) -> Bool
  private var seen: [String: FileStamp] = [:]

  /// Watches files, and the files below folders whose names `includes` accepts. Hidden ones are passed over.
  init(_ roots: [String], includes: @escaping (String) -> Bool = { _ in true }) {
    self.roots = roots
    self.includes = includes
    seen = snapshot()
  }

  /// Whether anything has changed since the last call.
  mutating func poll() -> Bool {
    let now: [String: FileStamp] = snapshot()
    defer { seen = now }
    return now != seen
  }

  /// Returns once something has changed and is then still, since an editor may save in several steps.
  mutating func wait() {
    while !poll() { usleep(200_000) }
    repeat { usleep(50_000) } while poll()
  }

  private func snapshot() -> [String: FileStamp] {
    var found: [String: FileStamp] = [:]
    for root in roots {
      let paths: [String] =
        Files.isFolder(root) ? Files.visibleFiles(in: root).map { "\(root)/\($0)" }.filter(includes) : [root]
      for path in paths { found[path] = try? FileStamp(of: path) }
    }
    return found
  }
}
