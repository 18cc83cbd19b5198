import GalleyBook

/// A bold title running into a regular body, then a smaller footnote on its own line: three colours on a tint.
struct FeedDecorator: Decorator {
  var language, title, body, footnote: String

  func backgroundColor(_ traits: Traits) -> Color { Color(hex: 0xF6F8FA) }

  func attributedTitle(_ traits: Traits) -> AttributedText {
    AttributedText {
      Run(title).bold().color(Color(hex: 0x0B57D0))
      Run(" \(body)\n")
      Run(footnote).size(13).color(Color(hex: 0x59636E))
    }.size(15).color(Color(hex: 0x1F2328)).language(language)
  }
}

/// The feed workload, from a file with the four fields of a cell on each line.
struct Feed: Sendable {
  let rows: [FeedDecorator]
  private let renderer: Renderer
  private let traits: Traits

  init(path: String, font: String?) throws {
    rows = try Files.read(path).split(separator: 0x0A).map { line in
      let fields: [String] = line.split(separator: 0x09, omittingEmptySubsequences: false).map {
        String(decoding: $0, as: UTF8.self)
      }
      guard fields.count == 4 else { throw GalleyError(.invalidValue, "\(path) has a line without four fields") }
      return FeedDecorator(language: fields[0], title: fields[1], body: fields[2], footnote: fields[3])
    }
    renderer = Renderer(fonts: try FontLibrary(paths: font.map { [$0] } ?? []))
    traits = Traits(theme: Theme(family: renderer.fonts.families[0]))
  }

  /// Takes each cell through every stage before the next, as the peers do.
  func stages() throws -> Figures {
    var samples = Samples()
    var previous: CellLayout?
    for (index, row) in rows.enumerated() {
      waitForTurn(before: index)
      let (prepared, layout): (PreparedCell, CellLayout) = try samples.time("layout") {
        // Pango frees the last cell's lines as it takes the next text, so that is timed here too.
        _ = previous.take()
        let prepared: PreparedCell = try AttributedCell(decorator: row).prepared(traits: traits, renderer: renderer)
        return (prepared, try prepared.layout(width: 375))
      }
      let bitmap: Bitmap = try samples.time("raster") { try renderer.render(layout.drawing, scale: 2) }
      samples.add(Double(samples.time("png") { bitmap.png() }.count), to: "bytes")
      samples.add(try samples.time("rewrap") { try prepared.size(width: 320).height }, to: "height")
      samples.add(prepared.text.fastPathShare, to: "fast_share")
      previous = layout
    }
    samples.addTotal(of: ["layout", "raster", "png"])
    return samples.figures
  }

  /// Lays out every cell and does nothing else, as a peer that does not draw does.
  func layoutTimes() throws -> Figures {
    var samples = Samples()
    for (index, row) in rows.enumerated() {
      waitForTurn(before: index)
      samples.add(Double(try samples.time("layout") { try layout(of: row).text.lines.count }), to: "lines")
    }
    return samples.figures
  }

  /// Lays out every cell, for Callgrind to count the instructions of all but the first tenth.
  func layouts() throws -> Figures {
    let measured: ArraySlice<FeedDecorator> = rows.dropFirst(rows.count / 10)
    for row in rows.prefix(rows.count / 10) { _ = try layout(of: row) }
    try layOutCounted(measured)
    let characters: Int = measured.reduce(0) { $0 + $1.attributedTitle(traits).string.unicodeScalars.count }
    return ["cells": Double(measured.count), "characters": Double(characters)]
  }

  /// run.py finds this function by its name.
  @inline(never)
  private func layOutCounted(_ rows: ArraySlice<FeedDecorator>) throws {
    for row in rows { _ = try layout(of: row) }
  }

  private func layout(of row: FeedDecorator) throws -> CellLayout {
    try AttributedCell(decorator: row).layout(width: 375, traits: traits, renderer: renderer)
  }

  /// The height at a new width: plain, cut to two lines, and shrunk to fit one line fewer than it needs.
  func heights() throws -> Figures {
    var samples = Samples()
    for row in rows {
      let text: PreparedText = try renderer.prepare(row.attributedTitle(traits), traits: traits)
      let lines: Int = try text.layout(width: 288).lines.count
      let fittings: KeyValuePairs<String, TextFitting> = [
        "plain": TextFitting(), "max_lines": TextFitting(maxLines: 2),
        "minimum_scale": TextFitting(maxLines: max(lines - 1, 2), minimumScale: 0.5),
      ]
      for (name, fitting) in fittings {
        // One call is too short for the clock.
        _ = try samples.time(name) {
          try (0..<8).reduce(0) { try $0 + text.height(at: 288 - Double($1), fitting: fitting) }
        }
      }
    }
    return samples.figures
  }

  /// The time to check each cell against an unchanged golden, and to read and decode that golden alone.
  func goldenCheck(in folder: String) throws -> Figures {
    let requests: [RenderRequest] = rows.map { RenderRequest(AttributedCell(decorator: $0)) }
    let recorder = Renderer()
    for (index, request) in requests.enumerated() {
      _ = try Goldens(folder: folder, mode: .missing).check(request, named: "\(index)", renderer: recorder)
    }
    var figures: Figures = ["count": Double(requests.count)]
    for (index, request) in requests.enumerated() {
      let start: Double = microseconds()
      let result: GoldenResult = try Goldens(folder: folder).check(request, named: "\(index)", renderer: renderer)
      let middle: Double = microseconds()
      _ = try Image(contentsOfFile: "\(folder)/\(index).png")
      figures["decode", default: 0] += microseconds() - middle
      figures["check", default: 0] += middle - start
      if let problem = result.problem { throw GalleyError(.invalidValue, problem) }
    }
    return figures
  }

  /// Layout and the audit, each on a renderer of its own so that both see the text for the first time.
  func audit() throws -> Figures {
    var samples = Samples()
    let auditor = Renderer()
    for row in rows {
      let cell = AttributedCell(decorator: row)
      _ = try samples.time("layout") { try cell.layout(renderer: renderer) }
      _ = try samples.time("audit") { try Audit().findings(in: RenderRequest(cell), renderer: auditor) }
    }
    return samples.figures
  }

  /// Cells a second from text to PNG, by a plain `loop`, the `batch` call, or 64 `tasks` on one renderer.
  func throughput(by way: String) async throws -> Figures {
    let requests: [RenderRequest] = rows.map { RenderRequest(AttributedCell(decorator: $0)) }
    func run(_ requests: [RenderRequest]) async throws -> Int {
      switch way {
      case "batch":
        return try await renderer.pngs(requests).reduce(0) { try $0 + $1.get().count }
      case "tasks":
        return try await withThrowingTaskGroup(of: Int.self) { group in
          for task in 0..<64 {
            group.addTask {
              try stride(from: task, to: requests.count, by: 64).reduce(0) {
                try $0 + renderer.render(requests[$1]).png().count
              }
            }
          }
          return try await group.reduce(0, +)
        }
      default:
        return try requests.map { try renderer.render($0).png() }.reduce(0) { $0 + $1.count }
      }
    }
    _ = try await run(Array(requests.prefix(requests.count / 10)))
    let measured: [RenderRequest] = Array(requests.dropFirst(requests.count / 10))
    let start: Double = microseconds()
    let bytes: Int = try await run(measured)
    return ["cells_per_second": Double(measured.count) * 1e6 / (microseconds() - start), "bytes": Double(bytes)]
  }
}
