/// A colour as an asset catalog spells it: components in a colour space, or the name of one of the system's.
struct AssetColor: Sendable {
  /// One channel of a colour. Xcode writes it as a string that holds a fraction, a whole number out of 255 or hex, and
  /// its first versions wrote a fraction as a number.
  private struct Component {
    var text: String

    init(_ json: JSON) throws { text = try json.number.map { "\($0)" } ?? json.requiredString().filter { $0 != " " } }

    /// The component as a fraction, or nil if it is no number. Only a colour's channels count to 255: an alpha of "1"
    /// is opaque.
    func value(isAlpha: Bool) -> Double? {
      let value: Double? = Double(text.replacing(",", with: ".")).flatMap { $0.isFinite ? $0 : nil }
      let isByte: Bool = text.lowercased().hasPrefix("0x") || (Int(text).map { !isAlpha || $0 > 1 } ?? false)
      return value.map { isByte ? $0 / 255 : $0 }
    }
  }

  private let space, reference: String?
  private var components: [String: Component] = [:]

  init(_ json: JSON) throws {
    _ = try json.requiredObject()
    space = try json["color-space"]?.requiredString()
    reference = try json["reference"]?.requiredString()
    for member in try json["components"]?.requiredObject().members ?? [] {
      components[member.name] = try Component(member.value)
    }
  }

  /// The colour in sRGB, clipped where it lies outside. `file` is the path that errors name.
  func color(file: String) throws -> Color {
    if let reference { return AssetColor.systemColor(reference) }
    func value(_ name: String) throws -> Double {
      guard let component = components[name] else {
        guard name == "alpha" else { throw GalleyError(.corruptData, "\(file): a colour has no \(name) component") }
        return 1
      }
      guard let value = component.value(isAlpha: name == "alpha") else {
        throw GalleyError(.corruptData, "\(file): \(name) is \(component.text.debugDescription), which is not a number")
      }
      return min(max(value, -16), 16)
    }
    var channels: [Double] = try (components["white"] == nil ? ["red", "green", "blue"] : ["white", "white", "white"])
      .map(value)
    switch space ?? "srgb" {
    case "srgb", "extended-srgb", "gray-gamma-22", "extended-gray":
      break
    case "extended-linear-srgb":
      channels = channels.map(SRGB.encoded)
    case "display-p3":
      channels = SRGB.channels(ofDisplayP3: channels)
    case let other:
      throw GalleyError(
        .corruptData, "\(file): the colour space \(other.debugDescription) is not one that Galley reads")
    }
    return Color(SRGB.clipped(channels + [try value("alpha")]))
  }

  /// The system colour that Xcode calls `reference`. A colour that Galley lacks is an error where it is used.
  private static func systemColor(_ reference: String) -> Color {
    switch reference {
    case "darkTextColor": return Color(hex: 0)
    case "lightTextColor": return Color(hex: 0xFFFFFF).opacity(0.6)
    case "groupTableViewBackgroundColor": return .systemGroupedBackground
    default: return Color(reference.hasSuffix("Color") ? String(reference.dropLast("Color".count)) : reference)
    }
  }
}
