/// Text that has been analysed and shaped once, and can be measured and laid out at any width.
public struct PreparedText: Sendable {
  let measured: MeasuredText
  let typesetter: Typesetter

  /// The text that was prepared, with any links that were detected.
  public var text: AttributedText { measured.original }

  /// Whether it keeps its glyphs and their advances when it shrinks.
  private var scalesByArithmetic: Bool {
    typesetter.scalesByArithmetic && measured.traits.metrics == .font && !measured.hasTypography
  }

  private var hasDropCaps: Bool { measured.typography?.dropCaps.isEmpty == false }

  /// Whether the traits, or their locale, ask for right to left.
  package var isRightToLeft: Bool { measured.styles.direction == .rightToLeft }

  package var isVertical: Bool { measured.isVertical }

  package var fastPathShare: Double { measured.fastPathShare }

  /// The height of the text wrapped at `width`. It positions no glyphs.
  ///
  /// - Throws: A `GalleyError` for a width or a fitting that is out of range, or a token that cannot be prepared.
  public func height(at width: Double, fitting: TextFitting = TextFitting()) throws -> Double {
    try width.checked(in: Limits.extent, key: "width")
    return try quickHeight(at: width, fitting: fitting)
      ?? TextFrame(self, fitting: fitting).measure(width: width, height: nil, hugs: false).size.height
  }

  /// The size that the text takes when wrapped at `width`, or without wrapping. The width is rounded up to 0.01.
  ///
  /// - Throws: A `GalleyError` for a width or a fitting that is out of range, a token that cannot be prepared, or
  ///   exclusions in `vertical` text without a width.
  public func size(at width: Double? = nil, fitting: TextFitting = TextFitting()) throws -> Size {
    try width?.checked(in: Limits.extent, key: "width")
    return try TextFrame(self, fitting: fitting).measure(width: width, height: nil, hugs: true).size
  }

  /// The least width at which only newlines end a line.
  ///
  /// - Throws: A `GalleyError` if a hyphen, or the text with a smaller drop cap, cannot be prepared.
  public func naturalWidth() throws -> Double { try size().width }

  /// The least width at which no word is split for lack of room. For vertical text it is `naturalWidth()`.
  ///
  /// - Throws: A `GalleyError` if a hyphen, or the text with a smaller drop cap, cannot be prepared.
  public func narrowestWidth() throws -> Double {
    guard !measured.isVertical else { return try naturalWidth() }
    return try typesetter.withContext(forBytes: measured.analysis.utf8Count) { context in
      context.inserts.beginFlow()
      let measurer = LineMeasurer(text: measured, context: context)
      return try measured.blocks.map { try ContentWidths(measurer: measurer, tree: $0).range(inside: nil).least }
        ?? LineWrapper(measurer: measurer, width: .unbounded).narrowestWidth()
    }.points.roundedUpToHundredth
  }

  /// Positions the text in a box whose top left corner is the origin.
  ///
  /// For vertical text the two lengths change places: `height` wraps its lines, and `width` truncates it.
  ///
  /// - Parameters:
  ///   - width: The width to wrap at, or nil for the natural width.
  ///   - height: A fixed height that truncates the text, or nil to fit it.
  ///   - fitting: What happens where the text has too little room.
  ///
  /// - Throws: A `GalleyError` for a width, a height or a fitting that is out of range, a token that cannot be
  ///   prepared, or exclusions in `vertical` text without a width.
  public func layout(width: Double? = nil, height: Double? = nil, fitting: TextFitting = TextFitting()) throws
    -> TextLayout
  {
    try width?.checked(in: Limits.extent, key: "width")
    try height?.checked(in: Limits.extent, key: "height")
    return try TextFrame(self, fitting: fitting).layout(at: .zero, width: width, height: height).text
  }

  /// Breaks and stacks the lines, at the largest scale that shows everything. The lengths must have been checked.
  /// `width` is along the lines, and `height` across them.
  func withFlow<Result>(
    width: Double?, height: Double?, fitting: TextFitting, _ body: (borrowing TextFlow) throws -> Result
  ) throws -> Result {
    // Tables, and the lines beside a drop cap, cannot be aligned in an unbounded box, so they get the natural width.
    try withFlow(
      width: width ?? widthForAligning(), isNatural: width == nil, height: height, around: BufferView(),
      fitting: fitting, body)
  }

  @inline(never)
  private func widthForAligning() throws -> Double? {
    guard hasDropCaps || measured.blocks?.hasTables == true else { return nil }
    return try withFlow(width: nil, height: nil, around: BufferView(), fitting: TextFitting()) {
      $0.naturalWidth.roundedUpToHundredth
    }
  }

