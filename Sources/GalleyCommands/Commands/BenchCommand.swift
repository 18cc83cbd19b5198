import Galley
import GalleyPlatform

enum BenchCommand {
  static let command = Command(
    name: "bench", usage: "FILE", summary: "Time each stage, on one thread, for your own cells or plain lines of text.",
    options: options, run: run)

  static let options: [Option] =
    [
      Option("lines", nil, "Read FILE as plain text even though it starts with { or [."),
      Option("json", nil, "Print the figures as JSON."),
      Option("baseline", "JSON", "Compare with what --json printed earlier."),
    ] + CellInput.options

  /// Microseconds for a cell.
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
  }

  private struct Source {
    var line: Int
    /// Nil for a plain line of text.
    var cell: RawCell?
    var document: Result<CellDocument, any Error>
  }

  private static let stages: [String] = ["layout", "rewrap", "raster", "png", "total"]

  private static func run(_ arguments: Arguments) throws -> Status {
    let input = try CellInput(arguments)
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
        source.cell.map { input.complaint(about: error, in: $0, document: document) }
          ?? "\(input.displayName):\(source.line): \(error)")
      status = .badInput
    }
    var jobs: [(job: CellJob, source: Source)] = []
    for source in try sources(at: input.path, arePlainLines: arguments.has("lines")) {
      do { jobs += try input.jobs(for: source.document.get(), named: "").map { ($0, source) } } catch {
        complain(error, about: source, document: nil)
      }
    }

    var first: [Timing] = []
    jobs = jobs.filter { job, source in
      do { first.append(try Timing(job, renderer: input.renderer)) } catch {
        complain(error, about: source, document: job.document)
        return false
      }
      return true
    }
    guard !first.isEmpty else { throw GalleyError(.invalidValue, "\(input.displayName) has no cell to time") }
    // The first tenth loads the fonts.
    first.removeFirst(first.count / 10)
    let warm: [Timing] = try (0..<max(200 / jobs.count, 1)).flatMap { _ in
      try jobs.map { try Timing($0.job, renderer: input.renderer) }
    }
    func spreads(_ timings: [Timing]) -> [String: Spread] {
      Dictionary(
        uniqueKeysWithValues: stages.enumerated().map { index, stage in
          (stage, Spread(timings.map { $0.stages[index] }))
        })
    }
    let figures = Figures(
      cells: jobs.count, firstSight: spreads(first), warm: spreads(warm),
      fastPathShare: Spread(first.map(\.fastPathShare)).mean,
      pngBytes: Spread(first.map { Double($0.byteCount) }).mean.rounded())
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    try Console.say(
      arguments.has("json")
        ? String(decoding: encoder.encode(figures), as: UTF8.self) : table(figures, baseline: baseline))
    if arguments.has("json"), let baseline { Console.complain(table(figures, baseline: baseline)) }
    return status
  }

  private static func sources(at path: String, arePlainLines: Bool) throws -> [Source] {
    var bytes: [UInt8] = try Files.read(path == "-" ? "/dev/stdin" : path)
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
    guard arePlainLines || !"{[".utf8.contains(bytes.first { $0 > 0x20 } ?? 0) else {
      var splitter = DocumentSplitter()
      splitter.append(bytes)
      splitter.finish()
      let decoder = JSONDecoder()
      return sequence(state: splitter) { $0.next() }.map { cell in
        Source(line: cell.line, cell: cell, document: Result { try cell.decode(with: decoder) })
      }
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
      let percent: Int? = before.flatMap { Int(exactly: (100 * now.mean / $0.mean - 100).rounded()) }
      let change: String = percent.map { ($0 < 0 ? "" : "+") + "\($0)%" } ?? ""
      return [now.mean, now.median, now.p99].map { column(String(($0 * 10).rounded() / 10)) }.joined()
        + (baseline == nil ? "" : column(change))
    }
    let heads: String = (["mean", "median", "p99"] + (baseline == nil ? [] : ["change"])).map(column).joined()
    let rows: [(String, String)] = stages.map {
      ($0, cells(figures.firstSight[$0], baseline?.firstSight[$0]) + cells(figures.warm[$0], baseline?.warm[$0]))
    }
    let title: String = "      first sight" + String(repeating: " ", count: heads.count - 11) + "warm"
    return """
      \(figures.cells) cells on one thread, in microseconds for a cell
      \(Console.table([("", title), ("", heads + heads)] + rows))
      \(Int(figures.fastPathShare * 100 + 0.5))% of the text took a fast path on first sight. A PNG has \(figures.pngBytes.plain) bytes on average.
      """
  }
}

/// One cell taken through every stage.
private struct Timing {
  /// Layout, measuring at a new width, raster, PNG, and the sum of all but the second.
  var stages: [Double]
  var fastPathShare: Double
  var byteCount: Int

  init(_ job: CellJob, renderer: Renderer) throws {
    var last: ContinuousClock.Instant = .now
    func lap() -> Double {
      let now: ContinuousClock.Instant = .now
      defer { last = now }
      return (now - last) / .microseconds(1)
    }
    let prepared: PreparedCell = try job.cell.prepared(traits: job.request.traits, renderer: renderer)
    let layout: CellLayout = try prepared.layout(width: job.request.width)
    let layoutTime: Double = lap()
    let bitmap: Bitmap = try renderer.render(layout.drawing, scale: job.request.scale)
    let rasterTime: Double = lap()
    byteCount = bitmap.png().count
    let pngTime: Double = lap()
    _ = try prepared.size(fitting: layout.size.width * 0.85)
    stages = [layoutTime, lap(), rasterTime, pngTime, layoutTime + rasterTime + pngTime]
    fastPathShare = prepared.text.fastPathShare
  }
}
