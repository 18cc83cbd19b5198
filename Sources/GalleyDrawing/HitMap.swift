/// What lies at each point of a drawing. It travels with the drawing, and nothing that draws reads it.
package struct HitMap: Sendable {
  package struct Region: Sendable {
    package var identifier: Int
    package var name: String?
    /// Its frame, before any rotation.
    package var frame: Rect
    /// What takes a point of the drawing to where it was before the region was rotated, if it was.
    fileprivate var unrotation: Drawing.Matrix?
    package var clip: Rect = .everywhere
    /// The value that a tap on the region gives back: the region's own, or else that of the nearest region around it.
    package var target: (any Sendable)?
    /// Whether it hides what is behind it.
    package var isOpaque: Bool

    package init(
      identifier: Int, name: String? = nil, frame: Rect, target: (any Sendable)? = nil, isOpaque: Bool = false
    ) {
      self.identifier = identifier
      self.name = name
      self.frame = frame
      self.target = target
      self.isOpaque = isOpaque
    }

    package func contains(_ point: Point) -> Bool {
      frame.contains(unrotation?.apply(to: point) ?? point) && clip.contains(point)
    }
  }

  /// The regions, from the back.
  package var regions: [Region] = []

  /// A region that is in front of `text` at `point`.
  package func region(covering text: PlacedText, at point: Point, isOpaqueOnly: Bool) -> Region? {
    regions[text.regionCount...].last { ($0.isOpaque || !isOpaqueOnly) && $0.contains(point) }
  }

  package mutating func add(_ other: HitMap, at origin: Point, clippedTo frame: Rect, target: (any Sendable)?) {
    for var region in other.regions {
      region.frame = region.frame.moved(by: origin)
      region.clip = region.clip.moved(by: origin).intersection(frame)
      region.unrotation = region.unrotation.map {
        Drawing.Matrix(e: origin.x, f: origin.y) * $0 * Drawing.Matrix(e: -origin.x, f: -origin.y)
      }
      region.target = region.target ?? target
      regions.append(region)
    }
  }

  mutating func add(_ other: HitMap, rotatedBy matrix: Drawing.Matrix) {
    for var region in other.regions {
      region.unrotation = matrix.inverse.map { (region.unrotation ?? Drawing.Matrix()) * $0 }
      region.clip = matrix.apply(to: region.clip)
      regions.append(region)
    }
  }
}

extension Drawing {
  /// The frontmost region at `point` that passes `test`.
  package func region(at point: Point, where test: (HitMap.Region) -> Bool = { _ in true }) -> HitMap.Region? {
    bounds.contains(point) ? hitMap.regions.last { $0.contains(point) && test($0) } : nil
  }
}
