/// Checks the items that a caller has made, so that nothing that reads a drawing has to.
struct ItemCheck {
  /// The most items that are accepted, counting nested ones. Groups can share one array of items, so a small value
  /// could stand for more than a renderer could ever draw.
  private static let mostItems: Int = 4_000_000

  private var count: Int = 0

  static func check(_ items: [Drawing.Item]) throws {
    var check = ItemCheck()
    try check.check(items, depth: 0)
  }

  private mutating func check(_ items: [Drawing.Item], depth: Int) throws {
    count += items.count
    guard depth <= Limits.nesting else {
      throw GalleyError(.limitExceeded, key: "items", "over the limit of \(Limits.nesting) items inside one another")
    }
    guard count <= ItemCheck.mostItems else {
      throw GalleyError(.limitExceeded, key: "items", "over the limit of \(ItemCheck.mostItems) items")
    }
    for item in items {
      switch item {
      case .glyphs(let run):
        try ItemCheck.check(run)
      case .box(let box):
        try ItemCheck.check(box.frame, cornerRadius: box.cornerRadius, key: "box")
      case .hairline(let box):
        try ItemCheck.check(box.frame, cornerRadius: box.cornerRadius, key: "hairline")
      case .rule(let rule):
        try ItemCheck.check(rule.frame, key: "rule")
        try check(rule.avoided, depth: depth + 1)
      case .image(let image):
        try ItemCheck.check(image.frame, cornerRadius: image.cornerRadius, key: "image")
      case .gradient(let fill):
        try ItemCheck.check(fill.frame, key: "gradient")
      case .shadow(let shadow):
        try ItemCheck.check(shadow.offset, key: "shadow.offset")
        try shadow.blur.checked(in: Limits.effect, key: "shadow.blur")
        try check(shadow.items, depth: depth + 1)
      case .group(let group):
        try ItemCheck.check(group.offset, key: "group.offset")
        try ItemCheck.check(group.frame, cornerRadius: group.cornerRadius, key: "group")
        try group.opacity.checked(in: 0...1, key: "group.opacity")
        try check(group.items, depth: depth + 1)
      case .border(let border):
        try ItemCheck.check(border.frame, cornerRadius: border.cornerRadius, key: "border")
        try border.width.checked(in: Limits.extent, key: "border.width")
      case .figure(let figure):
        try ItemCheck.check(figure.frame, key: "figure")
      case .rotation(let rotation):
        try ItemCheck.check(rotation.center, key: "rotation.center")
        try rotation.degrees.checked(in: Limits.length, key: "rotation.degrees")
        try check(rotation.items, depth: depth + 1)
      case .gradientText(let text):
        try check([.gradient(text.fill)] + text.runs.map(Drawing.Item.glyphs), depth: depth + 1)
      }
    }
  }

  private static func check(_ run: Drawing.GlyphRun) throws {
    try run.size.checked(in: Limits.drawnFontSize, key: "glyphs.size")
    try run.strokeWidth.checked(in: Limits.effect, key: "glyphs.strokeWidth")
    if run.minX != -.infinity { try run.minX.checked(in: Limits.length, key: "glyphs.minX") }
    if run.maxX != .infinity { try run.maxX.checked(in: Limits.length, key: "glyphs.maxX") }
    if let highest = run.glyphs.lazy.map(\.id).max() { try run.face.check(highest, key: "glyphs.id") }
    for glyph in run.glyphs {
      try check(glyph.position, key: "glyphs.position")
      try glyph.advance.checked(in: Limits.length, key: "glyphs.advance")
    }
  }

  static func check(_ point: Point, key: @autoclosure () -> String) throws {
    try point.x.checked(in: Limits.length, key: key())
    try point.y.checked(in: Limits.length, key: key())
  }

  private static func check(_ frame: Rect, cornerRadius: Double = 0, key: String) throws {
    try check(frame.origin, key: key + ".frame")
    // A size may be negative, since negative tracking or padding gives laid-out text such frames, and a caller must be
    // able to append the items of any text.
    try check(Point(x: frame.width, y: frame.height), key: key + ".frame")
    try cornerRadius.checked(in: Limits.extent, key: key + ".cornerRadius")
  }
}
