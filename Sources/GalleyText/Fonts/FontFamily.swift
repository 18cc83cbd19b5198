import CHarfBuzz

/// The faces that a font name stands for. A PostScript name also sets the style that is taken by default.
struct FontFamily: Sendable {
  var faces: [FontFace]
  var weight: Double = 400
  var isItalic: Bool = false
  var width: Double = 100
  var settings: [FontSetting] = []

  /// What a face and its axes are chosen by.
  struct Style {
    var weight: Double
    var isItalic: Bool
    /// In points, or 0 where no font changes with it.
    var size: Double
    var variations: [FontSetting]

    fileprivate var wantedWeight: Double { variations.first { $0.tag == Tag(tag: "wght") }?.value ?? weight }
  }

  var name: String? { faces.first?.family }

  /// A family for each face that suits `style` best. There are several where a font is split into files by script.
  func parts(for style: Style) -> [FontFamily] {
    guard let best = faces.map({ rank($0, for: style) }).min(by: <) else { return [] }
    var parts: [FontFace] = faces.filter { rank($0, for: style) == best }
    // Every part may have a glyph for the space. The Latin part goes first, since that is the one that kerns it.
    if parts.count > 1, let latin = parts.firstIndex(where: { $0.tables.hasGlyph(for: "a") }) {
      parts.insert(parts.remove(at: latin), at: 0)
    }
    return parts.map { FontFamily(faces: [$0], weight: weight, isItalic: isItalic, width: width, settings: settings) }
  }

  private func rank(_ face: FontFace, for style: Style) -> (Double, Int, Double) {
    let own: FontFace.Description = face.description
    let weight: Double = style.wantedWeight
    let nearest: Double = own.weights.map { min(max(weight, $0.lowerBound), $0.upperBound) } ?? own.weight
    return (
      abs(own.width - width), own.isItalic == style.isItalic ? 0 : 1, FontFamily.distance(from: weight, to: nearest)
    )
  }

  /// The face nearest to a style, as CSS chooses it, with the axes and synthesis that make up the difference.
  func variant(for style: Style) -> FontVariant? {
    guard let face = faces.min(by: { rank($0, for: style) < rank($1, for: style) }) else { return nil }
    let weight: Double = style.wantedWeight
    let wantsSlant: Bool = style.isItalic && !face.description.isItalic
    let axes: [hb_ot_var_axis_info_t] = face.tables.axes
    let italicAxis: Tag? = [Tag(tag: "ital"), Tag(tag: "slnt")].first { tag in axes.contains { $0.tag == tag } }
    var wanted: [FontSetting] = style.variations
    if face.description.weights != nil { wanted.append(FontSetting(tag: Tag(tag: "wght"), value: weight)) }
    if wantsSlant, let italicAxis {
      wanted.append(FontSetting(tag: italicAxis, value: italicAxis == Tag(tag: "ital") ? 1 : -14))
    }
    wanted += settings
    if style.size > 0 { wanted.append(FontSetting(tag: Tag(tag: "opsz"), value: style.size)) }
    let coordinates: [FontSetting] = axes.map { axis in
      let value: Double = wanted.first { $0.tag == axis.tag }?.value ?? Double(axis.default_value)
      return FontSetting(tag: axis.tag, value: min(max(value, Double(axis.min_value)), Double(axis.max_value)))
    }
    let heaviest: Double = face.description.weights?.upperBound ?? face.description.weight
    let isText: Bool = !face.description.hasColor
    return FontVariant(
      face: face, coordinates: coordinates, isEmboldened: isText && weight >= 600 && heaviest < 600,
      isSlanted: isText && wantsSlant && italicAxis == nil,
      trackingSize: style.size > 0 && face.tables.hasTable("trak") ? style.size : 0)
  }

  /// CSS looks lighter first below 400, heavier first above 500, and between them up to 500 and then lighter.
  private static func distance(from wanted: Double, to offered: Double) -> Double {
    let gap: Double = abs(offered - wanted)
    if wanted < 400 { return offered <= wanted ? gap : 2_000 + gap }
    if wanted > 500 { return offered >= wanted ? gap : 2_000 + gap }
    return offered < wanted ? 2_000 + gap : offered <= 500 ? gap : 4_000 + gap
  }
}
