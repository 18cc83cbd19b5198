/// The fields that a template uses.
struct TemplateFields: Sendable {
  /// The fields that are certainly the row's own, since they stand outside every repeat. Each is listed once.
  private(set) var ofRow: [FieldName] = []
  /// The folded names of the fields whose values are shown or compared, and so are more than a yes or a no.
  private(set) var shown: Set<String> = []
  private var seen: Set<String> = []

  init(of cells: [TemplateNode]) {
    for cell in cells { add(cell, isRepeated: false) }
  }

  private mutating func add(_ node: TemplateNode, isRepeated: Bool) {
    if let list = node.directives?.list { add(list, isShown: false, isRepeated: isRepeated) }
    let isInside: Bool = isRepeated || node.directives?.list != nil
    for case let condition? in [node.directives?.needed, node.directives?.barred] {
      add(condition.field, isShown: condition.compares, isRepeated: isInside)
    }
    if case .text(let segments) = node {
      for name in segments.compactMap(\.placeholder).flatMap(\.fields) {
        add(name, isShown: true, isRepeated: isInside)
      }
    }
    for part in node.parts { add(part, isRepeated: isInside) }
  }

  private mutating func add(_ name: FieldName, isShown: Bool, isRepeated: Bool) {
    if isShown { shown.insert(name.foldedLastStep) }
    if !isRepeated, !name.isBuiltIn, seen.insert(name.written).inserted { ofRow.append(name) }
  }
}
