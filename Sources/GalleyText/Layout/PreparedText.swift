/// Text that has been analysed and shaped once, and can be measured and laid out at any width.
public struct PreparedText: Sendable {
  package let shaped: ShapedText
  let typesetter: Typesetter

  /// The text that was prepared.
  public var text: AttributedText { shaped.source }

  /// The share of the text, newlines aside, that was shaped without a call to HarfBuzz for it.
  package var fastPathShare: Double {
    let total: Int = shaped.stretches.reduce(0) { $0 + ($1.kind == .text ? $1.end - $1.start : 0) }
    return total == 0 ? 1 : Double(shaped.fastUnitCount) / Double(total)
  }

  /// The height of the text wrapped at `width`. It positions no glyphs.
  public func height(at width: Double, fitting: TextFitting = TextFitting()) throws -> Double {
    try height(atChecked: width.checked(in: Limits.extent, key: "width"), fitting: fitting)
  }

  package func height(atChecked width: Double, fitting: TextFitting) throws -> Double {
    let hasNoLimits: Bool = fitting.maxLines == 0 && fitting.minimumScale == 1 && fitting.token == nil
    if hasNoLimits, let height = shaped.plainHeight(at: width.fixed) { return max(height, 0).points }
    return try flow(width: width, height: nil, fitting: fitting).height
  }

  /// The size that the text takes when wrapped at `width`, or without wrapping. The width is rounded up to 0.01.
  public func size(at width: Double? = nil, fitting: TextFitting = TextFitting()) throws -> Size {
    let flow: TextFlow = try flow(width: width?.checked(in: Limits.extent, key: "width"), height: nil, fitting: fitting)
    return Size(width: flow.naturalWidth.roundedUpToHundredth, height: flow.height)
  }

  /// The least width at which only newlines end a line.
  public func naturalWidth() throws -> Double { try size().width }

  /// The least width at which no word is split for lack of room.
  public func narrowestWidth() throws -> Double {
    var flow = TextFlow(shaped, typesetter: typesetter, width: TextFlow.unbounded)
    return try flow.narrowestWidth().points.roundedUpToHundredth
  }

  /// Positions the text in a box whose top left corner is the origin.
  ///
  /// - Parameters:
  ///   - width: The width to wrap at, or nil for the natural width.
  ///   - height: A fixed height that truncates the text, or nil to fit it.
  ///   - fitting: What happens where the text has too little room.
  public func layout(width: Double? = nil, height: Double? = nil, fitting: TextFitting = TextFitting()) throws
    -> TextLayout
  {
    let flow: TextFlow = try flow(
      width: width?.checked(in: Limits.extent, key: "width"), height: height?.checked(in: Limits.extent, key: "height"),
      fitting: fitting)
    return TextLayout(
      flow, origin: Point(x: 0, y: height.map { fitting.offset(of: flow.height, in: $0) } ?? 0),
      width: width ?? flow.naturalWidth.roundedUpToHundredth)
  }

  /// Breaks and stacks the lines, at the largest scale that shows everything. The lengths must have been checked.
  package func flow(width: Double?, height: Double?, fitting: TextFitting) throws -> TextFlow {
    try Double(fitting.maxLines).checked(in: 0...(.infinity), key: "maxLines")
    try fitting.minimumScale.checked(in: Limits.minimumScale, key: "minimumScale")
    guard fitting.token?.string.contains(where: \.isNewline) != true else {
      throw GalleyError(.invalidValue, key: "token", "a token stands inside one line, so it cannot hold a newline")
    }
    func flow(_ text: ShapedText) throws -> TextFlow {
      var flow = TextFlow(text, typesetter: typesetter, width: width?.fixed ?? TextFlow.unbounded)
      try flow.fill(height: height?.fixed ?? TextFlow.unbounded, fitting: fitting)
      return flow
    }
    let whole: TextFlow = try flow(shaped)
    guard fitting.minimumScale < 1, !whole.showsEverything else { return whole }

    func shrunk(to scale: Double) throws -> TextFlow {
      try flow(typesetter.shape(shaped.source, traits: shaped.traits, fontScale: scale))
    }
    var best: TextFlow = try shrunk(to: fitting.minimumScale)
    guard best.showsEverything else { return best }
    // Text that has to shrink goes on until its words are whole, where the least scale allows that.
    let maySplitWords: Bool = best.lines.contains(where: \.splitsWord)
    _ = try (Int(fitting.minimumScale * 500) + 1..<500).partitionPoint { step in
      let trial: TextFlow = try shrunk(to: Double(step) / 500)
      let fits: Bool = trial.showsEverything && (maySplitWords || !trial.lines.contains(where: \.splitsWord))
      if fits { best = trial }
      return !fits
    }
    return best
  }
}

extension Double {
  /// A measured width must hold its text when it is given back.
  package var roundedUpToHundredth: Double { (self * 100 - 1e-7).rounded(.up) / 100 + 0 }

  /// Rounds up, but not for the error of floating point.
  package var roundedUpToWhole: Double { (self - 1e-6).rounded(.up) + 0 }
}
