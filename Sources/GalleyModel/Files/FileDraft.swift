import GalleyPlatform

/// Writes a file by way of a draft, so that an error or a killed process leaves the old file whole and no part of the
/// new one behind.
package enum FileDraft {
  private static let prefix: String = ".galley-"
  /// `O_TMPFILE`, which Swift does not import: a file without a name, which goes when its process does.
  private static let unnamed: Int32 = 0o20_000_000 | O_DIRECTORY
  /// Whether /proc is there, by way of which a file made with `O_TMPFILE` gets its name.
  private static let canNameFiles: Bool = access("/proc/self/fd", X_OK) == 0

  package static func write(_ bytes: [UInt8], to path: String) throws {
    try write(to: path) { if !Files.writeAll(bytes, to: $0) { throw Files.failure("write", path) } }
  }

  /// Writes the file at `given`. `content` is called once, and writes the bytes to the descriptor that it is given.
  package static func write(to given: String, content: (Int32) throws -> Void) throws {
    var old = stat()
    var path: String = given
    var exists: Bool = lstat(path, &old) == 0
    if exists && old.st_mode & S_IFMT == S_IFLNK {
      exists = stat(path, &old) == 0
      if !exists || old.st_mode & S_IFMT == S_IFREG { path = try target(ofLink: given) }
    }
    // A device or a pipe, such as /dev/null, must be written to and not replaced.
    if exists && [S_IFCHR, S_IFIFO].contains(old.st_mode & S_IFMT) {
      let descriptor: Int32 = open(path, O_WRONLY | O_CLOEXEC)
      defer { if descriptor >= 0 { close(descriptor) } }
      guard descriptor >= 0 else { throw Files.failure("write", given) }
      return try content(descriptor)
    }
    func fill(_ descriptor: Int32) throws {
      if exists {
        _ = fchown(descriptor, old.st_uid, old.st_gid)
        fchmod(descriptor, old.st_mode & 0o777)
      }
      try content(descriptor)
      guard !exists || !InputFiles.contains(path) else {
        throw GalleyError(.file, "\(given) is not replaced, since this run reads it; choose another name or folder")
      }
    }
    let draft: String = "\(Files.folder(of: path))/\(prefix)\(getpid())-\(pthread_self())"
    let nameless: Int32 = canNameFiles ? open(Files.folder(of: path), unnamed | O_WRONLY | O_CLOEXEC, 0o666) : -1
    let descriptor: Int32 =
      nameless >= 0 ? nameless : open(draft, O_WRONLY | O_CLOEXEC | O_CREAT | O_TRUNC | O_NOFOLLOW, 0o666)
    guard descriptor >= 0 else { throw Files.failure("write", given) }
    func link(as name: String) -> Bool {
      linkat(AT_FDCWD, "/proc/self/fd/\(nameless)", AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0
    }
    do { try fill(descriptor) } catch {
      close(descriptor)
      unlink(draft)
      throw error
    }
    if nameless >= 0 && !exists && link(as: path) {
      close(descriptor)
      return
    }
    // `linkat` cannot replace a file that exists, so the draft is given a name of its own for an instant and renamed.
    let isNamed: Bool = nameless < 0 || link(as: draft) || (errno == EEXIST && unlink(draft) == 0 && link(as: draft))
    guard close(descriptor) == 0, isNamed, rename(draft, path) == 0 else {
      let error: GalleyError = Files.failure("write", given)
      unlink(draft)
      throw error
    }
  }

  /// Where a link leads, whether or not a file is there.
  private static func target(ofLink link: String) throws -> String {
    var path: String = link
    for _ in 0..<40 {
      var bytes = [UInt8](repeating: 0, count: Int(PATH_MAX))
      let count: Int = readlink(path, &bytes, Int(PATH_MAX))
      guard count > 0 else { return path }
      let next = String(decoding: bytes[..<count], as: UTF8.self)
      path = next.hasPrefix("/") ? next : "\(Files.folder(of: path))/\(next)"
    }
    throw Files.failure("write", link, code: ELOOP)
  }

  /// Deletes the drafts of processes that are gone. Such drafts are left on a file system that lacks `O_TMPFILE`.
  package static func removeAbandoned(in folder: String, among names: [String]? = nil) {
    for name in names ?? Files.names(in: folder) where name.hasPrefix(prefix) {
      let numbers: [UInt?] = name.dropFirst(prefix.count).split(separator: "-").map { UInt($0) }
      var status = stat()
      // A process in another container cannot be seen from here, so a draft must also be a minute old to count as
      // abandoned.
      guard numbers.count == 2, numbers[1] != nil, let process = numbers[0].flatMap(pid_t.init(exactly:)), process > 0,
        kill(process, 0) != 0, errno == ESRCH, lstat("\(folder)/\(name)", &status) == 0,
        time(nil) - status.st_mtim.tv_sec > 60
      else { continue }
      unlink("\(folder)/\(name)")
    }
  }
}
