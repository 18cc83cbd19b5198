import GalleyBatch
import GalleyBook
import GalleyPlatform

/// The `bench` command, which times each stage of drawing a file's cells.
enum BenchCommand {
  static let command = Command(
    name: "bench", usage: "FILE", summary: "Time each stage, on one thread, for your own cells or plain lines of text.",
    options: options, run: run)

  static let options: [Option] =
    [
      Option("lines", nil, "Read FILE as plain text even though it starts with { or [."),
      Option("json", nil, "Print the figures as JSON."),
      Option("baseline", "FILE", "Compare with what --json printed earlier."),
    ] + OutputFormat.options + CellInput.options

  /// The mean, median and 99th percentile of a stage's time for a cell, in microseconds.
  private struct Spread: Codable {
    var mean, median, p99: Double

    init(_ samples: [Double]) {
      let sorted: [Double] = samples.sorted()
      func rounded(_ value: Double) -> Double { (value * 100).rounded() / 100 }
      mean = rounded(sorted.reduce(0, +) / Double(sorted.count))
      median = rounded(sorted[sorted.count / 2])
      p99 = rounded(sorted[sorted.count * 99 / 100])
    }
  }

  private struct Figures: Codable {
    var cells: Int
    var firstSight, warm: [String: Spread]
    var fastPathShare, pngBytes: Double
    var format: String
    var shares: [String: Double]
    var slowest: [SlowCell]
  }

  /// A cell on first sight, with the stage that took the largest share of its time.
  private struct SlowCell: Codable {
    var line: Int
    var name: String?
    var microseconds: Double
    var stage: String
    var share: Double
  }

  private struct Source {
    var line: Int
    /// The cell's JSON, or nil for a plain line of text.
    var cell: RawCell?
    var document: Result<CellDocument, any Error>
  }

  private static let stages: [String] = ["layout", "rewrap", "raster", "png", "total"]

  private static func run(_ arguments: Arguments) throws -> Status {
    let input = try CellInput(arguments)
    guard case .bitmap(let encoding) = try OutputFormat(arguments) else {
      throw arguments.usage("it times the stages of png, jpeg and webp")
    }
    let baseline: Figures? = try arguments.value("baseline").map { path in
      let data = Data(try Files.read(path))
      guard let figures = try? JSONDecoder().decode(Figures.self, from: data) else {
        throw GalleyError(.corruptData, "\(path) is not the output of \"galley bench --json\"")
      }
      return figures
    }
    var status: Status = .success
    func complain(_ error: any Error, about source: Source, document: CellDocument?) {
      Console.complain(
        source.cell.map { input.complaint(about: error, in: $0, document: document).line }
          ?? "\(input.displayName):\(source.line): \(error)")
      status = .badInput
    }
    var jobs: [(job: CellJob, source: Source)] = []
    for source in try sources(of: input, arePlainLines: arguments.has("lines")) {
      do { jobs += try input.jobs(for: source.document.get(), named: "").map { ($0, source) } } catch {
        complain(error, about: source, document: nil)
      }
    }

    var first: [CellTiming] = []
    jobs = jobs.filter { job, source in
      do { first.append(try CellTiming(job, encoding: encoding, renderer: input.renderer)) } catch {
        complain(error, about: source, document: job.document)
        return false
      }
      return true
    }
    guard !first.isEmpty else { throw GalleyError(.invalidValue, "\(input.displayName) has no cell to time") }
    let slowest: [SlowCell] = zip(jobs, first).sorted { $0.1.total > $1.1.total }.prefix(5).map { cell, timing in
      let (stage, share): (String, Double) = shares(in: [timing]).max { $0.value < $1.value } ?? ("", 0)
      let name: String = [cell.job.document.name, cell.job.variant?.name].compactMap { $0 }.joined(separator: "__")
      return SlowCell(
        line: cell.source.line, name: name.isEmpty ? nil : name, microseconds: timing.total.rounded(), stage: stage,
        share: share)
    }
    // The first tenth of the cells loads the fonts, so it is left out.
    first.removeFirst(first.count / 10)
    let warm: [CellTiming] = try (0..<max(200 / jobs.count, 1)).flatMap { _ in
      try jobs.map { try CellTiming($0.job, encoding: encoding, renderer: input.renderer) }
    }
    func spreads(_ timings: [CellTiming]) -> [String: Spread] {
      Dictionary(
        uniqueKeysWithValues: stages.enumerated().map { index, stage in
          (stage, Spread(timings.map { $0.stages[index] }))
        })
    }
    let figures = Figures(
      cells: jobs.count, firstSight: spreads(first), warm: spreads(warm),
      fastPathShare: Spread(first.map(\.fastPathShare)).mean,
      pngBytes: Spread(first.map { Double($0.byteCount) }).mean.rounded(), format: encoding.fileExtension,
      shares: shares(in: first), slowest: slowest)
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    try Console.say(
      arguments.has("json")
        ? String(decoding: encoder.encode(figures), as: UTF8.self) : table(figures, baseline: baseline))
    if arguments.has("json"), let baseline { Console.complain(table(figures, baseline: baseline)) }
    return status
  }

