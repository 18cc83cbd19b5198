import GalleyPlatform

/// File access whose errors name the path and the system's reason.
package enum Files {
  /// Returns the bytes of a file. With `isPlainOnly`, a pipe or a device is refused, since reading one may never end.
  ///
  /// A command may not replace the file afterwards, unless `isOutput` says that it is one of the command's own outputs.
  package static func read(_ path: String, isPlainOnly: Bool = false, isOutput: Bool = false) throws -> [UInt8] {
    let descriptor: Int32 = open(try checked(path), O_RDONLY | O_CLOEXEC | (isPlainOnly ? O_NONBLOCK : 0))
    guard descriptor >= 0 else { throw failure("read", path) }
    defer { close(descriptor) }
    var status = stat()
    fstat(descriptor, &status)
    guard !isPlainOnly || status.st_mode & S_IFMT == S_IFREG else { throw GalleyError(.file, "\(path) is not a file") }
    if !isOutput { InputFiles.protect(path) }
    var bytes: [UInt8] = []
    if status.st_size <= Limits.fileBytes { bytes.reserveCapacity(status.st_size) }
    while max(bytes.count, status.st_size) <= Limits.fileBytes {
      guard try readMore(from: descriptor, path: path, into: &bytes) else { return bytes }
    }
    throw GalleyError(.limitExceeded, "\(path) is over the limit of 256 MB for a file")
  }

  /// Appends what one read gives, and returns false at the end of the file.
  package static func readMore(from descriptor: Int32, path: String, into bytes: inout [UInt8]) throws -> Bool {
    try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { block in
      var count: Int
      repeat { count = Glibc.read(descriptor, block.baseAddress, block.count) } while count < 0 && errno == EINTR
      guard count >= 0 else { throw failure("read", path) }
      bytes.append(contentsOf: block[..<count])
      return count > 0
    }
  }

  /// Writes a whole file or nothing. A file that is replaced keeps its mode, and the links that lead to it.
  package static func write(_ bytes: [UInt8], to path: String) throws { try FileDraft.write(bytes, to: checked(path)) }

  /// Writes a whole file or nothing, and first makes its folder if that does not exist.
  package static func create(_ bytes: [UInt8], at path: String) throws {
    try makeFolder(folder(of: path))
    try write(bytes, to: path)
  }

  /// Writes all of `bytes` to `descriptor`. Returns false, with `errno` set, if not all of them could be written.
  package static func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var rest: ArraySlice<UInt8> = bytes[...]
    while !rest.isEmpty {
      let count: Int = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return false }
      rest = rest.dropFirst(max(count, 0))
    }
    return true
  }

  /// Deletes a file. Returns false, with `errno` set, if it is not there or cannot be deleted.
  @discardableResult
  package static func remove(_ path: String) -> Bool { unlink(path) == 0 }

  /// The folder that holds `path`.
  package static func folder(of path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
    return slash == path.startIndex ? "/" : String(decoding: path.utf8[..<slash], as: UTF8.self)
  }

  package static func makeFolder(_ path: String) throws {
    // Setting up `FileManager` slows a cold start, so it is not used where the folder exists.
    guard !isFolder(path) else { return }
    do {
      try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    } catch {
      throw failure("create the folder", path, code: ((error as? CocoaError)?.underlying as? POSIXError)?.code.rawValue)
    }
  }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  /// The paths of everything below `folder`, relative to it and sorted.
  package static func contents(of folder: String) throws -> [String] {
    guard let paths = try? FileManager.default.subpathsOfDirectory(atPath: folder) else {
      throw failure("read", folder)
    }
    return paths.sorted()
  }

  /// The names directly inside `folder`, or none if it cannot be read.
  package static func names(in folder: String) -> [String] {
    guard let listing = opendir(folder) else { return [] }
    defer { closedir(listing) }
    var names: [String] = []
    while let entry = readdir(listing) {
      // The entry's memory ends with its name, so `d_name` is read in place. Copying the whole field could overrun.
      let start: UnsafeRawPointer = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
      names.append(String(cString: start.assumingMemoryBound(to: CChar.self)))
    }
    return names.filter { $0 != "." && $0 != ".." }
  }

  /// The files below `folder`, relative to it and sorted. Links are followed, and what is hidden is passed over.
  package static func visibleFiles(in folder: String) -> [String] {
    // A folder that is reached twice under one name has nothing new, but `de-AT.lproj` may be a link to `de.lproj`.
    var seen: Set<[String]> = []
    func files(in path: String, above: [String]) -> [String] {
      guard let real = try? resolved(path), !above.contains(real) else { return [] }
      return names(in: path).sorted().filter { !$0.hasPrefix(".") }.flatMap { name -> [String] in
        guard isFolder("\(path)/\(name)") else { return [name] }
        guard seen.insert([name, (try? resolved("\(path)/\(name)")) ?? ""]).inserted else { return [] }
        return files(in: "\(path)/\(name)", above: above + [real]).map { "\(name)/\($0)" }
      }
    }
    return files(in: folder, above: []).sorted()
  }

  /// The absolute path, with links resolved.
  package static func resolved(_ path: String) throws -> String {
    guard let resolved = realpath(try checked(path), nil) else { throw failure("read", path) }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// The way from `folder` to `path`, with links resolved. Neither need exist.
  package static func route(from folder: String, to path: String) -> String {
    func parts(of path: String) -> [Substring] {
      if let known = try? resolved(path) { return known.split(separator: "/") }
      guard path != ".", let last = path.split(separator: "/").last else { return [] }
      let above: [Substring] = parts(of: Files.folder(of: String(path[..<last.endIndex])))
      return last == ".." ? above.dropLast() : last == "." ? above : above + [last]
    }
    let start: [Substring] = parts(of: folder)
    let end: [Substring] = parts(of: path)
    let shared: Int = zip(start, end).prefix(while: ==).count
    return (repeatElement("..", count: start.count - shared) + end.dropFirst(shared)).joined(separator: "/")
  }

  /// Returns `path`, or throws if it holds a NUL, which the C library would take for its end and so open another file.
  private static func checked(_ path: String) throws -> String {
    guard !path.utf8.contains(0) else { throw GalleyError(.invalidValue, "a path cannot hold NUL") }
    return path
  }

  package static func failure(_ action: String, _ path: String, code: Int32? = nil) -> GalleyError {
    let reason = String(cString: strerror(code ?? errno))
    return GalleyError(.file, "cannot \(action) \(path): \(reason)")
  }
}
