import GalleyPlatform

/// Reads a file's cells a few at a time.
package struct CellReader: ~Copyable {
  private let descriptor: Int32
  private let path: String
  private let length: Int
  private var splitter: any CellSplitter
  private let transcoder: Transcoder?
  private var bytesRead: Int = 0
  private var isAtEnd: Bool = false

  package init(path: String, splitter: any CellSplitter = DocumentSplitter(), transcoder: Transcoder? = nil) throws {
    let descriptor: Int32 = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Files.failure("read", path) }
    InputFiles.protect(path == "-" ? "/dev/stdin" : path)
    var status = stat()
    fstat(descriptor, &status)
    self.descriptor = descriptor
    self.path = path
    self.splitter = splitter
    self.transcoder = transcoder
    length = status.st_size
  }

  deinit { close(descriptor) }

  /// The share of the file that the cells so far take, where its length is known.
  var fraction: Double? { length > 0 ? Double(max(bytesRead - splitter.pendingByteCount, 0)) / Double(length) : nil }

  /// Returns at most `limit` cells, and none only at the end. It does not wait for more input while it has a cell to
  /// give.
  package mutating func next(limit: Int) throws -> [RawCell] {
    var cells: [RawCell] = []
    while true {
      while cells.count < limit, let cell = splitter.next() { cells.append(cell) }
      if !cells.isEmpty || isAtEnd { return cells }
      // The splitter holds back from scanning an unfinished cell again after each read. More input is awaited for about
      // as long as that scan would take, which keeps the cost of a long cell linear.
      var input = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
      if splitter.isHoldingBack && poll(&input, 1, Int32(splitter.pendingByteCount / 100_000)) == 0 {
        splitter.stopHoldingBack()
        continue
      }
      var more: [UInt8] = []
      isAtEnd = try !Files.readMore(from: descriptor, path: path, into: &more)
      bytesRead += more.count
      if let transcoder { more = try withKey("--encoding") { try transcoder.utf8(of: more, isLast: isAtEnd) } }
      if !more.isEmpty { splitter.append(more) }
      if isAtEnd { splitter.finish() }
    }
  }
}
