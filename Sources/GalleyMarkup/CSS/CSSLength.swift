/// A length as CSS gives it, before the size of its element's font is known. A pixel is a point.
struct CSSLength: Sendable {
  /// The screen that viewport units and media queries go by. Markup is read before its label has a width.
  static var viewport: Size { Size(width: 375, height: 667) }

  /// The parts: points, ems of the element's font, ems of the label's font, and a share.
  private var parts: SIMD4<Double>

  var points: Double { parts[0] }
  var ems: Double { parts[1] }
  var rootEms: Double { parts[2] }
  var share: Double { parts[3] }
  /// The length without its share, at the usual size of font.
  var usualPoints: Double { points + (ems + rootEms) * MarkupLength.usualEm }

  private static let units: [String: SIMD4<Double>] = {
    let (width, height): (Double, Double) = (viewport.width / 100, viewport.height / 100)
    let screen: [String: Double] = ["w": width, "i": width, "min": width, "h": height, "b": height, "max": height]
    let points: [String: Double] = [
      "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6,
    ]
    // The font is not known yet, so these are what most fonts have.
    let ems: [String: Double] = ["em": 1, "ic": 1, "ex": 0.5, "ch": 0.6, "cap": 0.7, "lh": 1.2]
    var units: [String: SIMD4<Double>] = points.mapValues { SIMD4($0, 0, 0, 0) }
    for (name, factor) in ems { (units[name], units["r" + name]) = (SIMD4(0, factor, 0, 0), SIMD4(0, 0, factor, 0)) }
    for (name, factor) in screen {
      for prefix in ["v", "sv", "lv", "dv", "cq"] { units[prefix + name] = SIMD4(factor, 0, 0, 0) }
    }
    units["%"] = SIMD4(0, 0, 0, 0.01)
    return units
  }()

  init(points: Double = 0, ems: Double = 0, rootEms: Double = 0) { parts = SIMD4(points, ems, rootEms, 0) }

  /// Reads a length, a percentage or a calculation. A bare number is pixels, as in the quirks mode in which browsers
  /// show e-mail.
  init?(_ value: CSSValue) {
    guard let term = Term(value), term.parts.sum().isFinite else { return nil }
    let most = SIMD4<Double>(10_000, 600, 600, 10)
    parts = term.parts.clamped(lowerBound: -most, upperBound: most)
  }

  /// This length with its percentage taken as a share of the font's size.
  var withShareAsEms: CSSLength { CSSLength(points: points, ems: ems + share, rootEms: rootEms) }

  var isNegative: Bool { usualPoints + share * CSSLength.viewport.width < 0 }

  /// A length or a bare number in a calculation.
  private struct Term {
    var parts: SIMD4<Double>
    var isNumber: Bool

    /// The length on a phone, by which `min()` and `max()` choose.
    var estimate: Double {
      (parts * SIMD4(1, MarkupLength.usualEm, MarkupLength.usualEm, CSSLength.viewport.width)).sum()
    }

    init?(_ value: CSSValue) {
      switch value {
      case .number(let number, let unit):
        guard let one = unit.isEmpty ? SIMD4(1, 0, 0, 0) : CSSLength.units[unit] else { return nil }
        (parts, isNumber) = (one * number, unit.isEmpty)
      case .function(let name, let inner):
        let groups: [[CSSValue]] = inner.betweenCommas
        let terms: [Term] = groups.compactMap(Term.init(sum:))
        let sorted: [Term] = terms.sorted { $0.estimate < $1.estimate }
        guard terms.count == groups.count else { return nil }
        switch (name, terms.count) {
        case ("", 1), ("calc", 1), ("-webkit-calc", 1), ("min", 1...): self = sorted[0]
        case ("max", 1...): self = sorted[terms.count - 1]
        case ("clamp", 3): self = sorted[1]
        default: return nil
        }
      default:
        return nil
      }
    }

    /// Works out terms with operators between them, products first.
    private init?(sum values: [CSSValue]) {
      guard !values.count.isMultiple(of: 2), var product = Term(values[0]) else { return nil }
      var sum = SIMD4<Double>.zero
      for index in stride(from: 1, to: values.count, by: 2) {
        guard case .mark(let sign) = values[index], let next = Term(values[index + 1]) else { return nil }
        switch sign {
        case "+", "-":
          sum += product.parts
          product = next
          if sign == "-" { product.parts = -next.parts }
        case "*" where product.isNumber:
          (product.parts, product.isNumber) = (next.parts * product.parts[0], next.isNumber)
        case "*" where next.isNumber: product.parts *= next.parts[0]
        case "/" where next.isNumber: product.parts /= next.parts[0]
        default: return nil
        }
      }
      (parts, isNumber) = (sum + product.parts, product.isNumber)
    }
  }
}