  /// Each stage's share of the time, to a thousandth.
  private static func shares(in timings: [CellTiming]) -> [String: Double] {
    let total: Double = max(timings.reduce(0) { $0 + $1.total }, .leastNormalMagnitude)
    var sums: [String: Double] = [:]
    for timing in timings { sums.merge(timing.parts) { $0 + $1 } }
    return sums.mapValues { (sum: Double) -> Double in (sum / total * 1_000).rounded() / 1_000 }
  }

  private static func sources(of input: CellInput, arePlainLines: Bool) throws -> [Source] {
    func source(_ cell: RawCell) -> Source {
      Source(line: cell.line, cell: cell, document: Result { try cell.document(assets: input.assets) })
    }
    guard input.data == nil else {
      var reader: CellReader = try input.reader()
      var sources: [Source] = []
      while let cell = try reader.next(limit: 1).first { sources.append(source(cell)) }
      return sources
    }
    let path: String = input.path
    var bytes: [UInt8] = try Files.read(path == "-" ? "/dev/stdin" : path)
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
    guard arePlainLines || !"{[".utf8.contains(bytes.first { $0 > 0x20 } ?? 0) else {
      return DocumentSplitter.cells(in: bytes).map(source)
    }
    guard let text = String(validating: bytes, as: UTF8.self) else {
      throw GalleyError(.corruptData, "\(path) is not valid UTF-8")
    }
    return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated().filter { !$1.isEmpty }
      .map { index, line in
        var document = CellDocument()
        document.text = String(line)
        return Source(line: index + 1, document: .success(document))
      }
  }

  private static func table(_ figures: Figures, baseline: Figures?) -> String {
    func column(_ text: String) -> String { String(repeating: " ", count: max(10 - text.count, 1)) + text }
    func cells(_ now: Spread?, _ before: Spread?) -> String {
      guard let now else { return "" }
      let ratio: Double? = before.map { now.mean / $0.mean }
      let percent: Int? = ratio.flatMap { Int(exactly: (100 * ($0 - 1)).rounded()) }
      let change: String = percent.map { ($0 < 0 ? "" : "+") + "\($0)%" } ?? ""
      return [now.mean, now.median, now.p99].map { column(String(($0 * 10).rounded() / 10)) }.joined()
        + (baseline == nil ? "" : column(change))
    }
    let heads: String = (["mean", "median", "p99"] + (baseline == nil ? [] : ["change"])).map(column).joined()
    let rows: [(String, String)] = stages.map {
      (
        $0 == "png" ? figures.format : $0,
        cells(figures.firstSight[$0], baseline?.firstSight[$0]) + cells(figures.warm[$0], baseline?.warm[$0])
      )
    }
    let title: String = "      first sight" + String(repeating: " ", count: heads.count - 11) + "warm"
    func percent(_ share: Double) -> String { "\(Int(share * 100 + 0.5))%" }
    let shares: [String] = figures.shares.filter { $0.value >= 0.005 }.sorted {
      ($0.value, $0.key) > ($1.value, $1.key)
    }
    .map { "\($0.key) \(percent($0.value))" }
    let slowest: [(String, String)] = figures.slowest.map {
      (
        "line \($0.line)" + ($0.name.map { ", \($0)" } ?? ""),
        column($0.microseconds.plain) + "  \(percent($0.share)) in \($0.stage)"
      )
    }
    return """
      \(figures.cells) cells on one thread, in microseconds of CPU time for a cell
      \(Console.table([("", title), ("", heads + heads)] + rows))
      \(percent(figures.fastPathShare)) of the text took a fast path on first sight. A file has \(figures.pngBytes.plain) bytes on average.
      On first sight, the time went to \(shares.joined(separator: ", ")).
      The slowest cells, of which the first to use a font also loads it:
      \(Console.table(slowest))
      """
  }
}
