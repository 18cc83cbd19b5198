/// Finds the faults that a template has whatever its rows are, by reading `TemplateNode.sketch` as a document.
///
/// A value with a placeholder in it cannot be judged yet, so its errors are passed over. An unknown key is wrong
/// anywhere, and so is any error of a value that has no placeholder.
final class TemplateCheck {
  /// Whether the error that is being thrown is known to be the template's own.
  private var hasFailed: Bool = false

  static func check(_ cell: TemplateNode, colorSets: [String: Color]) throws {
    let source = DocumentSource(
      json: cell.sketch, context: DocumentSource.Context(colorSets: colorSets, check: TemplateCheck()))
    try source.unlessUnfilled { _ = try CellDocument(document: source) }
  }

  /// Notes that the error which is about to be thrown holds for every row.
  func fail() { hasFailed = true }

  fileprivate func isOwnFault(in value: JSON) -> Bool {
    func hasPlaceholder(_ value: JSON) -> Bool {
      if case .joined = value.value { return true }
      return (value.items ?? value.object?.members.map(\.value) ?? []).contains(where: hasPlaceholder)
    }
    hasFailed = hasFailed || !hasPlaceholder(value)
    return hasFailed
  }
}

extension DocumentSource {
  /// Runs `read` on this value. While a template is being checked, it drops an error that a row of data may cure.
  func unlessUnfilled(_ read: () throws -> Void) throws {
    do { try read() } catch {
      if context.check?.isOwnFault(in: json) ?? true { throw error }
    }
  }
}
