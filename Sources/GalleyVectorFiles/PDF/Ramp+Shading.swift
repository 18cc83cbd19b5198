extension Drawing.Ramp {
  /// The most repeats of a gradient in each direction. PDF has no repeats, so each is spelt out.
  private static let mostRepeats: Double = 256

  /// The gradient's colours without their alpha, as a shading that covers `frame`.
  func shading(in frame: Rect, sharing share: (Code) -> PDFFile.Reference) -> Code {
    let (steps, places): ([Code], [Double]) = blends
    var function: Code = steps.count == 1 ? steps[0] : Self.stitched(steps, at: places, over: 0...1) { _ in false }
    var domain: ClosedRange<Double> = 0...1
    var geometry: Code = ""
    switch shape {
    case .linear(let start, let end):
      let (origin, line) = (SIMD2(start.x, start.y), SIMD2(end.x - start.x, end.y - start.y))
      if spread != .pad {
        let reach: [Double] = Path(frame).flatMap(\.points).map {
          min(
            max(((SIMD2($0.x, $0.y) - origin) * line).sum() / (line * line).sum(), -Self.mostRepeats), Self.mostRepeats)
        }
        domain = reach.reduce(0, min).rounded(.down)...reach.reduce(1, max).rounded(.up)
        let turns: Range<Int> = Int(domain.lowerBound)..<Int(domain.upperBound)
        let once: Code = "\(share(function)) "
        function = Self.stitched(turns.map { _ in once }, at: turns.dropFirst().map(Double.init), over: domain) {
          spread == .reflect && !(turns.lowerBound + $0).isMultiple(of: 2)
        }
      }
      geometry = "2/Coords[\(Point(origin + line * domain.lowerBound)) \(Point(origin + line * domain.upperBound))]"
    case .radial(let start, let radius, let end, let endRadius):
      geometry = "3/Coords[\(start) \(radius) \(end) \(endRadius)]"
    case .sweep:
      geometry = "2/Coords[0 0 1 0]"
    }
    return """
      <</ShadingType \(geometry)/Domain[\(domain.lowerBound) \(domain.upperBound)]/ColorSpace/DeviceRGB\
      /Extend[true true]/Function\(function)>>
      """
  }

  /// The function of each blend between two stops, and the places where one gives way to the next.
  ///
  /// Those places must increase strictly, so a hard stop is only where two blends meet, with none of its own.
  private var blends: (functions: [Code], places: [Double]) {
    let stops: [(color: RGBA, location: Double)] = straightStops
    var (functions, places): ([Code], [Double]) = ([], [])
    for index in stops.indices.dropFirst() {
      if index < stops.count - 1 {
        // A hard stop at 0 or 1 is moved in a little, since readers pad with the colour there.
        let end: Double = min(max((stops[index].location * 10_000).rounded(), 1), 9_999) / 10_000
        guard end > places.last ?? 0 else { continue }
        places.append(end)
      }
      functions.append(
        "<</FunctionType 2/Domain[0 1]/N 1/C0[\(rgb: stops[index - 1].color)]/C1[\(rgb: stops[index].color)]>>")
    }
    return (functions, places)
  }

  private static func stitched(
    _ functions: [Code], at places: [Double], over domain: ClosedRange<Double>, isBackwards: (Int) -> Bool
  ) -> Code {
    let bounds: Code = places.map { "\($0)" }.joined(separator: " ")
    let ways: Code = functions.indices.map { isBackwards($0) ? "1 0" : "0 1" }.joined(separator: " ")
    return """
      <</FunctionType 3/Domain[\(domain.lowerBound) \(domain.upperBound)]/Bounds[\(bounds)]/Encode[\(ways)]\
      /Functions[\(functions.joined())]>>
      """
  }
}
