/// A font of only the tables that PDF asks for, made from outlines.
///
/// Variable, CFF and synthetic faces all come out as Galley draws them. TrueType fills overlapping contours as they are
/// meant, which CFF does not promise.
struct TrueTypeFile {
  /// A glyph in a composite one. Its offset is in font units, with y upwards.
  struct Part: Equatable {
    var glyph: UInt16
    var offset: SIMD2<Int16>
  }

  private struct Glyph {
    var low: SIMD2<Int> = .zero
    var high: SIMD2<Int> = .zero
    var pointCount: Int = 0
    var contourCount: Int = 0
    var partCount: Int = 0
    var start: Int
  }

  /// The units to an em: twice PDF's own 1,000, so that the font and the PDF have the same advances.
  static let unitsPerEm: Double = 2_000

  /// Each glyph's advance, in thousandths of an em. Glyph 0 is blank.
  private(set) var advances: [Int] = [0]
  private var glyphs: [Glyph] = [Glyph(start: 0)]
  private var data: [UInt8] = []

  /// The box around all the font's glyphs, in thousandths of an em.
  var bounds: Rect {
    let (low, high) = (SIMD2<Double>(extremes.low) / 2, SIMD2<Double>(extremes.high) / 2)
    return Rect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  private var extremes: (low: SIMD2<Int>, high: SIMD2<Int>) {
    (glyphs.map(\.low).reduce(.zero, pointwiseMin), glyphs.map(\.high).reduce(.zero, pointwiseMax))
  }

  /// Adds a glyph of an outline, and returns its index, or nil if it has no ink or too many points.
  mutating func add(_ outline: Path) -> UInt16? {
    let contours: [[(place: SIMD2<Int>, isOnCurve: Bool)]] = TrueTypeFile.contours(of: outline)
    let points: [(place: SIMD2<Int>, isOnCurve: Bool)] = contours.flatMap(\.self)
    guard let first = points.first?.place, points.count < 1 << 15 else { return nil }
    begin(
      Glyph(
        low: points.map(\.place).reduce(first, pointwiseMin), high: points.map(\.place).reduce(first, pointwiseMax),
        pointCount: points.count, contourCount: contours.count, start: data.count), advance: 0)
    var end: Int = -1
    for contour in contours {
      end += contour.count
      data.append(end, size: 2)
    }
    // The glyph has no instructions.
    data.append(0, size: 2)
    var steps: [[UInt8]] = [[], []]
    var pen: SIMD2<Int> = .zero
    for (index, point) in points.enumerated() {
      // Without OVERLAP_SIMPLE on the first point, some readers leave a hole where contours overlap.
      var flags: UInt8 = (point.isOnCurve ? 1 : 0) | (index == 0 ? 0x40 : 0)
      for axis in 0..<2 {
        let step: Int = point.place[axis] - pen[axis]
        let isShort: Bool = step != 0 && abs(step) < 256
        if isShort { flags |= 2 << axis }
        if step == 0 || (isShort && step > 0) { flags |= 16 << axis }
        if step != 0 { steps[axis].append(isShort ? abs(step) : step, size: isShort ? 1 : 2) }
      }
      data.append(flags)
      pen = point.place
    }
    data += steps.joined()
    data += repeatElement(0, count: data.count & 1)
    return UInt16(glyphs.count - 1)
  }

  /// Adds a glyph that is composed of others, and returns its index.
  mutating func add(_ parts: [Part], advance: Int) -> Int {
    var whole = Glyph(partCount: parts.count, start: data.count)
    for (index, part) in parts.enumerated() {
      let (own, offset): (Glyph, SIMD2<Int>) = (glyphs[Int(part.glyph)], SIMD2(truncatingIfNeeded: part.offset))
      whole.low = index == 0 ? own.low &+ offset : pointwiseMin(whole.low, own.low &+ offset)
      whole.high = index == 0 ? own.high &+ offset : pointwiseMax(whole.high, own.high &+ offset)
      whole.pointCount += own.pointCount
      whole.contourCount += own.contourCount
    }
    begin(whole, advance: advance)
    for (index, part) in parts.enumerated() {
      let (offsetsAreWordsOfXAndY, morePartsFollow, partsMayOverlap): (Int, Int, Int) = (0x03, 0x20, 0x400)
      let flags: Int =
        offsetsAreWordsOfXAndY | (index + 1 < parts.count ? morePartsFollow : 0) | (index == 0 ? partsMayOverlap : 0)
      data.append(words: [flags, Int(part.glyph), Int(part.offset.x), Int(part.offset.y)])
    }
    return glyphs.count - 1
  }

  private mutating func begin(_ glyph: Glyph, advance: Int) {
    glyphs.append(glyph)
    advances.append(advance)
    guard glyph.pointCount > 0 else { return }
    data.append(words: [
      glyph.partCount > 0 ? -1 : glyph.contourCount, glyph.low.x, glyph.low.y, glyph.high.x, glyph.high.y,
    ])
  }

  var bytes: [UInt8] {
    let (low, high): (SIMD2<Int>, SIMD2<Int>) = extremes
    func most(_ count: (Glyph) -> Int) -> Int { min(glyphs.map(count).max() ?? 0, 0xFFFF) }
    let sizes: [Int] = [most(\.pointCount), most(\.contourCount)]
    let head: [Int] =
      [1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, Int(TrueTypeFile.unitsPerEm)] + Array(repeating: 0, count: 8)
      + [low.x, low.y, high.x, high.y, 0, 8, 2, 1, 0]
    let hhea: [Int] =
      [1, 0, 1_800, -500, 0, 2 * (advances.max() ?? 0), low.x, 0, high.x, 1] + Array(repeating: 0, count: 7) + [
        glyphs.count
      ]
    let tables: [(tag: String, bytes: [UInt8])] = [
      ("glyf", data.isEmpty ? [0, 0] : data), ("head", [UInt8](words: head)), ("hhea", [UInt8](words: hhea)),
      ("hmtx", [UInt8](words: zip(advances, glyphs).flatMap { [2 * $0, $1.low.x] })),
      ("loca", [UInt8](words: (glyphs.map(\.start) + [data.count]).flatMap { [$0 >> 16, $0] })),
      ("maxp", [UInt8](words: [1, 0, glyphs.count] + sizes + sizes + [1, 0, 0, 0, 0, 0, 0, most(\.partCount), 1])),
    ]
    var directory = [UInt8](words: [1, 0, tables.count, 64, 2, 16 * tables.count - 64])
    var body: [UInt8] = []
    var headStart: Int = 0
    for (tag, bytes) in tables {
      let start: Int = 12 + 16 * tables.count + body.count
      if tag == "head" { headStart = start }
      directory += tag.utf8
      for number in [bytes.checksum, start, bytes.count] { directory.append(number, size: 4) }
      body += bytes + repeatElement(0, count: -bytes.count & 3)
    }
    // A word in the head brings the checksum of the whole file to a fixed number.
    var file: [UInt8] = directory + body
    let adjustment: Int = 0xB1B0_AFBA &- file.checksum
    file.replaceSubrange(headStart + 8..<headStart + 12, with: [UInt8](words: [adjustment >> 16, adjustment]))
    return file
  }

  private static func contours(of outline: Path) -> [[(place: SIMD2<Int>, isOnCurve: Bool)]] {
    var contours: [[(place: SIMD2<Int>, isOnCurve: Bool)]] = []
    func add(_ point: SIMD2<Double>, isOnCurve: Bool) {
      let place: SIMD2<Double> = (point * [unitsPerEm, -unitsPerEm]).clamped(
        lowerBound: [-16e3, -16e3], upperBound: [16e3, 16e3])
      contours[contours.count - 1].append((SIMD2<Int>(place, rounding: .toNearestOrEven), isOnCurve))
    }
    for curve in outline.curves {
      if curve.count == 1 || contours.isEmpty { contours.append([]) }
      for control in curve.count == 4 ? quadraticControls(of: curve) : Array(curve.dropFirst().dropLast()) {
        add(control, isOnCurve: false)
      }
      add(curve[curve.count - 1], isOnCurve: true)
    }
    return contours.map { $0.last?.place == $0.first?.place ? $0.dropLast() : $0 }.filter { $0.count > 2 }
  }

  /// The control points of enough quadratic curves to stay within half a unit of a cubic. Each two curves meet half way
  /// between their controls.
  private static func quadraticControls(of cubic: [SIMD2<Double>]) -> [SIMD2<Double>] {
    let twist: SIMD2<Double> = cubic[3] - cubic[0] + 3 * (cubic[1] - cubic[2])
    let error: Double = (twist * twist).sum().squareRoot() * unitsPerEm / 8
    let count: Int = (2..<16).first { error <= 0.5 * Double($0 * $0 * $0) } ?? 16
    let slopes: [SIMD2<Double>] = zip(cubic, cubic.dropFirst()).map { 3 * ($1 - $0) }
    return (0..<count).map { index in
      let (start, end): (Double, Double) = (Double(index) / Double(count), Double(index + 1) / Double(count))
      let forwards: SIMD2<Double> = cubic.point(at: start) + slopes.point(at: start) / Double(2 * count)
      let backwards: SIMD2<Double> = cubic.point(at: end) - slopes.point(at: end) / Double(2 * count)
      // The first and the last keep the cubic's directions at its ends.
      return forwards + (backwards - forwards) * Double(index) / Double(count - 1)
    }
  }
}

extension [UInt8] {
  fileprivate init(words: [Int]) {
    self.init()
    append(words: words)
  }

  fileprivate var checksum: Int { enumerated().reduce(0) { $0 &+ Int($1.element) << (24 - 8 * ($1.offset & 3)) } }

  fileprivate mutating func append(words: [Int]) { for word in words { append(word, size: 2) } }
}
