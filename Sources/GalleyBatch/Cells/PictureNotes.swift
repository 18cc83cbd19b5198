/// What is wrong with a picture that is still worth having.
package struct PictureNotes: Sendable {
  /// Which glyphs are missing, if any are. That is a warning.
  package let missingGlyphs: String?
  /// Which text is cut off, if any is and the cell does not waive `clipped`. That fails the run.
  package let lostText: String?

  package init(of drawing: Drawing, for job: CellJob) throws {
    missingGlyphs = Audit.missingGlyphs(in: drawing)
    lostText = try Audit.lostText(in: drawing).flatMap { try job.document.waivedRules().contains(.clipped) ? nil : $0 }
  }

  /// Writes the notes on the picture `name` of `file` to standard error, and returns the status that they call for.
  func report(on name: String, of file: String) -> Status {
    if let missingGlyphs { Console.complain("\(file): warning: \(name): \(missingGlyphs)") }
    guard let lostText else { return .success }
    Console.complain("\(file): \(name): \(AuditRule.clipped.rawValue): \(lostText)")
    return .found
  }
}
