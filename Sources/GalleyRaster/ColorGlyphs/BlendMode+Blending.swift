extension Drawing.BlendMode {
  /// Blends two premultiplied colours, with channels from 0 to 1, by the formulas of the W3C's Compositing and
  /// Blending.
  func blend(_ source: SIMD4<Float>, onto backdrop: SIMD4<Float>) -> SIMD4<Float> {
    let (own, under): (Float, Float) = (source.w, backdrop.w)
    switch self {
    case .clear: return .zero
    case .source: return source
    case .destination: return backdrop
    case .sourceOver: return source + backdrop * (1 - own)
    case .destinationOver: return backdrop + source * (1 - under)
    case .sourceIn: return source * under
    case .destinationIn: return backdrop * own
    case .sourceOut: return source * (1 - under)
    case .destinationOut: return backdrop * (1 - own)
    case .sourceAtop: return source * under + backdrop * (1 - own)
    case .destinationAtop: return backdrop * own + source * (1 - under)
    case .xor: return source * (1 - under) + backdrop * (1 - own)
    case .plus: return pointwiseMin(source + backdrop, .one)
    default:
      guard own > 0, under > 0 else { return source + backdrop }
      let mixed: SIMD3<Float> = mix(
        SIMD3(source.x, source.y, source.z) / own, SIMD3(backdrop.x, backdrop.y, backdrop.z) / under)
      return source * (1 - under) + backdrop * (1 - own) + SIMD4(mixed, 1) * (own * under)
    }
  }

  private func mix(_ source: SIMD3<Float>, _ backdrop: SIMD3<Float>) -> SIMD3<Float> {
    switch self {
    case .hue: source.with(saturation: backdrop.saturation).with(luminosity: backdrop.luminosity)
    case .saturation: backdrop.with(saturation: source.saturation).with(luminosity: backdrop.luminosity)
    case .color: source.with(luminosity: backdrop.luminosity)
    case .luminosity: backdrop.with(luminosity: source.luminosity)
    default: SIMD3(mix(source.x, backdrop.x), mix(source.y, backdrop.y), mix(source.z, backdrop.z))
    }
  }

  private func mix(_ source: Float, _ backdrop: Float) -> Float {
    switch self {
    case .screen: return source + backdrop - source * backdrop
    case .overlay: return Self.hardLight.mix(backdrop, source)
    case .darken: return min(source, backdrop)
    case .lighten: return max(source, backdrop)
    case .colorDodge: return backdrop <= 0 ? 0 : source >= 1 ? 1 : min(backdrop / (1 - source), 1)
    case .colorBurn: return backdrop >= 1 ? 1 : source <= 0 ? 0 : 1 - min((1 - backdrop) / source, 1)
    case .hardLight: return source <= 0.5 ? 2 * source * backdrop : Self.screen.mix(2 * source - 1, backdrop)
    case .softLight:
      guard source > 0.5 else { return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop) }
      let light: Float = backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : backdrop.squareRoot()
      return backdrop + (2 * source - 1) * (light - backdrop)
    case .difference: return abs(source - backdrop)
    case .exclusion: return source + backdrop - 2 * source * backdrop
    default: return source * backdrop
    }
  }
}

extension SIMD3<Float> {
  fileprivate var luminosity: Float { 0.3 * x + 0.59 * y + 0.11 * z }
  fileprivate var saturation: Float { self.max() - self.min() }

  fileprivate func with(saturation wanted: Float) -> Self {
    saturation > 0 ? (self - self.min()) * (wanted / saturation) : .zero
  }

  fileprivate func with(luminosity wanted: Float) -> Self {
    var color: Self = self + (wanted - luminosity)
    let (least, most): (Float, Float) = (color.min(), color.max())
    if least < 0 && wanted > least { color = wanted + (color - wanted) * (wanted / (wanted - least)) }
    if most > 1 && most > wanted { color = wanted + (color - wanted) * ((1 - wanted) / (most - wanted)) }
    return color
  }
}
