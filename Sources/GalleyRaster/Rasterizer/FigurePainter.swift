/// Fills the polygons of a figure. Their coverages are added up first, so that no seam shows where two of them meet.
struct FigurePainter {
  let library: FreeTypeLibrary

  func draw(_ figure: Drawing.Figure, on canvas: Canvas, by transform: Transform) {
    let frame: PixelRect = transform.rounded(figure.frame)
    guard !frame.intersection(canvas.clip).isEmpty else { return }
    let pixels = Rect(
      x: Double(frame.left), y: Double(frame.top), width: Double(frame.width), height: Double(frame.height))
    let parts: [(polygon: [Point], area: PixelRect)] = figure.polygons(inPixels: pixels, scale: transform.scale).map {
      ($0, FigurePainter.area(around: $0).intersection(canvas.clip))
    }.filter { !$0.area.isEmpty }
    guard var whole = parts.first?.area else { return }
    for (_, area) in parts {
      whole = PixelRect(
        left: min(whole.left, area.left), top: min(whole.top, area.top), right: max(whole.right, area.right),
        bottom: max(whole.bottom, area.bottom))
    }
    var mask = [UInt8](repeating: 0, count: whole.width * whole.height + Bitmap.slack)
    for (polygon, area) in parts {
      let coverage: [UInt8] = coverage(of: polygon, in: area)
      for y in 0..<area.height {
        let row: Int = (area.top + y - whole.top) * whole.width + area.left - whole.left
        for x in 0..<area.width {
          mask[row + x] = UInt8(clamping: Int(mask[row + x]) + Int(coverage[y * area.width + x]))
        }
      }
    }
    canvas.blend(mask: mask, bytesPerRow: whole.width, in: whole, color: figure.color)
  }

  private func coverage(of polygon: [Point], in area: PixelRect) -> [UInt8] {
    if polygon.count == 4, polygon.allSatisfy({ $0.x == $0.x.rounded() && $0.y == $0.y.rounded() }),
      zip(polygon, polygon.dropFirst() + polygon.prefix(1)).allSatisfy({ $0.x == $1.x || $0.y == $1.y })
    {
      // An upright rectangle on whole pixels covers all of its area.
      return [UInt8](repeating: 255, count: area.width * area.height)
    }
    let outline = [Drawing.PathSegment](polygon: polygon)
    // FreeType counts in 64ths of a pixel, upwards from the bottom left corner.
    let matrix = Drawing.Matrix(a: 64, d: -64, e: -64 * Double(area.left), f: 64 * Double(area.bottom))
    return library.coverage(of: outline, by: matrix, width: area.width, height: area.height)
  }

  private static func area(around polygon: [Point]) -> PixelRect {
    let (xs, ys): ([Double], [Double]) = (polygon.map(\.x), polygon.map(\.y))
    return PixelRect(
      left: Int((xs.min() ?? 0).rounded(.down)), top: Int((ys.min() ?? 0).rounded(.down)),
      right: Int((xs.max() ?? 0).rounded(.up)), bottom: Int((ys.max() ?? 0).rounded(.up)))
  }
}
