import Foundation
import Galley

/// Apps often make a font again from another's name, so the system font has names as on iOS.
extension FontDescription {
  private static let systemFamily: String = ".AppleSystemUIFont"
  private static let systemPrefix: String = ".SFUI-"
  private static let weightNames: [String] = [
    "Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black",
  ]

  var familyName: String { name.map { face?.variant.face.family ?? $0 } ?? FontDescription.systemFamily }

  /// The font's PostScript name. The faces of a variable font all share one, so there it is the name that was given,
  /// which says more.
  var fontName: String {
    guard let name else { return FontDescription.systemPrefix + faceName.filter { $0 != " " } }
    return face.flatMap { $0.variant.coordinates.isEmpty ? $0.variant.face.postScriptName : nil } ?? name
  }

  var faceName: String {
    let variant: FontVariant? = face?.variant
    let index = Int(UIFont.Weight(openType: variant?.weight ?? 400).openType / 100) - 1
    return FontDescription.weightNames[index] + (variant?.isItalic == true ? " Italic" : "")
  }

  mutating func setName(_ name: String) {
    guard name == FontDescription.systemFamily || name.hasPrefix(FontDescription.systemPrefix) else {
      self.name = name
      return
    }
    self.name = nil
    if name != FontDescription.systemFamily { setFace(String(name.dropFirst(FontDescription.systemPrefix.count))) }
  }

  /// Takes the weight and the slant that a name such as "Semibold Italic" says.
  mutating func setFace(_ face: String) {
    let words: String = face.lowercased().filter(\.isLetter)
    let plain: String = words.replacing("italic", with: "").replacing("oblique", with: "")
    let others: [String: Double] = [
      "": 400, "book": 400, "roman": 400, "extralight": 200, "demibold": 600, "extrabold": 800,
    ]
    isItalic = plain != words
    weight =
      FontDescription.weightNames.firstIndex { $0.lowercased() == plain }.map { Double(100 + 100 * $0) }
      ?? others[plain]
    if weight == nil { fault = .unsupported("face \(face.debugDescription)", "give that face's PostScript name") }
  }
}

extension GalleyError {
  static let otherWidth: GalleyError = .unsupported("font width", "name a font of that width")
}
