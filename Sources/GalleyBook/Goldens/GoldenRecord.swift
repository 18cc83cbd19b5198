import GalleyPlatform

/// What is kept inside a golden's PNG, so that a failure can say what changed.
///
/// Goldens outlive releases: add only optional keys, and never change what one means.
package struct GoldenRecord: Codable, Sendable {
  struct Line: Codable, Equatable, Sendable {
    var text: String
    var x, width, baseline: Double
    var truncated: Bool?
  }

  private static let keyword: String = "Galley"
  private static let waysToPin: String =
    "to pin the libraries, record and check with Galley's wheel, the archive of `make dist`, or one release of Debian"

  /// The version of this record, for a later release that must tell it from its own.
  var format: Int = 1
  package var width, height, scale: Double
  var lines: [Line]
  /// Each font with its size and axes. This list and `colors` are sorted, so that records can be compared.
  var fonts: [String]
  var colors: [String]
  var background: String
  var versions: [String: String]
  /// What drew the golden: `document:` and a path from the goldens' folder, `book:` and a title, or `name:` and any
  /// name.
  var owner: String?

  init(_ drawing: Drawing, scale: Double) {
    func rounded(_ value: Double) -> Double { (value * 100).rounded() / 100 }
    width = rounded(drawing.size.width)
    height = rounded(drawing.size.height)
    self.scale = scale
    lines = drawing.texts.flatMap { text in
      let offset: Point = text.pose.apply(to: Point.zero)
      return text.layout.lines.map {
        Line(
          text: text.layout.text(of: $0), x: rounded($0.x + offset.x), width: rounded($0.width),
          baseline: rounded($0.baseline + ($0.isVertical ? offset.x : offset.y)),
          truncated: $0.isTruncated ? true : nil)
      }
    }
    var fonts: Set<String> = []
    var colors: Set<RGBA> = []
    for item in drawing.leaves.map(\.item) {
      switch item {
      case .glyphs(let run):
        fonts.insert("\(run.face.font.variant.name) at \(rounded(run.size).plain) pt")
        colors.insert(run.color)
      case .box(let box), .hairline(let box): colors.insert(box.color)
      case .rule(let rule): colors.insert(rule.color)
      case .border(let border): colors.insert(border.color)
      case .shadow(let shadow): colors.insert(shadow.color)
      case .gradient(let fill): colors.formUnion(fill.stops.map(\.color))
      case .figure(let figure): colors.insert(figure.color)
      case .image, .gradientText, .group, .rotation: break
      }
    }
    self.fonts = fonts.sorted()
    self.colors = colors.map(\.description).sorted()
    background = drawing.background.description
    versions = Versions.all
  }

  /// Reads the record in a PNG. Returns nil for an image from another tool, or one that an optimiser has stripped.
  package init?(inPNG file: [UInt8]) {
    guard let json = PNGText.value(for: GoldenRecord.keyword, in: file),
      let record = try? JSONDecoder().decode(GoldenRecord.self, from: Data(json))
    else { return nil }
    self = record
  }

  func png(of bitmap: Bitmap) throws -> [UInt8] {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return bitmap.png(compression: .small, text: [GoldenRecord.keyword: Array(try encoder.encode(self))])
  }

  /// What differs from an older record, with the likeliest cause first.
  package func describeChange(from old: GoldenRecord?, pixels: PixelDifference) -> String {
    guard let old else { return "\(pixels); the golden holds no layout to compare" }
    let layout: [String] =
      describeLines(from: old.lines) + GoldenRecord.change("width", old.width, width)
      + GoldenRecord.change("height", old.height, height)
    var parts: [String] = layout + describeStyle(from: old)
    if layout.isEmpty {
      parts = ["same layout, " + (parts.first ?? "fonts and colours, but drawn differently")] + parts.dropFirst()
    }
    return framed(parts + ["\(pixels)"] + describeVersions(from: old) { $0 == "Galley" }, since: old)
  }

  /// The change since `old` that other goldens may share, which leaves out how this cell's lines fell. Text that is
  /// lost or new is part of the cause, so that accepting a new font does not also accept a cell that it has cut off.
  func cause(since old: GoldenRecord?) -> FailureCause? {
    guard let old else { return nil }
    let text: ArraySlice<String> =
      GoldenRecord.letters(old.lines) == GoldenRecord.letters(lines) ? [] : describeLines(from: old.lines).prefix(1)
    let own: [String] = describeStyle(from: old) + text
    let description: String = framed(own.isEmpty ? describeVersions(from: old) { $0 == "Galley" } : own, since: old)
    return description.isEmpty ? nil : FailureCause(description: description)
  }

  /// Joins `parts` into one message. Another version of a library can cause any change, so that is said first.
  private func framed(_ parts: [String], since old: GoldenRecord) -> String {
    let libraries: [String] = describeVersions(from: old) { $0 != "Galley" }
    return (libraries + parts + (libraries.isEmpty ? [] : [GoldenRecord.waysToPin])).joined(separator: "; ")
  }

  private func describeStyle(from old: GoldenRecord) -> [String] {
    func change(_ what: String, _ before: [String], _ after: [String]) -> [String] {
      let gone: String = before.filter { !after.contains($0) }.joined(separator: ", ")
      let new: String = after.filter { !before.contains($0) }.joined(separator: ", ")
      return before == after
        ? []
        : ["\(what) differs: \(gone.isEmpty ? "added \(new)" : new.isEmpty ? "no more \(gone)" : "\(gone) → \(new)")"]
    }
    let paint: [String] = change("colour", old.colors, colors) + change("background", [old.background], [background])
    return GoldenRecord.change("scale", old.scale, scale) + change("font", old.fonts, fonts) + paint
  }

  private func describeVersions(from old: GoldenRecord, of isWanted: (String) -> Bool) -> [String] {
    versions.filter { isWanted($0.key) }.sorted { $0.key < $1.key }.compactMap { library, version in
      old.versions[library].flatMap { $0 == version ? nil : "recorded with \(library) \($0), now \(version)" }
    }
  }

  private static func change(_ what: String, _ before: Double, _ after: Double) -> [String] {
    before == after ? [] : ["\(what) \(before.plain) → \(after.plain)"]
  }

  private static func letters(_ lines: [Line]) -> [Unicode.Scalar] {
    lines.flatMap(\.text.unicodeScalars).filter { !$0.properties.isWhitespace && $0 != "-" }
  }

  private func describeLines(from old: [Line]) -> [String] {
    func quoted(_ text: some StringProtocol) -> String { "'\(text.count > 48 ? text.prefix(47) + "…" : String(text))'" }
    let count: [String] = old.count == lines.count ? [] : ["\(old.count) → \(lines.count) lines"]
    func firstLine(where differs: (Line, Line) -> Bool) -> Int? { Array(zip(old, lines)).firstIndex(where: differs) }
    guard let index = firstLine(where: { $0.text != $1.text || $0.truncated != $1.truncated }) else {
      guard let index = firstLine(where: !=) else { return count }
      let before: Line = old[index]
      let after: Line = lines[index]
      let moves: [(String, Double, Double)] = [
        ("x", before.x, after.x), ("width", before.width, after.width), ("baseline", before.baseline, after.baseline),
      ]
      return [
        "line \(index + 1) has "
          + moves.filter { $1 != $2 }.map { "\($0) \($1.plain) → \($2.plain)" }.joined(separator: " and ")
      ] + count
    }
    let before: Line = old[index]
    let after: Line = lines[index]
    if (before.truncated == true) != (after.truncated == true) {
      return ["line \(index + 1) is \(after.truncated == true ? "now" : "no longer") truncated: \(quoted(after.text))"]
        + count
    }
    guard GoldenRecord.letters(old) == GoldenRecord.letters(lines) else {
      return ["line \(index + 1) now reads \(quoted(after.text)), not \(quoted(before.text))"] + count
    }
    return ["line \(index + 1) now breaks after \(quoted(after.text.split(separator: " ").last?.suffix(24) ?? ""))"]
      + count
  }
}
