import GalleyPlatform

/// Reads the colours of CSS Color 4, with `color-mix()` and `light-dark()`. A colour outside sRGB is clipped, as in
/// Chromium.
enum CSSColor {
  private typealias Channels = SIMD3<Double>

  /// The system colours, as a browser has them on a light page. Word writes the older names.
  private static let systemColors: [String: UInt32] = [
    "canvas": 0xFFFFFF, "window": 0xFFFFFF, "field": 0xFFFFFF, "fieldtext": 0, "buttonface": 0xEFEFEF, "buttontext": 0,
    "buttonborder": 0, "graytext": 0x808080, "mark": 0xFFFF00, "marktext": 0, "highlight": 0x0041C6,
    "highlighttext": 0xFFFFFF, "accentcolor": 0x0075FF, "accentcolortext": 0xFFFFFF, "activetext": 0xFF0000,
  ]
  /// The system colours of CSS that stand for a colour of the label's theme.
  private static let themeColors: [String: Color] = [
    "canvastext": .label, "windowtext": .label, "linktext": .link, "visitedtext": .link,
  ]

  static func color(_ value: CSSValue) -> MarkupColor? {
    switch value {
    case .word("currentcolor"):
      return MarkupColor()
    case .word("transparent"):
      return MarkupColor(Color(hex: 0), opacity: 0)
    case .word(let name):
      return ((CSSColorNames.values[name[...]] ?? systemColors[name]).map(Color.init(hex:)) ?? themeColors[name]).map {
        MarkupColor($0)
      }
    case .hash(let digits):
      return RGBA(css: "#" + digits).map { MarkupColor(Color($0)) }
    case .function("light-dark", let inner):
      let both: [Color] = inner.betweenCommas.compactMap { $0.only.flatMap(color)?.withOpacity }
      return both.count == 2 ? MarkupColor(Color(light: both[0], dark: both[1])) : nil
    case .function("color-mix", let inner):
      return mix(inner.betweenCommas)
    case .function(let name, let inner):
      return function(name, inner)
    default:
      return nil
    }
  }

  private static func function(_ name: String, _ inner: [CSSValue]) -> MarkupColor? {
    var values: [CSSValue] = inner.filter { $0 != .mark(",") && $0 != .mark("/") }.map {
      $0 == .word("none") ? .number(0, unit: "") : $0
    }
    let space: String? = name == "color" && !values.isEmpty ? values.removeFirst().word : nil
    guard (3...4).contains(values.count), let alpha = values.count == 4 ? values[3].fraction() : 1 else { return nil }
    /// Reads the colour's three components. `wholes` has the number that 100% stands for in each, or zero for an angle,
    /// which is returned in turns.
    func numbers(_ wholes: Channels) -> Channels? {
      let read: [Double] = (0..<3).compactMap { index in
        wholes[index] == 0 ? turns(values[index]) : values[index].fraction(of: wholes[index]).map { $0 * wholes[index] }
      }
      return read.count == 3 ? Channels(read) : nil
    }
    let rgb: Channels? =
      switch name {
      case "rgb", "rgba": numbers([255, 255, 255]).map { $0 / 255 }
      case "hsl", "hsla": numbers([0, 100, 100]).map(fromHSL)
      case "hwb": numbers([0, 100, 100]).map(fromHWB)
      case "lab": numbers([100, 125, 125]).map(fromLab)
      case "lch": numbers([100, 150, 0]).map { fromLab(fromPolar($0)) }
      case "oklab": numbers([1, 0.4, 0.4]).map(fromOklab)
      case "oklch": numbers([1, 0.4, 0]).map { fromOklab(fromPolar($0)) }
      case "color": numbers([1, 1, 1]).flatMap { from($0, in: space) }
      default: nil
      }
    return rgb.map { fixed($0, alpha: alpha) }
  }

  private static func fixed(_ rgb: Channels, alpha: Double) -> MarkupColor {
    func byte(_ value: Double) -> UInt8 { value > 0 ? UInt8(min(value, 1) * 255 + 0.500_001) : 0 }
    return MarkupColor(Color(RGBA(red: byte(rgb.x), green: byte(rgb.y), blue: byte(rgb.z), alpha: byte(alpha))))
  }

  private static func turns(_ value: CSSValue) -> Double? {
    let perTurn: [String: Double] = ["": 360, "deg": 360, "grad": 400, "rad": 2 * .pi, "turn": 1]
    guard case .number(let number, let unit) = value, let whole = perTurn[unit] else { return nil }
    return number / whole - (number / whole).rounded(.down)
  }

  /// Mixes two colours in sRGB, whichever space is named. That is exact where one of them is transparent.
  private static func mix(_ groups: [[CSSValue]]) -> MarkupColor? {
    let colors: [MarkupColor] = groups.suffix(2).compactMap { $0.lazy.compactMap(color).first }
    guard colors.count == 2 else { return nil }
    let given: [Double?] = groups.suffix(2).map { $0.lazy.compactMap { $0.fraction() }.first }
    let shares: [Double] = [given[0] ?? 1 - (given[1] ?? 0.5), given[1] ?? 1 - (given[0] ?? 0.5)]
    guard shares.allSatisfy((0...1).contains), shares[0] + shares[1] > 0 else { return nil }
    let weights: [Double] = (0..<2).map { shares[$0] * colors[$0].opacity / max(shares[0] + shares[1], 1) }
    if let clear = weights.firstIndex(of: 0) {
      return MarkupColor(colors[1 - clear].color, opacity: weights[1 - clear])
    }
    var (sum, alpha): (Channels, Double) = (.zero, 0)
    for (color, weight) in zip(colors, weights) {
      guard case .fixed(let own) = color.color?.storage else { return nil }
      alpha += weight * Double(own.alpha) / 255
      sum += Channels(Double(own.red), Double(own.green), Double(own.blue)) * weight * Double(own.alpha) / (255 * 255)
    }
    return fixed(sum / alpha, alpha: alpha)
  }

