/// All that decides the outline and advance of a glyph, its scale aside.
package struct FontVariant: Hashable, Sendable {
  /// How much wider synthetic bold makes a stem, in ems.
  package static let emboldening: Double = 1.0 / 28
  /// How far synthetic italic leans for each unit of height: about 12 degrees.
  package static let slant: Double = 0.2125

  package let face: FontFace
  /// A value for each of the face's axes, in its order.
  package let coordinates: [FontSetting]
  package let isEmboldened: Bool
  package let isSlanted: Bool
  /// Whether each glyph is turned over within its advance.
  package var isMirrored: Bool = false
  /// The factor by which its outlines are narrowed, so that several fit one square of vertical text.
  package var narrowing: Double = 1
  /// The size in points by which the face's `trak` table spaces it, or 0.
  var trackingSize: Double = 0
  var systemFit: SystemFontFit?

  package var weight: Double {
    coordinates.first { $0.tag == Tag(tag: "wght") }?.value ?? (isEmboldened ? 700 : face.description.weight)
  }

  /// The factor by which HarfBuzz's font is narrowed to fit the system font. FreeType's outlines still need it.
  package var fittedWidth: Double { systemFit?.widthFactor ?? 1 }

  package var isItalic: Bool { isSlanted || face.description.isItalic }

  /// Such as "Inter 700 italic".
  package var name: String {
    "\(face.family) \(weight.plain)" + (isItalic ? " italic" : "") + (isMirrored ? " mirrored" : "")
  }

  package static func == (a: FontVariant, b: FontVariant) -> Bool {
    a.face === b.face && a.coordinates == b.coordinates && a.isEmboldened == b.isEmboldened
      && a.isSlanted == b.isSlanted && a.isMirrored == b.isMirrored && a.trackingSize == b.trackingSize
      && a.systemFit == b.systemFit && a.narrowing == b.narrowing
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(face))
    for coordinate in coordinates { hasher.combine(coordinate.value) }
  }
}
