import GalleyPlatform

/// Compares each run of text with the colours that are really behind it, by WCAG 2's level AA.
struct ContrastCheck {
  private let drawing: Drawing
  private let traits: Traits

  init(_ drawing: Drawing, traits: Traits) {
    self.drawing = drawing
    self.traits = traits
  }

  func faults() throws -> [Audit.Fault] {
    var faults: [Audit.Fault] = []
    var backdrops = BackdropIndex()
    // An outline that stands out makes its letters readable whatever their fill.
    var outlined: Set<Point> = []
    for leaf in drawing.leaves {
      guard case .glyphs(let run) = leaf.item else {
        faults += try self.faults(ofBarcode: leaf, under: backdrops)
        backdrops.add(leaf)
        continue
      }
      guard !run.face.font.hasColor, !run.isIcon, let first = run.glyphs.placed.values.first,
        let last = run.glyphs.placed.values.last
      else {
        continue
      }
      let steps: Int = backdrops.isEmpty ? 0 : min(run.glyphs.placed.values.count, 8)
      let left: Double = max(first.x, run.minX)
      let right: Double = min(last.x + last.advance, run.maxX)
      let column: Rect? = run.orientation == .horizontal ? nil : leaf.item.inkBounds
      let behind: [Pixel] = try (0...steps).compactMap { step in
        func place(from start: Double, to end: Double) -> Double {
          start + (end - start) * (Double(step) + 0.5) / Double(steps + 1)
        }
        let own: Point =
          column.map { Point(x: $0.center.x, y: place(from: $0.y, to: $0.maxY)) }
          ?? Point(x: place(from: left, to: right), y: first.y - run.size / 3)
        let point: Point = leaf.pose.apply(to: own)
        // Text that is scrolled out of view has nothing behind it.
        return leaf.clip == leaf.reach || leaf.clip.contains(point) ? try color(at: point, under: backdrops) : nil
      }
      let paint = Pixel(premultiplying: run.color)
      guard let (ratio, worst) = behind.map({ (ContrastCheck.ratio(paint.over($0), $0), $0) }).min(by: { $0.0 < $1.0 })
      else { continue }
      // Large text is 18 points, or 14 in bold.
      let needed: Double = run.size >= 18 || (run.size >= 14 && run.face.font.variant.weight >= 700) ? 3 : 4.5
      let start: Point = leaf.pose.apply(to: Point(x: first.x, y: first.y))
      if run.strokeWidth > 0 {
        if ratio >= needed { outlined.insert(start) }
      } else if ratio < needed && !outlined.contains(start) {
        var fault = Audit.Fault(
          message: ContrastCheck.describe(run.color, on: worst, ratio: ratio, needed: needed), frame: leaf.inkBounds)
        if let own = applesColor(run.color), applesColor(worst.straight) != nil, run.color != worst.straight {
          fault.commonCause = "text that is faint in Apple's own colours"
          fault.message += "; this is Apple's \(own.rawValue)"
          if own == .secondaryLabel {
            fault.message += ", which fails WCAG AA on white: use mutedLabel or a darker grey, or waive contrast"
          }
        }
        faults.append(fault)
      }
    }
    return faults
  }

  /// The semantic colour of iOS that has this value, unless the theme has a colour of its own in that place.
  private func applesColor(_ color: RGBA) -> SystemColor? {
    SystemColor.allCases.first {
      $0 != .mutedLabel && $0 != .accent && $0.value(for: traits) == color && traits.theme.colors[$0.rawValue] == nil
    }
  }

  /// Finds a barcode that is too faint for a scanner. It needs the contrast that small text does.
  private func faults(ofBarcode leaf: Drawing.Leaf, under backdrops: BackdropIndex) throws -> [Audit.Fault] {
    guard case .figure(let figure) = leaf.item, case .barcode = figure.shape else { return [] }
    let behind: Pixel = try color(at: leaf.pose.apply(to: figure.frame.center), under: backdrops)
    let ratio: Double = ContrastCheck.ratio(
      Pixel(premultiplying: figure.color).faded(to: UInt8((leaf.opacity * 255).nearest)).over(behind), behind)
    let message: String = "a barcode in " + ContrastCheck.describe(figure.color, on: behind, ratio: ratio, needed: 4.5)
    return ratio < 4.5 ? [Audit.Fault(message: message, frame: leaf.inkBounds)] : []
  }

