import CHarfBuzz

/// The faces that a font name stands for. A PostScript name also sets the style that is taken by default.
struct FontFamily: Sendable {
  var faces: [FontFace]
  var weight: Double = 400
  var isItalic: Bool = false
  var width: Double = 100
  var settings: [FontSetting] = []

  /// The face nearest to a style, as CSS chooses it, with the axes and synthesis that make up the difference.
  func variant(weight: Double, isItalic: Bool, variations: [FontSetting]) -> FontVariant? {
    let weight: Double = variations.first { $0.tag == Tag(tag: "wght") }?.value ?? weight
    func rank(_ face: FontFace) -> (Double, Int, Double) {
      let own: FontFace.Description = face.description
      let nearest: Double = own.weights.map { min(max(weight, $0.lowerBound), $0.upperBound) } ?? own.weight
      return (abs(own.width - width), own.isItalic == isItalic ? 0 : 1, FontFamily.distance(from: weight, to: nearest))
    }
    guard let face = faces.min(by: { rank($0) < rank($1) }) else { return nil }

    let wantsSlant: Bool = isItalic && !face.description.isItalic
    let axes: [hb_ot_var_axis_info_t] = face.tables.axes
    let italicAxis: Tag? = [Tag(tag: "ital"), Tag(tag: "slnt")].first { tag in axes.contains { $0.tag == tag } }
    var wanted: [FontSetting] = variations + [FontSetting(tag: Tag(tag: "wght"), value: weight)]
    if wantsSlant, let italicAxis {
      wanted.append(FontSetting(tag: italicAxis, value: italicAxis == Tag(tag: "ital") ? 1 : -14))
    }
    let coordinates: [FontSetting] = axes.map { axis in
      let value: Double = (wanted + settings).first { $0.tag == axis.tag }?.value ?? Double(axis.default_value)
      return FontSetting(tag: axis.tag, value: min(max(value, Double(axis.min_value)), Double(axis.max_value)))
    }
    let heaviest: Double = face.description.weights?.upperBound ?? face.description.weight
    let isText: Bool = !face.description.hasColor
    return FontVariant(
      face: face, coordinates: coordinates, isEmboldened: isText && weight >= 600 && heaviest < 600,
      isSlanted: isText && wantsSlant && italicAxis == nil)
  }

  /// CSS looks lighter first below 400, heavier first above 500, and between them up to 500 and then lighter.
  private static func distance(from wanted: Double, to offered: Double) -> Double {
    let gap: Double = abs(offered - wanted)
    if wanted < 400 { return offered <= wanted ? gap : 2_000 + gap }
    if wanted > 500 { return offered >= wanted ? gap : 2_000 + gap }
    return offered < wanted ? 2_000 + gap : offered <= 500 ? gap : 4_000 + gap
  }
}

/// All that decides the outline of a glyph, its size aside.
package struct FontVariant: Hashable, Sendable {
  package let face: FontFace
  /// A value for each of the face's axes, in its order.
  package let coordinates: [FontSetting]
  package let isEmboldened: Bool
  package let isSlanted: Bool

  package var weight: Double {
    coordinates.first { $0.tag == Tag(tag: "wght") }?.value ?? (isEmboldened ? 700 : face.description.weight)
  }

  /// Such as "Inter 700 italic".
  package var name: String {
    "\(face.family) \(weight.plain)" + (isSlanted || face.description.isItalic ? " italic" : "")
  }

  package static func == (a: FontVariant, b: FontVariant) -> Bool {
    a.face === b.face && a.coordinates == b.coordinates && a.isEmboldened == b.isEmboldened
      && a.isSlanted == b.isSlanted
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(face))
    for coordinate in coordinates { hasher.combine(coordinate.value) }
  }
}
