extension Drawing.Ramp {
  /// Stops that give about the same colours where they blend without their alpha, as SVG's and PDF's do.
  /// The first is at 0 and the last at 1.
  var straightStops: [(color: RGBA, location: Double)] {
    guard let first = stops.first, let last = stops.last else { return [] }
    let all: [(color: RGBA, location: Double)] =
      (first.location > 0 ? [(first.color, 0)] : []) + stops + (last.location < 1 ? [(last.color, 1)] : [])
    guard all.contains(where: { $0.color.alpha != first.color.alpha }) else { return all }
    return zip(all, all.dropFirst()).flatMap { from, to -> [(color: RGBA, location: Double)] in
      let isEven: Bool = from.color.alpha == to.color.alpha || min(from.color.alpha, to.color.alpha) == 0
      let steps: Int = isEven ? 1 : 12
      return (0...steps).map { step in
        let share: Double = Double(step) / Double(steps)
        let alpha: Double = from.color.opacity * (1 - share) + to.color.opacity * share
        // A clear stop takes its neighbour's colour.
        let weight: Double = alpha > 0 ? to.color.opacity * share / alpha : 1 - share
        func mixed(_ a: UInt8, _ b: UInt8) -> UInt8 { UInt8((Double(a) * (1 - weight) + Double(b) * weight).rounded()) }
        let color = RGBA(
          red: mixed(from.color.red, to.color.red), green: mixed(from.color.green, to.color.green),
          blue: mixed(from.color.blue, to.color.blue), alpha: UInt8((255 * alpha).rounded()))
        return (color, from.location + (to.location - from.location) * share)
      }
    }
  }
}
