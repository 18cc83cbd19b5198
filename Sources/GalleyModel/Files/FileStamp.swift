import GalleyPlatform

/// One state of one file, by whatever path it is reached.
package struct FileStamp: Hashable, Sendable {
  private let numbers: [Int]
  package let size: Int
  package let isPlainFile: Bool

  package init(of path: String) throws {
    var status = stat()
    guard stat(path, &status) == 0 else { throw Files.failure("read", path) }
    numbers = [
      Int(truncatingIfNeeded: status.st_dev), Int(truncatingIfNeeded: status.st_ino),
      status.st_mtim.tv_sec,
      status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec,
    ]
    size = status.st_size
    isPlainFile = status.st_mode & S_IFMT == S_IFREG
  }
}