  func withFlow<Result>(
    width: Double?, isNatural: Bool = false, height: Double?, around obstacles: BufferView<Int, Obstacle>,
    fitting: TextFitting,
    _ body: (borrowing TextFlow) throws -> Result
  ) throws -> Result {
    try fitting.check()
    var box = FlowFiller.Box(width: width, height: height, maxLines: fitting.maxLines)
    (box.obstacles, box.hasNaturalWidth) = (obstacles, isNatural)
    if measured.hasBlocks || hasDropCaps, let smaller = try withPartsThatFit(box, width: width, fitting: fitting) {
      return try typesetter.prepare(smaller, traits: measured.traits)
        .withFlow(width: width, isNatural: isNatural, height: height, around: obstacles, fitting: fitting, body)
    }
    return try withFlow(in: box, fitting: fitting, body)
  }

  /// The text with smaller insets, tables, pictures or drop caps, or nil if they all fit already.
  @inline(never)
  private func withPartsThatFit(_ box: FlowFiller.Box, width: Double?, fitting: TextFitting) throws -> AttributedText? {
    if measured.hasBlocks, let width {
      let narrower: AttributedText? =
        try measured.withInsets(fitting: width) ?? withTables(fitting: width)
        ?? measured.withPictures(
          fitting: width,
          depth: box.bottom < .unbounded && fitting.minimumScale == 1 && !isVertical ? box.bottom.points : nil
        ) {
          try withFlow(in: FlowFiller.Box(width: width, height: nil, maxLines: 0), fitting: TextFitting()) {
            $0.tables?.places
          }
        }
      if let narrower { return narrower }
    }
    return hasDropCaps ? try withFlow(in: box, fitting: fitting) { $0.withSmallerDropCaps } : nil
  }

  private func withTables(fitting width: Double) throws -> AttributedText? {
    guard measured.blocks?.hasTables == true else { return nil }
    return try typesetter.withContext(forBytes: measured.analysis.utf8Count) { context in
      context.inserts.beginFlow()
      return try measured.withTables(fitting: width, context: context)
    }
  }

  private func withFlow<Result>(
    in box: FlowFiller.Box, fitting: TextFitting, _ body: (borrowing TextFlow) throws -> Result
  )
    throws -> Result
  {
    try typesetter.withContext(forBytes: measured.analysis.utf8Count) { context in
      let mayShrink: Bool = fitting.minimumScale < 1
      let whole: TextFlow = try FlowFiller.flow(
        measured, in: box, fitting: fitting, isTrial: mayShrink, context: context)
      guard mayShrink, whole.fit == .hidesText else { return try body(whole) }
      let shrunk: MeasuredText = try shrunk(toFit: box, fitting: fitting, context: context)
      return try body(FlowFiller.flow(shrunk, in: box, fitting: fitting, context: context))
    }
  }

  private func shrunk(toFit box: FlowFiller.Box, fitting: TextFitting, context: TextContext) throws -> MeasuredText {
    func scaled(by scale: Double) throws -> MeasuredText {
      scalesByArithmetic
        ? MeasuredText(measured, scale: scale) : try context.prepare(text, traits: measured.traits, fontScale: scale)
    }
    var trials = QuickTrials(QuickFlow(text: measured, box: box))
    let scale: Double? = try ScaleSearch.scale(atLeast: fitting.minimumScale) { scale in
      try (scalesByArithmetic && box.obstacles.isEmpty ? trials.fit(at: scale) : nil)
        ?? FlowFiller.flow(scaled(by: scale), in: box, fitting: fitting, isTrial: true, context: context).fit
    }
    return try scaled(by: scale ?? fitting.minimumScale)
  }

  /// Returns the height at `width`, which must have been checked, from the advances alone. Returns nil if only breaking
  /// the lines in full can tell, or if some text would be hidden.
  package func quickHeight(at width: Double, fitting: TextFitting) throws -> Double? {
    guard typesetter.usesFastPaths, !fitting.hasExtras, !measured.hasBlocks, !measured.hasTypography else { return nil }
    try fitting.check()
    let box = FlowFiller.Box(width: width, height: nil, maxLines: fitting.maxLines)
    let flow = QuickFlow(text: measured, box: box)
    var outcome: QuickFlow.Outcome? = flow.outcome()
    if case .hidesText = outcome, fitting.minimumScale < 1, scalesByArithmetic {
      var trials = QuickTrials(flow)
      outcome = ScaleSearch.scale(atLeast: fitting.minimumScale) { trials.fit(at: $0) }.flatMap(flow.outcome)
    }
    return if case .fits(let height) = outcome { max(height, .zero).points } else { nil }
  }
}
