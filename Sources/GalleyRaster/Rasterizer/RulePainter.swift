extension Drawing.Rule {
  /// The thickness of a single line, in pixels.
  func thickness(at scale: Double) -> Int { max((frame.height * scale).nearest, 1) }

  /// How many pixels it stays away from the ink that it avoids, on each side.
  func gap(at scale: Double) -> Int { avoided.isEmpty ? 0 : thickness(at: scale) * 5 / 4 }
}

/// Draws an underline or a strikethrough on whole rows of pixels, so that it is sharp.
struct RulePainter {
  let items: ItemPainter

  func draw(_ rule: Drawing.Rule, on canvas: Canvas, by transform: Transform, with brush: Brush) throws {
    let thickness: Int = rule.thickness(at: transform.scale)
    let height: Int = (Double(thickness) * rule.style.thicknesses).nearest
    var rect: PixelRect = transform.rounded(rule.frame)
    if !rule.isBelowText { rect.top -= (height - thickness) / 2 }
    rect.bottom = rect.top + height
    let area: PixelRect = rect.intersection(canvas.clip)
    guard !area.isEmpty else { return }

    var isOpen = [Bool](repeating: true, count: area.width)
    if !rule.avoided.isEmpty {
      let gap: Int = rule.gap(at: transform.scale)
      let band: PixelRect = area.outset(x: gap, y: 0)
      let ink: [UInt8] = try items.coverage(of: rule.avoided, in: band, by: transform)
      var closedUpTo: Int = 0
      for x in 0..<band.width where (0..<band.height).contains(where: { ink[$0 * band.width + x] > 64 }) {
        for column in max(x - 2 * gap, closedUpTo)..<max(min(x + 1, area.width), closedUpTo) { isOpen[column] = false }
        closedUpTo = min(x + 1, area.width)
      }
    }

    var mask = [UInt8](repeating: 0, count: area.width * area.height + Bitmap.slack)
    for y in 0..<area.height {
      for x in 0..<area.width where isOpen[x] {
        let point = Point(x: Double(area.left - rect.left + x) + 0.5, y: Double(area.top - rect.top + y) + 0.5)
        let amount: Double = coverage(
          of: rule.style, at: point, thickness: Double(thickness), height: Double(height))
        mask[y * area.width + x] = UInt8((min(max(amount, 0), 1) * 255).nearest)
      }
    }
    mask.withByteView { brush.blend(mask: $0, in: area, color: rule.color, on: canvas) }
  }

  /// How much of the pixel around `point` a style covers. Curves are polynomials, since libm's sine varies by CPU.
  private func coverage(of style: LineStyle, at point: Point, thickness: Double, height: Double) -> Double {
    switch style {
    case .off:
      return 0
    case .single, .thick:
      return 1
    case .double:
      return point.y < thickness || point.y > 2 * thickness ? 1 : 0
    case .dashed:
      return point.x.truncatingRemainder(dividingBy: 6 * thickness) < 4 * thickness ? 1 : 0
    case .dotted:
      let x: Double = point.x.truncatingRemainder(dividingBy: 2 * height) - height / 2
      let y: Double = point.y - height / 2
      return height / 2 + 0.5 - (x * x + y * y).squareRoot()
    case .wavy:
      // Parabolas, up and down in turn, each four thicknesses wide and one high.
      let turns: Double = point.x / (4 * thickness)
      let along: Double = 2 * (turns - turns.rounded(.down)) - 1
      let side: Double = Int(turns) % 2 == 0 ? 1 : -1
      let distance: Double = abs(point.y - height / 2 - side * thickness * (1 - along * along))
      return thickness / 2 + 0.5 - distance / (1 + along * along).squareRoot()
    }
  }
}
