import GalleyPlatform

/// A temporary file that has no name to leave behind, and goes with its last reference.
package final class NamelessFile: Sendable {
  package let descriptor: Int32

  package init() throws {
    let folder: String = FileManager.default.temporaryDirectory.path
    var name: [CChar] = Array("\(folder)/galley-XXXXXX".utf8CString)
    let descriptor: Int32 = mkstemp(&name)
    guard descriptor >= 0 else { throw Files.failure("create a file in", folder) }
    unlink(name)
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    self.descriptor = descriptor
  }

  deinit { close(descriptor) }

  /// A path that opens the file anew, at its start.
  package var path: String { "/dev/fd/\(descriptor)" }

  package func contents() throws -> [UInt8] {
    var bytes: [UInt8] = []
    lseek(descriptor, 0, SEEK_SET)
    while try Files.readMore(from: descriptor, path: "a temporary file", into: &bytes) {}
    return bytes
  }
}
