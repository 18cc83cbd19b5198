/// Lets something draw inside a rounded rectangle, by putting back what was outside the curves afterwards.
package struct RoundedClip {
  /// Pixels of one row at one corner.
  private struct CornerRun {
    var x, y: Int
    /// How many are wholly outside the curve, and how many are on it.
    var hidden, partial: Int
    /// Whether the hidden ones come first.
    var isLeft: Bool
  }

  private let canvas: Canvas
  private var runs: [CornerRun] = []
  /// The pixels of each run before anything was drawn over them, one run after another.
  private var saved: [UInt8] = []
  /// The coverage of each pixel on a curve, from the outside inwards.
  private var coverages: [UInt8] = []

  package static func draw(in rect: PixelRect, radius: Double, on canvas: Canvas, _ body: (Canvas) throws -> Void)
    rethrows
  {
    let canvas: Canvas = canvas.clipped(to: rect)
    guard !canvas.clip.isEmpty else { return }
    guard radius > 0 else { return try body(canvas) }
    let clip = RoundedClip(rect, radius: min(radius, Double(min(rect.width, rect.height)) / 2), on: canvas)
    try body(canvas)
    clip.restore()
  }

  private init(_ rect: PixelRect, radius: Double, on canvas: Canvas) {
    self.canvas = canvas
    let clip: PixelRect = canvas.clip
    func depth(_ position: Int, _ low: Int, _ high: Int) -> Double {
      max(radius - Double(min(position - low, high - 1 - position)) - 0.5, 0)
    }
    let middle: Int = min(max((rect.left + rect.right) / 2, clip.left), clip.right)
    for y in clip.top..<clip.bottom {
      let dy: Double = depth(y, rect.top, rect.bottom)
      guard dy > 0 else { continue }
      // Nothing this far from a corner's centre has any coverage, which spares most of the square roots.
      let outside: Double = (radius + 0.5) * (radius + 0.5) - dy * dy
      let surelyHidden = Int(radius - max(outside, 0).squareRoot()) - 1
      for side in 0..<2 {
        var run = CornerRun(x: clip.left, y: y, hidden: 0, partial: 0, isLeft: side == 0)
        let length: Int = run.isLeft ? middle - clip.left : clip.right - middle
        run.hidden = min(
          max(surelyHidden - (run.isLeft ? clip.left - rect.left : rect.right - clip.right), 0), length)
        for step in run.hidden..<length {
          let dx: Double = depth(run.isLeft ? clip.left + step : clip.right - 1 - step, rect.left, rect.right)
          guard dx > 0 else { break }
          let coverage: Int =
            dx * dx > outside ? 0 : (min(max(radius + 0.5 - (dx * dx + dy * dy).squareRoot(), 0), 1) * 255).nearest
          guard coverage < 255 else { break }
          if coverage == 0 {
            run.hidden += 1
          } else {
            run.partial += 1
            coverages.append(UInt8(coverage))
          }
        }
        guard run.hidden + run.partial > 0 else { continue }
        if !run.isLeft { run.x = clip.right - run.hidden - run.partial }
        runs.append(run)
        saved.append(canvas.pixels(x: run.x, y: y, count: run.hidden + run.partial).view)
      }
    }
  }

  private func restore() {
    let size: Int = canvas.bytesPerPixel
    var coverages: IndexingIterator<[UInt8]> = coverages.makeIterator()
    saved.withByteView { saved in
      var old: ByteView = saved
      for run in runs {
        let pixels: ByteWriter = canvas.pixels(x: run.x, y: run.y, count: run.hidden + run.partial)
        let firstHidden: Int = run.isLeft ? 0 : run.partial * size
        pixels.dropFirst(firstHidden).copy(old.dropFirst(firstHidden), count: run.hidden * size)
        for step in 0..<run.partial {
          let offset: Int = (run.isLeft ? run.hidden + step : run.partial - 1 - step) * size
          canvas.restore(pixels.dropFirst(offset), to: old.dropFirst(offset), leaving: coverages.next() ?? 0)
        }
        old = old.dropFirst(pixels.view.count)
      }
    }
  }
}
