/// The colours of a bitmap that holds indices, which are given out as it is drawn. It is for one thread at a time.
///
/// A glyph has 51 levels of ink. Text of one colour on one flat *ground* takes a *ramp* of 51 consecutive indices, so
/// that drawing it is an addition. Any other pixel, as where two letters overlap, is blended and looked up.
@usableFromInline package final class Palette {

  package init() {
  }
  static let levels: Int = 51
  private static let capacity: Int = 256

  @usableFromInline struct Ramp {
    fileprivate var color: UInt32
    @usableFromInline var ground: UInt8
    /// The index just before the ramp's first colour, so that ink of level n has the index `base + n`.
    @usableFromInline var base: UInt8
  }

  package private(set) var colors: [Pixel] = []
  /// Whether a colour found no room, so that the bitmap is wrong and must be drawn in full colour.
  package private(set) var hasOverflowed: Bool = false
  private var isGround = [Bool](repeating: false, count: Palette.capacity)
  private var ramps: [Ramp] = []
  private var last: Ramp?
  /// The index of each of the first `listedCount` colours. It is filled on demand, since most are never looked up.
  private var indices = IntegerTable<UInt8>(capacity: 2 * Palette.capacity)
  private var listedCount: Int = 0

  /// Starts again, with `background` at index 0.
  package func reset(background: RGBA) {
    for index in colors.indices { isGround[index] = false }
    isGround[0] = true
    colors = []
    colors.reserveCapacity(Palette.capacity)
    colors.append(Pixel(premultiplying: background))
    hasOverflowed = false
    ramps.removeAll(keepingCapacity: true)
    last = nil
    if listedCount > 0 { indices.removeAll() }
    listedCount = 0
  }

  func index(of color: Pixel) -> UInt8 {
    while listedCount < colors.count {
      let key = UInt64(colors[listedCount].packed)
      if indices[key] == nil { indices.insert(UInt8(listedCount), for: key) }
      listedCount += 1
    }
    if let known = indices[UInt64(color.packed)] { return known }
    guard colors.count < Palette.capacity else {
      hasOverflowed = true
      last = nil
      return 0
    }
    colors.append(color)
    return UInt8(colors.count - 1)
  }

  /// The index of what `coverage` of `color` makes of the colour at `old`.
  func index(of color: RGBA, coverage: UInt8, on old: UInt8) -> UInt8 {
    index(of: colors[Int(old)].painted(with: color, coverage: coverage))
  }

  /// The index of what a box of `color` makes of the colour at `old`. Where the result is flat, it is noted as a ground
  /// on which text may stand.
  func index(ofGround color: RGBA, on old: UInt8) -> UInt8 {
    let index: UInt8 = index(of: color, coverage: 255, on: old)
    if color.alpha == 255 || isGround[Int(old)] { isGround[Int(index)] = true }
    return index
  }

  /// The ramp for ink whose box starts on the index `corner`, or nil if there is no room for one.
  @usableFromInline func ramp(for color: RGBA, near corner: UInt8) -> Ramp? {
    if let last, last.color == Pixel(color).packed, last.ground == corner { return last }
    return otherRamp(for: color, near: corner)
  }

  @inline(never)
  private func otherRamp(for color: RGBA, near corner: UInt8) -> Ramp? {
    guard !hasOverflowed else { return nil }
    let wanted = Ramp(
      color: Pixel(color).packed, ground: isGround[Int(corner)] ? corner : last?.ground ?? 0,
      base: UInt8(colors.count - 1))
    last = ramps.first { $0.color == wanted.color && $0.ground == wanted.ground }
    guard last == nil, colors.count + Palette.levels <= Palette.capacity else { return last }
    let below: Pixel = colors[Int(wanted.ground)]
    colors += (1...Palette.levels).map { below.painted(with: color, coverage: UInt8(truncatingIfNeeded: 5 &* $0)) }
    ramps.append(wanted)
    last = wanted
    return wanted
  }
}
