/// One image's worth of a document: a cell in one variant.
package struct CellJob: Sendable {
  /// The cell's name, without the variant.
  package var cellName: String
  package var variant: Variant?
  package var request: RenderRequest
  package var document: CellDocument
  /// The cell's JSON, where it was read from a stream.
  package var source: RawCell?

  package var name: String { variant.map { "\(cellName)__\($0.name)" } ?? cellName }

  /// The content as a cell of one label, or nil for a cell with views.
  var cell: AttributedCell? { request.content as? AttributedCell }

  /// Whether the document gives the cell a background that does not follow the appearance. Nobody shows such a card in
  /// the other appearance.
  package var hasFixedBackground: Bool {
    func isFixed(_ color: Color, leastAlpha: UInt8) -> Bool {
      let both: [RGBA?] = [Variant.light, .dark].map { try? color.resolved(for: $0.applied(to: request).traits) }
      return both[0] == both[1] && both[0]?.alpha ?? 0 >= leastAlpha
    }
    if document.gradient?.colors.allSatisfy({ isFixed($0, leastAlpha: 255) }) == true { return true }
    return document.background.map { isFixed($0, leastAlpha: document.backgroundImage == nil ? 255 : 0) }
      ?? (document.backgroundImage != nil)
  }
}

extension CellDocument {
  package func waivedRules() throws -> Set<AuditRule> {
    Set(try withKey("waive") { try (waive ?? []).map(AuditRule.named) })
  }
}
