/// Finds ink that an edge cuts off, and text that another view covers.
enum ClipCheck {
  static func coveredTexts(in drawing: Drawing) -> [Audit.Fault] {
    guard drawing.hitMap.regions.contains(where: \.isOpaque) else { return [] }
    return drawing.texts.enumerated().filter { !$1.scrolls }.compactMap { index, text in
      text.samplePoints.lazy.compactMap { drawing.hitMap.region(covering: text, at: $0, isOpaqueOnly: true) }.first.map
      {
        let quoted: String = Excerpt.start(of: text.layout.accessibilityLabel)
        return Audit.Fault(
          message: "\(quoted) is covered by \($0.name ?? "another view")", frame: text.visibleFrame, label: index)
      }
    }
  }

  /// Finds text that runs out of a document's view, or into its round corners. `overhangs(of:)` checks the cell's own
  /// edges.
  static func spilledTexts(in drawing: Drawing) -> [Audit.Fault] {
    drawing.texts.enumerated().compactMap { index, text in
      let corners: [Point] = text.holders.isEmpty ? [] : text.layout.lines.flatMap(\.letterCorners)
      let shown: [Point] = corners.filter {
        text.clip.intersection(drawing.bounds).outset(x: 1, y: 1).contains(text.pose.apply(to: $0))
      }
      let holder: (frame: Rect, cornerRadius: Double, pose: Pose)? = text.holders.first { frame, radius, pose in
        shown.contains { frame.distance(to: pose.apply(to: $0), cornerRadius: radius) > 1 }
      }
      return holder.map {
        let fault: String = $0.cornerRadius > 0 ? "is cut by the round corners of" : "runs out of"
        return Audit.Fault(
          message: "\(Excerpt.start(of: text.layout.accessibilityLabel)) \(fault) its view", frame: text.visibleFrame,
          label: index)
      }
    }
  }

  /// Finds ink that the edge of a cell, a table's row or a view cuts off. A soft shadow may fade out past the edge, and
  /// antialiasing hides a quarter of a point.
  static func overhangs(of drawing: Drawing) -> [Audit.Fault] {
    // There is one fault for each text, or other item, in each cell, table's row or view that cuts something off.
    var cuts: [(reach: Rect, ink: Rect, label: Int?)] = []
    var owners: [Point: Int] = [:]
    for (index, text) in drawing.texts.enumerated() where drawing.texts.count > 1 {
      for run in text.layout.runs where !run.glyphs.isEmpty {
        let first: PlacedGlyph = text.layout.placed[run.glyphs.lowerBound]
        owners[text.pose.apply(to: text.layout.onPage(Point(x: first.x, y: first.y))).rounded] = index
      }
    }
    var label: Int?
    for leaf in drawing.leaves {
      if case .shadow = leaf.item { continue }
      if case .glyphs(let run) = leaf.item, let first = run.glyphs.placed.values.first {
        label = owners[leaf.pose.apply(to: Point(x: first.x, y: first.y)).rounded] ?? label
      } else {
        label = nil
      }
      guard let ink = leaf.inkBounds,
        leaf.reach.overhangs(of: ink).contains(where: { $1 > 0.25 })
      else { continue }
      if cuts.last?.reach != leaf.reach || cuts.last?.label != label { cuts.append((leaf.reach, ink, label)) }
      cuts[cuts.count - 1].ink = cuts[cuts.count - 1].ink.union(ink)
    }
    return cuts.map { reach, ink, label in
      let over: [String] = reach.overhangs(of: ink).filter { $1 > 0.25 }.map {
        "\((($1 * 10).rounded() / 10).plain) pt past the \($0) edge"
      }
      let owner: String = label.map { " of " + Excerpt.start(of: drawing.texts[$0].layout.accessibilityLabel) } ?? ""
      return Audit.Fault(message: "ink\(owner) reaches " + over.joined(separator: " and "), frame: ink, label: label)
    }
  }
}

extension Point {
  /// The point in whole 64ths, as a key. Sums of the same offsets in another order differ in their last bits.
  fileprivate var rounded: Point { Point(x: (x * 64).rounded(), y: (y * 64).rounded()) }
}

extension Rect {
  fileprivate func overhangs(of ink: Rect) -> [(side: String, length: Double)] {
    [("top", y - ink.y), ("bottom", ink.maxY - maxY), ("left", x - ink.x), ("right", ink.maxX - maxX)]
  }
}

extension TextLayout.Line {
  /// The corners of a box about as tall as the line's small letters, which any line has ink in.
  fileprivate var letterCorners: [Point] {
    let line: TextLayout.Line = flat
    guard line.width > 0 else { return [] }
    let bottom: Double = line.baseline + (isVertical ? 0.2 * line.height : 0)
    let corners: [Point] = [line.x, line.x + line.width].flatMap { (x: Double) -> [Point] in
      [Point(x: x, y: bottom), Point(x: x, y: bottom - 0.4 * line.height)]
    }
    return isVertical ? corners.map(\.turned) : corners
  }
}
