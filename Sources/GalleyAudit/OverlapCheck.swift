/// Finds letters that other letters, a border or an image print over. It goes by the box of each glyph's ink.
///
/// Text under an opaque view is `ClipCheck`'s to find, and text that scrolls may pass under anything that does not.
struct OverlapCheck {
  private typealias Letter = (ink: Rect, size: Double)

  /// A line of a label, or a border or an image.
  private struct Shape {
    enum Kind {
      case line(label: Int, TextLayout.Line)
      case cover(order: Int, Drawing.Leaf)
    }

    var kind: Kind
    var frame: Rect
  }

  /// Identifies a text by its layout and its offset, since one layout may stand in a drawing more than once.
  private struct Placement: Hashable {
    var layout: ObjectIdentifier
    var offset: SIMD2<Double>

    init(_ layout: ObjectIdentifier, at pose: Pose) {
      let offset: Point = pose.apply(to: Point.zero)
      self.layout = layout
      self.offset = (SIMD2(offset.x, offset.y) * 64).rounded(.toNearestOrEven)
    }
  }

  /// How deep, in ems, two letters' boxes must overlap to count. The boxes of a tail and an accent meet by less than
  /// this where their ink does not.
  private static let leastDepth: Double = 0.1
  /// The least alpha, out of 255, of ink that counts. Fainter ink, such as a watermark's, hides nothing.
  fileprivate static let leastAlpha: Double = 40
  private static let remedy: StaticString = "too much of it overlaps to be audited; waive overlap"

  private let drawing: Drawing
  private var shapes: [Shape] = []
  /// Where each text's first letters are among the drawing's leaves. A text that is too faint to matter has no entry.
  private var orders: [Placement: Int] = [:]
  /// The faults by the index of their label, which has at most one.
  private var found: [Int: Audit.Fault] = [:]

  static func faults(in drawing: Drawing) throws -> [Audit.Fault] {
    var check = OverlapCheck(drawing)
    try WorkBudget.continuing(from: 0) { try check.compareNeighbours() }
    return check.found.sorted { $0.key < $1.key }.map(\.value)
  }

  private init(_ drawing: Drawing) {
    self.drawing = drawing
    for (order, leaf) in drawing.leaves.enumerated() {
      switch leaf.item {
      case .glyphs(let run) where Double(run.color.alpha) >= OverlapCheck.leastAlpha || run.isHollow:
        let place = Placement(run.glyphs.placed.layoutIdentity, at: leaf.pose)
        orders[place] = orders[place] ?? order
      case .border, .figure, .image:
        guard !orders.isEmpty, let frame = leaf.inkBounds?.intersection(leaf.clip) else {
          continue
        }
        shapes.append(Shape(kind: .cover(order: order, leaf), frame: frame))
      default: continue
      }
    }
    for (label, text) in drawing.texts.enumerated()
    where orders[Placement(text.layout.identity, at: text.pose)] != nil {
      for line in text.layout.lines + text.layout.noteLines {
        guard let frame = text.letters(on: line).map(\.ink).union?.intersection(drawing.bounds) else { continue }
        shapes.append(Shape(kind: .line(label: label, line), frame: frame))
      }
    }
    shapes.removeAll(where: \.frame.isEmpty)
  }

  private mutating func compareNeighbours() throws {
    let shapes: [Shape] = shapes
    _ = try OverlapCheck.firstMeeting(of: shapes.map(\.frame)) { one, other in
      switch (shapes[min(one, other)].kind, shapes[max(one, other)].kind) {
      case (.line(let label, let line), .line(let later, let laterLine)) where found[label] == nil:
        found[label] = try fault(of: line, in: label, under: laterLine, in: later)
      case (.cover(let order, let leaf), .line(let label, let line)) where found[label] == nil:
        found[label] = try fault(of: line, in: label, under: leaf, order: order)
      default: break
      }
      return false
    }
  }

  /// The first two boxes that meet and that `accepts` takes. The search sweeps along the axis on which fewer boxes
  /// meet.
  private static func firstMeeting(of boxes: [Rect], where accepts: (Int, Int) throws -> Bool) throws -> (Int, Int)? {
    guard let whole = boxes.union else { return nil }
    let runsDown: Bool = boxes.reduce(0) { $0 + $1.height / whole.height - $1.width / whole.width } <= 0
    let spans: [(start: Double, end: Double)] = boxes.map { runsDown ? ($0.y, $0.maxY) : ($0.x, $0.maxX) }
    var open: [Int] = []
    for index in boxes.indices.sorted(by: { spans[$0].start < spans[$1].start }) {
      open.removeAll { spans[$0].end <= spans[index].start }
      try WorkBudget.spend(20 * Double(open.count), remedy: OverlapCheck.remedy)
      for other in open where !boxes[index].intersection(boxes[other]).isEmpty {
        try WorkBudget.spend(500, remedy: OverlapCheck.remedy)
        if try accepts(other, index) { return (other, index) }
      }
      open.append(index)
    }
    return nil
  }

