import GalleyPlatform

/// An input that can be read more than once. A pipe is copied to a temporary file.
package final class RereadableFile: Sendable {
  package let path: String
  private let copy: NamelessFile?

  package init(_ given: String) throws {
    // A file on standard input that is opened as /dev/stdin is read from its start each time, and so needs no copy.
    let source: String = given == "-" ? "/dev/stdin" : given
    if (try? FileStamp(of: source))?.isPlainFile == true && (given != "-" || lseek(STDIN_FILENO, 0, SEEK_CUR) == 0) {
      (path, copy) = (source, nil)
      return
    }
    let input: Int32 = given == "-" ? dup(STDIN_FILENO) : open(given, O_RDONLY | O_CLOEXEC)
    guard input >= 0 else { throw Files.failure("read", given) }
    defer { close(input) }
    let file = try NamelessFile()
    (path, copy) = (file.path, file)
    InputFiles.protect(source)
    var bytes: [UInt8] = []
    while try Files.readMore(from: input, path: given, into: &bytes) {
      guard Files.writeAll(bytes, to: file.descriptor) else { throw Files.failure("keep a temporary copy of", source) }
      bytes.removeAll(keepingCapacity: true)
    }
  }
}