  private static func pureHue(_ turns: Double) -> Channels {
    let sixths: Double = turns * 6
    return Channels(abs(sixths - 3) - 1, 2 - abs(sixths - 2), 2 - abs(sixths - 4)).clamped(
      lowerBound: .zero, upperBound: .one)
  }

  private static func fromHSL(_ given: Channels) -> Channels {
    let own: Channels = (given / 100).clamped(lowerBound: .zero, upperBound: .one)
    return (pureHue(given.x) - 0.5) * ((1 - abs(2 * own.z - 1)) * own.y) + own.z
  }

  private static func fromHWB(_ given: Channels) -> Channels {
    let own: Channels = (given / max(given.y + given.z, 100)).clamped(lowerBound: .zero, upperBound: .one)
    return pureHue(given.x) * (1 - own.y - own.z) + own.y
  }

  private static func fromPolar(_ given: Channels) -> Channels {
    Channels(given.x, max(given.y, 0) * cos(2 * .pi * given.z), max(given.y, 0) * sin(2 * .pi * given.z))
  }

  private static func fromLab(_ lab: Channels) -> Channels {
    let middle: Double = (min(max(lab.x, 0), 100) + 16) / 116
    let xyz: Channels = each(Channels(middle + lab.y / 500, middle, middle - lab.z / 200)) {
      $0 > 6.0 / 29 ? $0 * $0 * $0 : (116 * $0 - 16) * 27 / 24_389
    }
    return encoded(times(linearFromD50, xyz * Channels(0.964_296, 1, 0.825_105)))
  }

  private static func fromOklab(_ lab: Channels) -> Channels {
    let cones: Channels = times(
      [[1, 0.396_337_8, 0.215_803_8], [1, -0.105_561_3, -0.063_854_2], [1, -0.089_484_2, -1.291_485_5]],
      Channels(min(max(lab.x, 0), 1), lab.y, lab.z))
    let toLinear: [Channels] = [
      [4.076_741_7, -3.307_711_6, 0.230_969_9], [-1.268_438, 2.609_757_4, -0.341_319_4],
      [-0.004_196_1, -0.703_418_6, 1.707_614_7],
    ]
    return encoded(times(toLinear, cones * cones * cones))
  }

  private static let linearFromD50: [Channels] = [
    [3.134_136, -1.617_386, -0.490_662], [-0.978_795, 1.916_254, 0.033_443], [0.071_955, -0.228_977, 1.405_386],
  ]

  /// Converts the channels of `color()` from `space` to sRGB. Each matrix goes from that space's linear light to
  /// sRGB's.
  private static func from(_ given: Channels, in space: String?) -> Channels? {
    func linear(_ curve: (Double) -> Double) -> Channels { each(given) { $0 < 0 ? -curve(-$0) : curve($0) } }
    switch space {
    case "srgb": return given
    case "srgb-linear": return encoded(given)
    case "xyz-d50": return encoded(times(linearFromD50, given))
    case "xyz", "xyz-d65":
      let matrix: [Channels] = [
        [3.240_97, -1.537_383, -0.498_611], [-0.969_244, 1.875_968, 0.041_555], [0.055_63, -0.203_977, 1.056_972],
      ]
      return encoded(times(matrix, given))
    case "display-p3":
      let matrix: [Channels] = [
        [1.224_94, -0.224_94, 0], [-0.042_057, 1.042_057, 0], [-0.019_638, -0.078_636, 1.098_274],
      ]
      return encoded(times(matrix, linear { $0 <= 0.040_45 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }))
    case "a98-rgb":
      let matrix: [Channels] = [[1.398_356, -0.398_356, 0], [0, 1, 0], [0, -0.042_929, 1.042_929]]
      return encoded(times(matrix, linear { pow($0, 563.0 / 256) }))
    case "prophoto-rgb":
      let matrix: [Channels] = [
        [2.034_38, -0.727_636, -0.306_744], [-0.228_826, 1.231_743, -0.002_917], [-0.008_559, -0.153_267, 1.161_826],
      ]
      return encoded(times(matrix, linear { $0 <= 1.0 / 32 ? $0 / 16 : pow($0, 1.8) }))
    case "rec2020":
      let matrix: [Channels] = [
        [1.660_491, -0.587_641, -0.072_85], [-0.124_55, 1.132_9, -0.008_349], [-0.018_151, -0.100_579, 1.118_73],
      ]
      return encoded(times(matrix, linear { $0 < 0.081_243 ? $0 / 4.5 : pow(($0 + 0.099_297) / 1.099_297, 1 / 0.45) }))
    default: return nil
    }
  }

  private static func encoded(_ linear: Channels) -> Channels {
    each(linear, SRGB.encoded)
  }

  private static func each(_ channels: Channels, _ change: (Double) -> Double) -> Channels {
    Channels(change(channels.x), change(channels.y), change(channels.z))
  }

  private static func times(_ rows: [Channels], _ column: Channels) -> Channels {
    Channels((rows[0] * column).sum(), (rows[1] * column).sum(), (rows[2] * column).sum())
  }
}

extension MarkupColor {
  /// The colour with its opacity in it, or nil for the colour of the text.
  var withOpacity: Color? { opacity == 1 ? color : color?.opacity(opacity) }

  /// The opacity with that of the colour itself, as far as that is known.
  var alpha: Double {
    if case .fixed(let rgba) = color?.storage { opacity * Double(rgba.alpha) / 255 } else { opacity }
  }
}