  private func letters(on line: TextLayout.Line, of label: Int, near area: Rect) throws -> [Letter] {
    let text: PlacedText = drawing.texts[label]
    let all: [Letter] = text.letters(on: line)
    try WorkBudget.spend(200 * Double(all.count), remedy: OverlapCheck.remedy)
    return all.filter { !$0.ink.intersection(area).isEmpty }
  }

  private func isHidden(_ label: Int, at point: Point) throws -> Bool {
    try WorkBudget.spend(5 * Double(drawing.hitMap.regions.count), remedy: OverlapCheck.remedy)
    return drawing.hitMap.region(covering: drawing.texts[label], at: point, isOpaqueOnly: true) != nil
  }

  private func quoted(_ label: Int) -> String { Excerpt.start(of: drawing.texts[label].layout.accessibilityLabel) }

  private func fault(of line: TextLayout.Line, in label: Int, under other: TextLayout.Line, in later: Int) throws
    -> Audit.Fault?
  {
    guard drawing.texts[label].scrolls == drawing.texts[later].scrolls else { return nil }
    let own: [Letter] = try letters(on: line, of: label, near: drawing.bounds)
    let all: [Letter] = try own + letters(on: other, of: later, near: own.map(\.ink).union ?? drawing.bounds)
    let pair: (Int, Int)? = try OverlapCheck.firstMeeting(of: all.map(\.ink)) { one, two in
      let shared: Rect = all[one].ink.intersection(all[two].ink)
      return try (one < own.count) != (two < own.count)
        && min(shared.width, shared.height) > OverlapCheck.leastDepth * min(all[one].size, all[two].size)
        && !isHidden(label, at: shared.center)
    }
    return pair.map { one, two in
      Audit.Fault(
        message: label == later
          ? "the lines of \(quoted(label)) print over each other" : "\(quoted(later)) is printed over \(quoted(label))",
        frame: all[one].ink.union(all[two].ink), label: label)
    }
  }

  private func fault(of line: TextLayout.Line, in label: Int, under leaf: Drawing.Leaf, order: Int) throws -> Audit
    .Fault?
  {
    let text: PlacedText = drawing.texts[label]
    guard orders[Placement(text.layout.identity, at: text.pose)] ?? .max < order,
      !text.scrolls || leaf.clip == text.clip.intersection(drawing.bounds)
    else { return nil }
    for (ink, _) in try letters(on: line, of: label, near: leaf.clip) {
      guard try leaf.covers(leaf.pose.undo(ink)),
        try !isHidden(label, at: ink.center)
      else { continue }
      return Audit.Fault(message: "\(leaf.name) is drawn over \(quoted(label))", frame: ink, label: label)
    }
    return nil
  }
}

extension Drawing.Leaf {
  fileprivate var name: String {
    switch item {
    case .figure(let figure): if case .barcode = figure.shape { "a barcode" } else { "a border" }
    case .border: "a border"
    default: "an image"
    }
  }

  /// Whether a border or a barcode crosses a letter, or an image hides much of it.
  fileprivate func covers(_ ink: Rect) throws -> Bool {
    // Few letters reach into the corners of their boxes.
    let core: Rect = ink.outset(x: -0.15 * ink.width, y: -0.15 * ink.height)
    let points: [Point] =
      [core.center] + [core.x, core.maxX].flatMap { x in [core.y, core.maxY].map { Point(x: x, y: $0) } }
    switch item {
    case .border(let border) where border.width > 0 && opacity * Double(border.color.alpha) >= OverlapCheck.leastAlpha:
      let distances: [Double] = points.map { border.frame.distance(to: $0, cornerRadius: border.cornerRadius) }
      return distances.contains { $0 > -border.width } && distances.contains { $0 < 0 }
    case .figure(let figure) where opacity * Double(figure.color.alpha) >= OverlapCheck.leastAlpha:
      let frame: Rect = figure.frame
      guard case .border(let border) = figure.shape else { return points.contains(where: frame.contains) }
      return zip(border.widths, [core.y - frame.y, frame.maxX - core.maxX, frame.maxY - core.maxY, core.x - frame.x])
        .contains { $0 > 0 && $1 < $0 } && points.contains(where: frame.contains)
    case .image(let placed):
      let hidden: Int = try points.count { point in
        try placed.frame.distance(to: point, cornerRadius: placed.cornerRadius) < 0
          && opacity * Double(item.color(at: point)?.w ?? 0) >= 128
      }
      return hidden >= 2
    default: return false
    }
  }
}