  /// Finds icons and images that are too faint. WCAG asks 3:1 of graphics. An image passes if a tenth of its solid
  /// parts has that, and an opaque one always does.
  func faultsOfImages() throws -> [Audit.Fault] {
    let needed: Double = 3
    var faults: [Audit.Fault] = []
    var backdrops = BackdropIndex()
    for leaf in drawing.leaves {
      let samples: [(ratio: Double, ink: Pixel, behind: Pixel)] = try inks(of: leaf.item).compactMap { point, ink in
        let place: Point = leaf.pose.apply(to: point)
        guard leaf.clip.contains(place) else { return nil }
        let behind: Pixel = try color(at: place, under: backdrops)
        return (ContrastCheck.ratio(ink.over(behind), behind), ink, behind)
      }.sorted { $0.ratio > $1.ratio }
      if let (ratio, ink, behind) = samples.dropFirst(samples.count / 10).first, ratio < needed {
        let what: String = if case .image = leaf.item { "an image" } else { "an icon" }
        faults.append(
          Audit.Fault(
            message: "\(what) in \(ContrastCheck.describe(ink.straight, on: behind, ratio: ratio, needed: needed))",
            frame: leaf.inkBounds))
      }
      backdrops.add(leaf)
    }
    return faults
  }

  /// Some of the colours of an icon, or of the solid parts of an image that has clear ones.
  private func inks(of item: Drawing.Item) throws -> [(Point, Pixel)] {
    if case .glyphs(let run) = item, run.isIcon, run.strokeWidth == 0, let bounds = item.inkBounds {
      return [(bounds.center, Pixel(premultiplying: run.color))]
    }
    guard case .image(let placed) = item, placed.role != .backdrop, !placed.image.isOpaque else { return [] }
    let side: Int = 16
    let all: [(Point, Pixel)] = try (0..<side * side).compactMap { index in
      let point = Point(
        x: placed.frame.x + placed.frame.width * (Double(index % side) + 0.5) / Double(side),
        y: placed.frame.y + placed.frame.height * (Double(index / side) + 0.5) / Double(side))
      return try item.color(at: point).map { (point, $0) }
    }
    let most: Int = all.map { Int($0.1.w) }.max() ?? 0
    let solid: [(Point, Pixel)] = all.filter { Int($0.1.w) * 4 > most * 3 }
    return solid.count < all.count || placed.image.tint != nil ? solid : []
  }

  private static func describe(_ color: RGBA, on behind: Pixel, ratio: Double, needed: Double) -> String {
    "\(color) on \(behind.straight) has a contrast of \(((ratio * 10).rounded(.down) / 10).plain):1, below \(needed.plain):1"
  }

  /// The colour that the backdrops blend to at `point`. Behind a transparent cell, the system background is assumed.
  private func color(at point: Point, under backdrops: BackdropIndex) throws -> Pixel {
    let page = Pixel(premultiplying: traits.appearance == .dark ? RGBA(packed: 0xFF) : RGBA(packed: .max))
    var layers: [Pixel] = []
    for leaf in backdrops.leaves(at: point) {
      guard let color = try leaf.item.color(at: leaf.pose.undo(point)) else {
        continue
      }
      layers.append(color)
      if color.w == 255 { break }
    }
    return layers.reversed().reduce(Pixel(premultiplying: drawing.background).over(page)) { $1.over($0) }
  }

  private static let linear: [Double] = (0...255).map { level in
    let value: Double = Double(level) / 255
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
  }

  static func ratio(_ a: Pixel, _ b: Pixel) -> Double {
    func luminance(_ pixel: Pixel) -> Double {
      0.2126 * linear[Int(pixel.x)] + 0.7152 * linear[Int(pixel.y)] + 0.0722 * linear[Int(pixel.z)] + 0.05
    }
    return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
  }
}
