/// Lays text out in a box on the page. Every label goes through it: of a cell or a view, horizontal or vertical, and
/// with or without shapes in its way. It is not copyable, since the compiler would otherwise copy it for each closure.
package struct TextFrame: ~Copyable {
  /// An image in a top corner of the text, which moves with it.
  package struct FloatingImage: Sendable {
    package var size: Size
    package var cornerRadius, spacing: Double
    package var isOnLeft: Bool

    package init(size: Size, cornerRadius: Double, spacing: Double, isOnLeft: Bool) {
      self.size = size
      self.cornerRadius = cornerRadius
      self.spacing = spacing
      self.isOnLeft = isOnLeft
    }
  }

  /// The room that a text takes in a box, and its baselines there.
  package struct Extent {
    /// The size of the text, with its floating images.
    package var size: Size
    /// The baselines of the first and last lines of horizontal text, from the top of the text.
    package var baselines: (first: Double, last: Double)?
  }

  private let text: PreparedText
  private let fitting: TextFitting
  package var floats: [FloatingImage] = []
  /// The box's top left corner, in the coordinates that the fitting's exclusions are given in.
  package var corner: Point = .zero
  /// The height and alignment of an image beside horizontal text. The image and the text line up with each other, and
  /// are then aligned in the box as one block.
  package var neighbor: (height: Double, alignment: VerticalAlignment) = (0, .top)
  /// The space at both sides of the text together. Where the box hugs its text, the text's width is chosen so that it
  /// and these margins add up to whole hundredths of a point.
  package var margins: Double = 0
  /// The factor by which an audit takes the text to be wider than it is.
  package var widening: Double = 1

  package init(_ text: PreparedText, fitting: TextFitting) {
    self.text = text
    self.fitting = fitting
  }

  private var mode: WritingMode { text.measured.styles.writingMode }
  private var floatHeight: Double { floats.reduce(0) { max($0, $1.size.height) } }

  /// Measures the text without placing its glyphs. A side that is nil has no limit.
  ///
  /// Horizontal text takes all of a given `width`, unless it `hugs` its widest line.
  package func measure(width: Double?, height: Double?, hugs: Bool) throws -> Extent {
    let box: Box = try box(width: width, height: height)
    return try withFlow(in: box, offset: 0, fitting: fitting) { flow in
      Extent(size: size(of: flow, in: box, hugs: hugs), baselines: mode.isVertical ? nil : flow.baselines)
    }
  }

  /// Places the glyphs in a box whose top left corner is `origin`, and returns them with the size that they take.
  package func layout(at origin: Point, width: Double?, height: Double?) throws -> (text: TextLayout, size: Size) {
    let box: Box = try box(width: width, height: height)
    let searched: Double? = try box.hasShapes ? offset(in: box) : nil
    return try withFlow(in: box, offset: searched ?? 0, fitting: fitting) { flow in
      let offset: Double = searched ?? wantedOffset(of: flow.height, in: box)
      let start: Point =
        switch mode {
        case .horizontal: Point(x: origin.x, y: origin.y + offset)
        case .vertical: Point(x: origin.x + (box.depth ?? flow.height) - offset, y: origin.y).turnedBack
        case .verticalLeftToRight: Point(x: origin.x + offset + flow.height, y: origin.y).turnedBack
        }
      let size: Size = size(of: flow, in: box, hugs: false)
      return (flow.layout(origin: start, width: box.limit ?? (mode.isVertical ? size.height : size.width)), size)
    }
  }

  /// A box in the text's own directions, so that vertical text needs no cases of its own.
  private struct Box {
    /// The length of the box along the lines, or nil for no limit.
    var limit: Double?
    /// The length of the box across the lines, or nil for no limit.
    var depth: Double?
    var hasShapes: Bool

    var length: Double { limit ?? 0 }
  }

  private func size(of flow: borrowing TextFlow, in box: Box, hugs: Bool) -> Size {
    guard !mode.isVertical else {
      let length: Double = box.hasShapes ? box.length : (flow.naturalWidth * widening).roundedUpToHundredth
      return Size(width: flow.height.roundedUpToHundredth, height: length)
    }
    let fillsBox: Bool = box.hasShapes || (box.limit != nil && !hugs)
    return Size(
      width: fillsBox
        ? box.length : max(max(flow.naturalWidth * widening + margins, 0).roundedUpToHundredth - margins, 0),
      height: max(flow.height, floatHeight))
  }

  /// How well the text fits when it starts at one offset from the box's edge. `wanted` is the offset that its alignment
  /// asks for, given the lines that it has there.
  private struct Trial {
    var wanted: Double
    var fit: Fit
    var scale: Double
    var tierCount: Int

    func isWorse(than other: Trial) -> Bool {
      fit < other.fit || scale < other.scale || (fit == .hidesText && tierCount < other.tierCount)
    }
  }

  /// Returns the box for a width and a height. Exclusions and floating images can be placed only in a box of known
  /// length, so where none is given the box takes the text's natural length, with room for the images.
  private func box(width: Double?, height: Double?) throws -> Box {
    var box = Box(
      limit: (mode.isVertical ? height : width).map { max($0, 0) }, depth: mode.isVertical ? width : height,
      hasShapes: !floats.isEmpty || (fitting.hasExtras && !fitting.exclusions.isEmpty))
    guard box.hasShapes else { return box }
    try fitting.check()
    guard mode != .vertical || width != nil else {
      throw GalleyError(
        .invalidValue, key: "width", "vertical text starts at the right, so it needs a width to flow round shapes")
    }
    if box.limit == nil {
      let own: Double = try text.withFlow(width: nil, height: nil, fitting: TextFitting()) { $0.naturalWidth }
      box.limit =
        floats.reduce(own) { $0 + (mode.isVertical ? $1.size.height : $1.size.width) + $1.spacing }.roundedUpToHundredth
    }
    return box
  }

  /// How far from the box's edge the alignments put lines that are `depth` deep together.
  private func wantedOffset(of depth: Double, in box: Box) -> Double {
    let own: Double = mode.isVertical ? depth : max(depth, floatHeight)
    let block: Double = mode.isVertical ? own : max(own, neighbor.height)
    let blockOffset: Double = box.depth.map { fitting.verticalAlignment.offset(of: block, in: $0) } ?? 0
    return blockOffset + neighbor.alignment.offset(of: own, in: block)
  }

  /// Returns how far from the box's edge text among shapes starts. Moving the text changes its lines, so this searches
  /// for the furthest offset, in whole points, that its alignment allows for the lines that it has there.
  private func offset(in box: Box) throws -> Double {
    let depth: Double = box.depth ?? neighbor.height
    guard depth > 0, wantedOffset(of: 0, in: box) > 0 else { return 0 }
    func trial(_ offset: Int, fitting: TextFitting) throws -> Trial {
      try withFlow(in: box, offset: Double(offset), fitting: fitting) { flow in
        Trial(
          wanted: wantedOffset(of: flow.height, in: box), fit: flow.fit, scale: flow.measurer.text.fontScale,
          tierCount: flow.lines.count { !$0.isBeside })
      }
    }
    let first: Trial = try trial(0, fitting: fitting)
    var rules: TextFitting = fitting
    if first.scale == 1 { rules.minimumScale = 1 }
    func isTooFar(_ offset: Int) throws -> Bool {
      let own: Trial = try trial(offset, fitting: rules)
      return own.wanted < Double(offset) || own.isWorse(than: first)
    }
    let guess = Int(max(first.wanted, 0))
    // Where the text shrinks, each trial needs a search for its scale too, so only the first guess is tried.
    guard first.scale == 1 else { return try guess == 0 || isTooFar(guess) ? 0 : Double(guess) }
    return Double(try (1..<Int(depth) + 1).partitionPoint(near: guess, where: isTooFar) - 1)
  }

  /// The flow that starts `offset` from the box's edge.
  private func withFlow<Result>(
    in box: Box, offset: Double, fitting: TextFitting, _ body: (borrowing TextFlow) throws -> Result
  ) throws
    -> Result
  {
    guard box.hasShapes else {
      return try text.withFlow(width: box.limit.map { $0 / widening }, height: box.depth, fitting: fitting, body)
    }
    return try obstacles(in: box, offset: offset).withView {
      try text.withFlow(width: box.limit, height: box.depth.map { $0 - offset }, around: $0, fitting: fitting, body)
    }
  }

  /// Returns the exclusions and the floating images in the flat coordinates of lines that start `offset` from the box's
  /// edge.
  private func obstacles(in box: Box, offset: Double) -> [Obstacle] {
    let width: Double = mode.isVertical ? box.depth ?? 0 : box.length
    let exclusions: [Exclusion] = fitting.exclusions.map {
      Exclusion($0.frame.moved(by: Point(x: -corner.x, y: -corner.y)), cornerRadius: $0.cornerRadius)
    }
    let images: [Exclusion] = floats.map { float in
      let frame = Rect(
        x: float.isOnLeft ? 0 : width - float.size.width, y: mode.isVertical ? 0 : offset, width: float.size.width,
        height: float.size.height)
      // Half of the spacing is enough across the lines, since a line's box already has blank room above its letters.
      return Exclusion(
        frame.outset(x: float.spacing / (mode.isVertical ? 2 : 1), y: float.spacing / (mode.isVertical ? 1 : 2)),
        cornerRadius: float.cornerRadius > 0 ? float.cornerRadius + max(float.spacing, 0) / 2 : 0)
    }
    return (exclusions + images).filter { !$0.frame.isEmpty }.map { shape in
      let own: Rect = shape.frame
      let flat: Rect =
        mode.isVertical
        ? Rect(x: own.y, y: mode == .vertical ? width - own.maxX : own.x, width: own.height, height: own.width) : own
      return Obstacle(flat.moved(by: Point(x: 0, y: -offset)), cornerRadius: shape.cornerRadius)
    }
  }
}
