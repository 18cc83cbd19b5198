import Galley
import Glibc

/// Notices saved files by looking at them a few times a second, which also works in containers and on network disks.
struct FileWatcher {
  private let roots: [String]
  private let includes: (String) -> Bool
  private var seen: [String: [Int]] = [:]

  /// Watches files, and the files below folders whose names `includes` accepts. Hidden ones are passed over.
  init(_ roots: [String], includes: @escaping (String) -> Bool = { _ in true }) {
    self.roots = roots
    self.includes = includes
    seen = snapshot()
  }

  /// Whether anything has changed since the last call.
  mutating func poll() -> Bool {
    let now: [String: [Int]] = snapshot()
    defer { seen = now }
    return now != seen
  }

  /// Returns once something has changed and is then still, since an editor may save in several steps.
  mutating func wait() {
    while !poll() { usleep(200_000) }
    repeat { usleep(50_000) } while poll()
  }

  private func snapshot() -> [String: [Int]] {
    var found: [String: [Int]] = [:]
    func visit(_ path: String, isRoot: Bool) {
      var status = stat()
      guard (isRoot ? stat(path, &status) : lstat(path, &status)) == 0 else { return }
      if status.st_mode & S_IFMT == S_IFDIR {
        for name in Files.names(in: path) where !name.hasPrefix(".") { visit("\(path)/\(name)", isRoot: false) }
      } else if isRoot || includes(path) {
        found[path] = [status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size]
      }
    }
    for root in roots { visit(root, isRoot: true) }
    return found
  }
}
