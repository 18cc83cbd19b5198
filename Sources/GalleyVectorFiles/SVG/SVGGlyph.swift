/// A glyph's outline as a definition, in whole units.
struct SVGGlyph: Sendable {
  typealias Source = (UInt16, Drawing.Face) throws -> SVGGlyph

  static let unitsPerEm: Double = 2_048

  /// The id of the glyph's element, or nil where the glyph has no ink.
  let id: Code?
  let element: Code

  init(_ glyph: UInt16, in face: Drawing.Face, renderer: Renderer) throws {
    var data = Code()
    for layer in try renderer.artwork(of: glyph, in: face).layers { data.append(glyph: layer.outline) }
    id = data.isEmpty ? nil : SVGDefinitions.id(of: data)
    element = id.map { "<path id=\"\($0)\" d=\"\(data)\"/>\n" } ?? ""
  }
}
