import GalleyPlatform

/// Measures the CPU time of this process and of the programs that it has run, which a busy machine does not inflate.
struct CPUStopwatch {
  /// What one reading takes, in microseconds. A reading calls the kernel, and so takes as long as the shortest stages.
  private static let costOfReading: Double = {
    let readings: [Double] = (0..<33).map { _ in read() }
    return zip(readings.dropFirst(), readings).map(-).sorted()[readings.count / 2]
  }()

  private let costOfReading: Double = CPUStopwatch.costOfReading
  private var last: Double = CPUStopwatch.read()

  /// Returns the microseconds since the last lap, or since the stopwatch was made.
  mutating func lap() -> Double {
    let now: Double = CPUStopwatch.read()
    defer { last = now }
    return max(now - last - costOfReading, 0)
  }

  private static func read() -> Double {
    var own = timespec()
    var children = rusage()
    getrusage(RUSAGE_CHILDREN.rawValue, &children)
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own)
    return Double(own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) * 1e6
      + Double(children.ru_utime.tv_usec + children.ru_stime.tv_usec) + Double(own.tv_nsec) / 1e3
  }
}
