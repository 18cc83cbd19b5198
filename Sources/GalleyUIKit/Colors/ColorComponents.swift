import Foundation
import Galley

/// A colour in extended sRGB, with channels that are 0 to 1 inside its gamut.
struct ColorComponents: Hashable, Sendable {
  let red, green, blue, alpha: CGFloat
  /// Whether the colour was given as a level of white, and so has two components.
  private(set) var isGray: Bool = false

  init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = min(max(alpha, 0), 1)
  }

  init(white: CGFloat, alpha: CGFloat) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
    isGray = true
  }

  init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    func channel(_ start: CGFloat) -> CGFloat {
      let sector: CGFloat = (start + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * max(min(sector, 4 - sector, 1), 0))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
  }

  init(_ rgba: RGBA) {
    self.init(
      red: CGFloat(rgba.red) / 255, green: CGFloat(rgba.green) / 255, blue: CGFloat(rgba.blue) / 255,
      alpha: CGFloat(rgba.alpha) / 255)
  }

  var rgba: RGBA { SRGB.clipped([red, green, blue, alpha].map(Double.init)) }

  var white: CGFloat { red == green && green == blue ? red : 0.299 * red + 0.587 * green + 0.114 * blue }
  var brightness: CGFloat { max(red, green, blue) }
  var saturation: CGFloat { brightness > 0 ? chroma / brightness : 0 }

  var hue: CGFloat {
    guard chroma > 0 else { return 0 }
    let sector: CGFloat =
      switch brightness {
      case red: (green - blue) / chroma
      case green: 2 + (blue - red) / chroma
      default: 4 + (red - green) / chroma
      }
    return (sector < 0 ? sector + 6 : sector) / 6
  }

  private var chroma: CGFloat { brightness - min(red, green, blue) }

  func with(alpha: CGFloat) -> ColorComponents {
    isGray
      ? ColorComponents(white: red, alpha: alpha) : ColorComponents(red: red, green: green, blue: blue, alpha: alpha)
  }
}

/// A fixed colour, as `UIColor.cgColor` gives it.
public struct CGColor: Hashable, Sendable {
  let values: ColorComponents

  init(values: ColorComponents) { self.values = values }

  public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    values = ColorComponents(red: red, green: green, blue: blue, alpha: alpha)
  }

  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(srgbRed: red, green: green, blue: blue, alpha: alpha)
  }

  public var components: [CGFloat]? {
    values.isGray ? [values.red, values.alpha] : [values.red, values.green, values.blue, values.alpha]
  }

  public var numberOfComponents: Int { values.isGray ? 2 : 4 }
  public var alpha: CGFloat { values.alpha }

  public func copy(alpha: CGFloat) -> CGColor? { CGColor(values: values.with(alpha: alpha)) }
}
