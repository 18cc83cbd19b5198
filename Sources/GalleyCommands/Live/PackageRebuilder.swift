import GalleyBatch
import GalleyBook
import GalleyPlatform

/// Builds the running executable again when a file of its package is saved, and then becomes the new one.
struct PackageRebuilder {
  private let package: String
  private let executable: String

  init(book: Book) throws {
    guard let package = Book.packageFolder(of: book.file) else {
      throw GalleyError(
        .unavailable, "--watch needs the package's source, and there is no Package.swift above \(book.file)")
    }
    self.package = package
    executable = try Files.resolved("/proc/self/exe")
  }

  func watch(server: CatalogServer, port: Int) throws -> Never {
    // The executable is at <scratch>/<triple>/<configuration>/<product>.
    let folder: String = Files.folder(of: executable)
    let build: [String] = [
      "swift", "build", "--package-path", package, "--scratch-path", Files.folder(of: Files.folder(of: folder)), "-c",
      folder.hasSuffix("/release") ? "release" : "debug", "--product", String(executable.dropFirst(folder.count + 1)),
    ]
    var watcher = FileWatcher([package]) {
      [".swift", ".xcstrings", ".strings", ".stringsdict"].contains(where: $0.hasSuffix)
    }
    while true {
      watcher.wait()
      var errors: String?
      repeat {
        server.show("Building…")
        errors = try PackageRebuilder.errors(from: build)
      } while watcher.poll()
      guard let errors else { try restart(port: port) }
      server.show(errors)
      Console.complain(errors)
    }
  }

  private func restart(port: Int) throws -> Never {
    var arguments: [String] = CommandLine.arguments.filter { !$0.hasPrefix("--port=") }
    if let index = arguments.firstIndex(of: "--port") { arguments.removeSubrange(index...index + 1) }
    execv(executable, (arguments + ["--port=\(port)"]).map { strdup($0) } + [nil])
    throw Files.failure("run", executable)
  }

  /// Runs a command without a shell. If it fails, returns its output without the progress lines and colours.
  private static func errors(from command: [String]) throws -> String? {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw Files.failure("run", command[0]) }
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    for stream in [STDOUT_FILENO, STDERR_FILENO] { posix_spawn_file_actions_adddup2(&actions, ends[1], stream) }
    let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
    var process: pid_t = 0
    let code: Int32 = posix_spawnp(&process, command[0], &actions, nil, words, environ)
    close(ends[1])
    defer {
      close(ends[0])
      posix_spawn_file_actions_destroy(&actions)
      for word in words { free(word) }
    }
    guard code == 0 else { throw Files.failure("run", command[0], code: code) }
    var output: [UInt8] = []
    var status: Int32 = 0
    while try Files.readMore(from: ends[0], path: command[0], into: &output) {}
    waitpid(process, &status, 0)
    guard status != 0 else { return nil }
    let pieces: [ArraySlice<UInt8>] = output.split(separator: 0x1B, omittingEmptySubsequences: false)
    let plain: [UInt8] =
      pieces[0]
      + pieces.dropFirst().flatMap {
        $0.first == UInt8(ascii: "[") ? $0.drop { $0 != UInt8(ascii: "m") }.dropFirst() : $0
      }
    return String(decoding: plain, as: UTF8.self).split(separator: "\n").filter {
      !$0.hasPrefix("[") && !$0.hasPrefix("Building for")
    }
    .joined(separator: "\n")
  }
}
