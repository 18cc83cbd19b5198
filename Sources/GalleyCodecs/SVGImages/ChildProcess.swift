import GalleyPlatform

/// Runs a program to its end.
enum ChildProcess {
  struct Ending {
    /// The exit status as a shell gives it: 128 plus the signal, for a program that a signal ended.
    var status: Int32
    /// The CPU time that the program took, with that of its own children.
    var seconds: Double
    var output, errors: [UInt8]
  }

  /// Starts the program, waits until it writes to its standard input, calls `prepare`, and then gives the program an
  /// empty line. If `prepare` throws or this process dies, the program's input ends without one.
  static func run(_ command: [String], environment: [String], prepare: () throws -> Void) throws -> Ending {
    let (output, errors): (NamelessFile, NamelessFile) = (try NamelessFile(), try NamelessFile())
    var ends: [Int32] = [-1, -1]
    guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
      throw Files.failure("run", command[0])
    }
    defer { close(ends[1]) }
    let process: pid_t
    do {
      defer { close(ends[0]) }
      process = try spawn(command, environment: environment, streams: [ends[0], output.descriptor, errors.descriptor])
    }
    let preparation: Result<Void, any Error> = Result {
      var greeting: [UInt8] = []
      guard try Files.readMore(from: ends[1], path: command[0], into: &greeting) else { return }
      try prepare()
      send(ends[1], "\n", 1, Int32(MSG_NOSIGNAL))
    }
    shutdown(ends[1], Int32(SHUT_WR))
    var (status, usage): (Int32, rusage) = (0, rusage())
    while wait4(process, &status, 0, &usage) < 0 && errno == EINTR {}
    let signal: Int32 = status & 0x7F
    let exitStatus: Int32 = signal == 0 ? status >> 8 & 0xFF : 128 + signal
    func seconds(_ time: timeval) -> Double { Double(time.tv_sec) + Double(time.tv_usec) / 1e6 }
    let ending = try Ending(
      status: exitStatus, seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime), output: output.contents(),
      errors: errors.contents())
    // A program that is stopped early may be why `prepare` has failed.
    if ending.status <= 128 { try preparation.get() }
    return ending
  }

  private static func spawn(_ command: [String], environment: [String], streams: [Int32]) throws -> pid_t {
    let lists: [[UnsafeMutablePointer<CChar>?]] = [command, environment].map { $0.map { strdup($0) } + [nil] }
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer {
      for word in lists.joined() { free(word) }
      posix_spawn_file_actions_destroy(&actions)
    }
    for (number, stream) in streams.enumerated() { posix_spawn_file_actions_adddup2(&actions, stream, Int32(number)) }
    var process: pid_t = 0
    let code: Int32 = posix_spawn(&process, command[0], &actions, nil, lists[0], lists[1])
    guard code == 0 else { throw Files.failure("run", command[0], code: code) }
    return process
  }
}
