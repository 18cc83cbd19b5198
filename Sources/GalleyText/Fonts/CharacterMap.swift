/// The glyphs that one face gives the characters that a thread has asked for. Choosing a font and then shaping with it
/// ask for the same ones, and so does each weight of a variable font.
final class CharacterMap {
  private static var unknown: UInt32 { .max }

  private let font: FontInstance
  private var glyphs = ScalarTable(absent: CharacterMap.unknown)

  /// Creates an empty map for the face of `font`, which may be at any axes.
  init(of font: FontInstance) { self.font = font }

  var byteCount: Int { glyphs.byteCount }

  @inline(__always)
  func glyph(for scalar: UInt32) -> UInt32? {
    let known: UInt32 = glyphs[scalar]
    let glyph: UInt32 = known == CharacterMap.unknown ? learn(scalar) : known
    return glyph == 0 ? nil : glyph
  }

  /// Whether the font draws `scalar`, as `FontInstance.draws` says, but from the remembered glyphs where that is
  /// enough.
  func draws(_ scalar: UInt32) -> Bool { glyph(for: scalar) != nil && (!font.mayBeUnpaintable || font.draws(scalar)) }

  @inline(never)
  private func learn(_ scalar: UInt32) -> UInt32 {
    let glyph: UInt32 = font.glyph(for: scalar) ?? 0
    glyphs.set(glyph, for: scalar)
    return glyph
  }
}
