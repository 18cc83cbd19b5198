/// A named change to the width, scale or traits of a request, such as `dark` or `xxxl`.
public struct Variant: Hashable, Sendable {
  /// The name that follows `__` in a file's name.
  public private(set) var name: String
  package private(set) var appearance: Appearance?
  package private(set) var contentSize: ContentSize?
  package private(set) var direction: Direction?
  package private(set) var increasesContrast: Bool?
  package private(set) var locale: String?
  package private(set) var width: Double?
  package private(set) var scale: Double?
  package private(set) var extras = TraitValues()
  /// Whether it puts a screen on a device, which sets its width and its scale.
  package private(set) var isDevice: Bool = false

  /// The dark appearance.
  public static let dark = Variant(name: "dark", appearance: .dark)
  /// The light appearance.
  public static let light = Variant(name: "light", appearance: .light)
  /// Right to left.
  public static let rightToLeft = Variant(name: "rtl", direction: .rightToLeft)
  /// Increased contrast.
  public static let increasedContrast = Variant(name: "contrast", increasesContrast: true)
  /// xs, m, default, xl, xxxl, dark and rtl.
  public static let standard: [Variant] = [.xs, .m, .default, .xl, .xxxl].map(contentSize) + [dark, rightToLeft]

  /// A content size.
  public static func contentSize(_ size: ContentSize) -> Variant { Variant(name: size.rawValue, contentSize: size) }

  /// A locale, named by its tag.
  public static func locale(_ tag: String) -> Variant { Variant(name: tag, locale: tag) }

  /// A width, named as in `w320`.
  public static func width(_ points: Double) -> Variant { Variant(name: "w" + points.plain, width: points) }

  /// A scale, named as in `3x`.
  public static func scale(_ scale: Double) -> Variant { Variant(name: scale.plain + "x", scale: scale) }

  /// A variant that sets a trait of a later module.
  package static func setting<Value>(
    _ trait: TraitKey<Value>, to value: Value, name: String, device: (width: Double, scale: Double)? = nil
  ) -> Variant {
    var variant = Variant(name: name, width: device?.width, scale: device?.scale, isDevice: device != nil)
    variant.extras[trait] = value
    return variant
  }

  /// Every combination of one variant from each list, named as in `dark-de-w320`. Empty lists are left out.
  public static func product(_ lists: [Variant]...) -> [Variant] {
    lists.filter { !$0.isEmpty }.reduce([]) { all, list in
      all.isEmpty ? list : all.flatMap { one in list.map(one.combined) }
    }
  }

  /// The variant that `name` stands for: a content size, `dark`, `light`, `rtl` or `contrast`.
  package static func named(_ name: String) throws -> Variant {
    let known: [Variant] = ContentSize.allCases.map(contentSize) + [dark, light, rightToLeft, increasedContrast]
    guard let found = known.first(where: { $0.name == name.lowercased() }) else {
      throw GalleyError.unknown("variant", name, key: nil, known: known.map(\.name))
    }
    return found
  }

  /// This variant and `other` together. Where both set a trait, `other` wins.
  public func combined(with other: Variant) -> Variant {
    Variant(
      name: "\(name)-\(other.name)", appearance: other.appearance ?? appearance,
      contentSize: other.contentSize ?? contentSize,
      direction: other.direction ?? direction, increasesContrast: other.increasesContrast ?? increasesContrast,
      locale: other.locale ?? locale, width: other.width ?? width, scale: other.scale ?? scale,
      extras: extras.merging(other.extras), isDevice: isDevice || other.isDevice)
  }

  /// `request` with this variant's changes.
  public func applied(to request: RenderRequest) -> RenderRequest {
    var request: RenderRequest = request
    request.traits.appearance = appearance ?? request.traits.appearance
    request.traits.contentSize = contentSize ?? request.traits.contentSize
    request.traits.direction = direction ?? request.traits.direction
    request.traits.increasesContrast = increasesContrast ?? request.traits.increasesContrast
    request.traits.locale = locale ?? request.traits.locale
    request.traits.extras = request.traits.extras.merging(extras)
    request.width = width ?? request.width
    request.scale = scale ?? request.scale
    return request
  }
}
