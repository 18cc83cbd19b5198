/// A colour that is fixed, or that follows the traits and the theme.
public struct Color: Hashable, Sendable {
  package enum Storage: Hashable, Sendable {
    case fixed(RGBA)
    case system(SystemColor)
    indirect case named(String)
    indirect case adaptive(light: Color, dark: Color)
    indirect case contrasting(normal: Color, increased: Color)
    indirect case translucent(Color, opacity: Double)
    indirect case gradient(Gradient)
  }

  package let storage: Storage

  package init(storage: Storage) { self.storage = storage }

  /// Creates a fixed colour.
  public init(_ rgba: RGBA) { storage = .fixed(rgba) }

  /// Creates an opaque colour from `0xRRGGBB`.
  public init(hex: UInt32) { self.init(RGBA(packed: hex << 8 | 255)) }

  /// Creates a colour that follows the appearance.
  public init(light: Color, dark: Color) { storage = .adaptive(light: light, dark: dark) }

  /// Creates a colour from CSS's `#` forms, `rgb()` or `rgba()`, or from a name: a semantic one, or else one of the
  /// theme, or else one of CSS.
  ///
  /// Any other text is an error when the colour is used.
  public init(_ text: String) {
    if let rgba = RGBA(css: text) {
      storage = .fixed(rgba)
    } else if let system = SystemColor(name: text) {
      storage = .system(system)
    } else {
      storage = .named(text)
    }
  }

  /// Creates a colour for text, whose letters then show `gradient` across the bounds of their run. Icons do too, and
  /// lines and template images take its first colour. It is an error as a background.
  public init(gradient: Gradient) { storage = .gradient(gradient) }

  /// This colour with its alpha multiplied by `opacity`, from 0 to 1.
  public func opacity(_ opacity: Double) -> Color { Color(storage: .translucent(self, opacity: opacity)) }

  /// This colour, but `other` where the traits increase contrast.
  public func inIncreasedContrast(_ other: Color) -> Color {
    Color(storage: .contrasting(normal: self, increased: other))
  }

  /// The colour's value under `traits`. A gradient gives its first colour.
  ///
  /// - Throws: A `GalleyError` for a name that is no colour, an opacity outside 0 to 1, or colours of the theme that
  ///   refer to each other in a circle.
  public func resolved(for traits: Traits) throws -> RGBA {
    try resolved(for: traits, key: "color", allowsGradient: true, depth: 0)
  }

  /// The value of a colour that fills something other than letters, and so cannot be a gradient. Errors name `key`.
  package func resolved(for traits: Traits, key: String) throws -> RGBA {
    try resolved(for: traits, key: key, allowsGradient: false, depth: 0)
  }

  private func resolved(for traits: Traits, key: String, allowsGradient: Bool, depth: Int) throws -> RGBA {
    func follow(_ color: Color) throws -> RGBA {
      guard depth < Limits.nesting else {
        throw GalleyError(.invalidValue, key: key, "the theme's colours refer to each other in a circle")
      }
      return try color.resolved(for: traits, key: key, allowsGradient: allowsGradient, depth: depth + 1)
    }
    switch storage {
    case .fixed(let rgba):
      return rgba
    case .system(let system):
      return try traits.theme.replacement(for: system).map(follow) ?? system.value(for: traits)
    case .named(let name):
      if let color = traits.theme.colors[name] { return try follow(color) }
      if let rgb = CSSColorNames.values[name.lowercased()[...]] { return RGBA(packed: rgb << 8 | 255) }
      guard name.lowercased() == "transparent" else { throw Color.unknown(name, key: key, theme: traits.theme) }
      return RGBA(packed: 0)
    case .adaptive(let light, let dark):
      return try follow(traits.appearance == .dark ? dark : light)
    case .contrasting(let normal, let increased):
      return try follow(traits.increasesContrast ? increased : normal)
    case .translucent(let color, let opacity):
      var rgba: RGBA = try follow(color)
      rgba.alpha = UInt8(try opacity.checked(in: 0...1, key: "\(key).opacity") * Double(rgba.alpha) + 0.5)
      return rgba
    case .gradient(let gradient):
      guard allowsGradient else {
        throw GalleyError(
          .invalidValue, key: key, "only letters take a gradient as their colour; a background has the key gradient")
      }
      return try follow(gradient.colors.first ?? .clear)
    }
  }

  func isMade(from system: SystemColor) -> Bool {
    switch storage {
    case .fixed, .named: false
    case .system(let own): own == system
    case .adaptive(let a, let b), .contrasting(let a, let b): a.isMade(from: system) || b.isMade(from: system)
    case .translucent(let color, _): color.isMade(from: system)
    case .gradient(let gradient): gradient.colors.first?.isMade(from: system) == true
    }
  }

  /// The value of a text's colour, where that is certainly no gradient and needs nothing of the theme.
  package static func plainValue(of color: Color?, for traits: Traits) -> RGBA? {
    switch color?.storage ?? .system(.label) {
    case .fixed(let rgba): rgba
    case .system(let system): traits.theme.hasColors ? nil : system.value(for: traits)
    default: nil
    }
  }

  /// Returns the gradient that this colour stands for, with any opacity applied, or nil if it is no gradient. The
  /// colour must be known to resolve.
  package func gradient(for traits: Traits, opacity: Double = 1) -> Gradient? {
    switch storage {
    case .fixed: nil
    case .system(let system): traits.theme.replacement(for: system)?.gradient(for: traits, opacity: opacity)
    case .named(let name): traits.theme.colors[name]?.gradient(for: traits, opacity: opacity)
    case .adaptive(let light, let dark):
      (traits.appearance == .dark ? dark : light).gradient(for: traits, opacity: opacity)
    case .contrasting(let normal, let increased):
      (traits.increasesContrast ? increased : normal).gradient(for: traits, opacity: opacity)
    case .translucent(let color, let own): color.gradient(for: traits, opacity: opacity * own)
    case .gradient(let gradient): gradient.opacity(opacity)
    }
  }

  /// Returns the error for text that starts like a CSS colour but could not be read as one, or nil for any other text.
  package static func malformed(_ text: String, key: String?) -> GalleyError? {
    guard text.hasPrefix("#") || text.lowercased().hasPrefix("rgb(") || text.lowercased().hasPrefix("rgba(") else {
      return nil
    }
    let forms: String =
      text.hasPrefix("#") ? "#rgb, #rgba, #rrggbb or #rrggbbaa" : "like rgb(255, 149, 0) or rgb(255 149 0 / 50%)"
    return GalleyError(.invalidValue, key: key, "\(String(text.prefix(80)).debugDescription) is not \(forms)")
  }

  private static func unknown(_ name: String, key: String, theme: Theme) -> GalleyError {
    malformed(name, key: key)
      ?? .unknown(
        "colour", name, key: key,
        known: SystemColor.allCases.map(\.rawValue) + theme.colors.keys + ["transparent"]
          + CSSColorNames.values.keys.map(String.init))
  }
}
