/// Text with where it stands in the drawing.
package struct PlacedText: Sendable {
  package var layout: TextLayout
  /// What takes the layout's coordinates to the drawing's.
  package var pose = Pose()
  /// The part of the drawing in which it can show.
  package var clip: Rect = .everywhere
  /// How many of the drawing's regions are behind it.
  package var regionCount: Int
  /// Whether it is in something that scrolls.
  package var scrolls: Bool = false
  /// The views of a document that the text is in but may stick out of, each with the text's pose in that view's
  /// coordinates.
  package private(set) var holders: [(frame: Rect, cornerRadius: Double, pose: Pose)] = []
  /// Whether a view around it is meant to stand out of its parent, as a badge does.
  package var mayOverhang: Bool = false

  package init(layout: TextLayout, regionCount: Int) {
    self.layout = layout
    self.regionCount = regionCount
  }

  /// Keeps a view around the text among its `holders`, unless the text is certainly inside it or need not be.
  package mutating func noteHolder(_ frame: Rect, cornerRadius: Double) {
    guard cornerRadius > 0 || (!mayOverhang && layout.lines.contains { !frame.holds(pose.apply(to: $0.frame)) }) else {
      return
    }
    holders.append((frame, cornerRadius, pose))
  }

  /// The part of its box that shows.
  package var visibleFrame: Rect { pose.apply(to: layout.frame).intersection(clip) }

  /// The box of each glyph's ink on one of its lines, as far as it shows, with its font's size.
  package func letters(on line: TextLayout.Line) -> [(ink: Rect, size: Double)] {
    layout.runs[line.runs].flatMap { run -> [(ink: Rect, size: Double)] in
      let source: MeasuredText = layout.source(of: run)
      guard let font = source.font(of: run.stretch) else { return [] }
      let size: Double = source.style(of: run.stretch).size.points
      let isUpright: Bool = source.orientation(of: run.stretch) == .upright
      return layout.placed[run.glyphs].compactMap { glyph in
        let (ems, origin): (Rect, Point) = (font.inkBounds(of: glyph.id), Point(x: glyph.x, y: glyph.y))
        let own = Rect(x: ems.x * size, y: ems.y * size, width: ems.width * size, height: ems.height * size)
        let onPage: Rect = isUpright ? own.moved(by: layout.onPage(origin)) : layout.onPage(own.moved(by: origin))
        let ink: Rect = pose.apply(to: onPage).intersection(clip)
        return ink.isEmpty || source.color(of: source.span(at: Int(glyph.cluster))).alpha == 0 ? nil : (ink, size)
      }
    }
  }

  /// The middle, and then a point near each end, of each line that is not clipped away.
  package var samplePoints: [Point] {
    layout.lines.flatMap { line -> [Point] in
      let box: Rect = line.frame.intersection(pose.undo(clip))
      return box.isEmpty
        ? []
        : [0.5, 0.1, 0.9].map {
          pose.apply(
            to: line.isVertical
              ? Point(x: box.center.x, y: box.y + $0 * box.height) : Point(x: box.x + $0 * box.width, y: box.center.y))
        }
    }
  }
}
