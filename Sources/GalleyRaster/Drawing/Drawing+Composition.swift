import GalleyText

/// What a tap, or the selection of a row, sets off.
public typealias Interaction = @Sendable () async throws -> Void

extension Drawing {
  /// Text with where it stands in the drawing.
  package struct PlacedText: Sendable {
    package var layout: TextLayout
    /// From the layout's coordinates to the drawing's.
    package var offset: Point = .zero
    /// The part of the drawing in which it can show.
    package var clip: Rect = .everywhere
    /// How many of the drawing's regions are behind it.
    var regionCount: Int
    /// Whether it is in something that scrolls.
    package var scrolls: Bool = false

    /// The part of its box that shows.
    package var visibleFrame: Rect { layout.frame.moved(by: offset).intersection(clip) }

    /// The middle, and then a point near each end, of each line that is not clipped away.
    package var samplePoints: [Point] {
      layout.lines.flatMap { line -> [Point] in
        let box: Rect = Rect(x: line.x, y: line.top, width: line.width, height: line.height).moved(by: offset)
          .intersection(clip)
        return box.isEmpty ? [] : [0.5, 0.1, 0.9].map { Point(x: box.x + $0 * box.width, y: box.center.y) }
      }
    }
  }

  /// The place of a view or a row.
  package struct Region: Sendable {
    package var identifier: Int
    package var name: String?
    package var frame: Rect
    package var clip: Rect = .everywhere
    /// Its own, or else that of the nearest region that holds it.
    package var interaction: Interaction?
    /// Whether it hides what is behind it.
    package var isOpaque: Bool

    package init(identifier: Int, name: String? = nil, frame: Rect, interaction: Interaction?, isOpaque: Bool = false) {
      self.isOpaque = isOpaque
      self.identifier = identifier
      self.name = name
      self.frame = frame
      self.interaction = interaction
    }
  }

  package var bounds: Rect { Rect(x: 0, y: 0, width: size.width, height: size.height) }

  /// Adds another drawing with its top left corner at `origin`. Its background fills all of `frame`.
  ///
  /// A tap on a part of it that has no interaction sets off `interaction`.
  package mutating func add(
    _ other: Drawing, at origin: Point = .zero, clippedTo frame: Rect, radius: Double = 0, scrolls: Bool = false,
    interaction: Interaction? = nil
  ) {
    if other.background.alpha > 0 {
      guard radius == 0 else {
        var square = Drawing(size: size, background: RGBA(packed: 0))
        square.add(other, at: origin, clippedTo: frame, scrolls: scrolls)
        return add(square, clippedTo: frame, radius: radius, interaction: interaction)
      }
      items.append(.box(frame, radius: 0, color: other.background))
    }
    items.append(.group(Group(frame: frame, radius: radius, offset: origin, scrolls: scrolls, items: other.items)))
    for var text in other.texts {
      (text.offset, text.clip) = (text.offset.moved(by: origin), text.clip.moved(by: origin).intersection(frame))
      (text.regionCount, text.scrolls) = (text.regionCount + regions.count, text.scrolls || scrolls)
      if !scrolls || !text.visibleFrame.isEmpty { texts.append(text) }
    }
    for var region in other.regions {
      (region.frame, region.clip) = (region.frame.moved(by: origin), region.clip.moved(by: origin).intersection(frame))
      region.interaction = region.interaction ?? interaction
      regions.append(region)
    }
  }

  /// The frontmost region at `point`.
  package func region(at point: Point) -> Region? {
    bounds.contains(point) ? regions.last { $0.frame.contains(point) && $0.clip.contains(point) } : nil
  }

  /// A region that is in front of `text` at `point`.
  package func region(covering text: PlacedText, at point: Point, isOpaqueOnly: Bool) -> Region? {
    regions[text.regionCount...].last {
      ($0.isOpaque || !isOpaqueOnly) && $0.frame.contains(point) && $0.clip.contains(point)
    }
  }

  /// Runs the interaction at `point`, and returns false if there is none.
  package func tap(at point: Point) async throws -> Bool {
    guard let interaction = region(at: point)?.interaction else { return false }
    try await interaction()
    return true
  }
}
