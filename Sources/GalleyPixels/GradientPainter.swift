/// Fills a rectangle with a gradient, a row at a time.
package struct GradientPainter {
  /// How many colours are worked out along a gradient.
  package static let steps: Int = 2_048
  /// The most pixels by which a row may be moved against the one above it.
  static let steepestSlide: Double = 64

  private let gradient: ResolvedGradient
  private let rect: PixelRect
  private let size: Size
  private let isVertical: Bool
  /// How far right of its own place each row reads one strip of colours, for each row below the gradient's start.
  ///
  /// Rows then differ by whole pixels, which makes them quick to draw and halves a PNG. It is nil where half a pixel
  /// could change a channel by more than one level.
  private let slide: Double?

  package init(_ gradient: ResolvedGradient, in rect: PixelRect) {
    self.gradient = gradient
    self.rect = rect
    size = Size(width: Double(rect.width), height: Double(rect.height))
    let dx: Double = (gradient.end.x - gradient.start.x) * size.width
    let dy: Double = (gradient.end.y - gradient.start.y) * size.height
    let isPlainLine: Bool = gradient.kind == .linear && !gradient.isDithered
    isVertical = isPlainLine && dx == 0
    // A gentle gradient changes a channel by at most one level for each pixel across, and half a level for each step.
    let isGentle: Bool =
      gradient.steepness * abs(dx) <= dx * dx + dy * dy && gradient.steepness <= Double(GradientPainter.steps / 2)
    let slides: Bool = isGentle && abs(dy) <= GradientPainter.steepestSlide * abs(dx)
    slide = isPlainLine && dx != 0 && (dy == 0 || slides) ? dy / dx : nil
  }

  /// Whether each pixel is worked out on its own, so that the result is worth keeping.
  package var isCostly: Bool { !isVertical && slide == nil }

  package func paint(on canvas: Canvas) {
    let area: PixelRect = rect.intersection(canvas.clip)
    guard !area.isEmpty else { return }
    let isOpaque: Bool = gradient.isOpaque
    forEachRow(of: area.offset(x: -rect.left, y: -rect.top)) { y, pixels in
      let row = PixelRect(left: area.left, top: rect.top + y, right: area.right, bottom: rect.top + y + 1)
      canvas.composite(pixels, in: row, isOpaque: isOpaque)
    }
  }

  /// Gives `body` the pixels of each row of `area`. Both `area` and the rows are counted from the rectangle's corner.
  private func forEachRow(of area: PixelRect, _ body: (_ y: Int, _ pixels: ByteView) -> Void) {
    let level: Double = gradient.start.y * size.height
    func shift(_ y: Int) -> Int { slide.map { ((Double(y) + 0.5 - level) * $0).nearest } ?? 0 }
    let ramp: [UInt8] = isVertical ? [] : gradient.isDithered ? fineRamp() : self.ramp()
    let stripLength: Int = area.width + abs(shift(area.bottom - 1) - shift(area.top))
    if slide != nil && stripLength <= area.width * area.height {
      let least: Int = min(shift(area.top), shift(area.bottom - 1))
      let strip = [UInt8](count: stripLength * 4) { strip in
        Scratch<Double>.with(count: stripLength) { progress in
          measure(from: area.left + least, y: level, count: stripLength, into: progress)
          write(progress, count: stripLength, from: ramp, into: strip)
        }
      }
      return strip.withByteView { for y in area.top..<area.bottom { body(y, $0.dropFirst((shift(y) - least) * 4)) } }
    }
    var row = [UInt8](repeating: 0, count: area.width * 4)
    row.withByteWriter { row in
      Scratch<Double>.with(count: area.width) { progress in
        for y in area.top..<area.bottom {
          measure(
            from: area.left + shift(y), y: slide == nil ? Double(y) + 0.5 : level, count: isVertical ? 1 : area.width,
            into: progress)
          if isVertical {
            row.fill(with: color(atStep: step(progress[0])), count: area.width)
          } else if gradient.isDithered {
            dither(progress, in: area, y: y, from: ramp, into: row)
          } else {
            write(progress, count: area.width, from: ramp, into: row)
          }
          body(y, row.view)
        }
      }
    }
  }

  /// Writes how far along the gradient each of `count` pixels of a row is. It is a loop of its own, with nothing that
  /// can trap, so that the compiler makes vectors of it.
  private func measure(from left: Int, y: Double, count: Int, into progress: Scratch<Double>) {
    let axis: ResolvedGradient.Axis = gradient.axis(in: size)
    let first: Double = Double(left) + 0.5
    for x in 0..<Int32(count) { progress[Int(x)] = axis.progress(at: Point(x: first + Double(x), y: y)) }
  }

  private func step(_ progress: Double) -> Int { Int(progress * Double(GradientPainter.steps) + 0.5) }

  private func color(atStep step: Int) -> Pixel { gradient.color(at: Double(step) / Double(GradientPainter.steps)) }

  /// A pixel for each step.
  private func ramp() -> [UInt8] {
    [UInt8](count: (GradientPainter.steps + 1) * 4) { ramp in
      for step in 0...GradientPainter.steps { ramp.write(color(atStep: step), at: step * 4) }
    }
  }

  /// A word for each step, with each channel in 1/256 of a level.
  private func fineRamp() -> [UInt8] {
    [UInt8](count: (GradientPainter.steps + 1) * 8) { ramp in
      for step in 0...GradientPainter.steps {
        let fine = SIMD4<UInt64>(gradient.exactColor(at: Double(step) / Double(GradientPainter.steps)) * 256 + 0.5)
        ramp.write(fine.x | fine.y << 16 | fine.z << 32 | fine.w << 48, at: step * 8)
      }
    }
  }

  private func write(_ progress: Scratch<Double>, count: Int, from ramp: [UInt8], into row: ByteWriter) {
    ramp.withByteView { ramp in for x in 0..<count { row.write(ramp.pixel(at: step(progress[x]) &* 4), at: x &* 4) } }
  }

  /// Rounds by Bayer's matrix of 8 by 8. All channels of a pixel share a threshold, so none passes its alpha.
  private func dither(_ progress: Scratch<Double>, in area: PixelRect, y: Int, from ramp: [UInt8], into row: ByteWriter)
  {
    var thresholds: UInt64 = 0
    for x in 0..<8 {
      let rank: Int = (0..<3).reduce(0) { $0 << 2 | ((x ^ y) >> $1 & 1) << 1 | y >> $1 & 1 }
      thresholds |= UInt64(4 * rank + 2) << (8 * x)
    }
    ramp.withByteView { ramp in
      for x in 0..<area.width {
        let threshold: UInt64 = thresholds &>> UInt64(truncatingIfNeeded: 8 &* (area.left &+ x)) & 255
        let sum: UInt64 = ramp.word(at: step(progress[x]) &* 8) &+ threshold &* 0x0001_0001_0001_0001
        func channel(_ index: UInt64) -> UInt8 { UInt8(truncatingIfNeeded: sum &>> (16 &* index &+ 8)) }
        row.write(Pixel(channel(0), channel(1), channel(2), channel(3)), at: x &* 4)
      }
    }
  }
}
