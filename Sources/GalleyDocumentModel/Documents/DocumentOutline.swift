/// A cell, a view or a run of a document, with the key that leads to it. It lets one walk go through all three kinds.
struct DocumentOutline {
  private enum Part {
    case view(ViewDocument)
    case run(RunDocument)
  }

  private let part: Part
  /// The key that leads to this part from the cell, as in `column[1].runs[0]`.
  private let key: String

  init(_ document: CellDocument) { self.init(.view(document.view), key: "") }

  private init(_ part: Part, key: String) {
    self.part = part
    self.key = key
  }

  /// The views and the runs that this part holds.
  private var parts: [DocumentOutline] {
    func inner(_ name: String) -> String { key.isEmpty ? name : "\(key).\(name)" }
    func outlines(of runs: [RunDocument]?, at name: String) -> [DocumentOutline] {
      (runs ?? []).enumerated().map { DocumentOutline(.run($1), key: inner("\(name)[\($0)]")) }
    }
    var parts: [DocumentOutline] = []
    switch part {
    case .view(let view):
      parts = outlines(of: view.runs, at: "runs") + outlines(of: view.token?.runs, at: "token")
      guard let (name, views) = view.layout.views else { break }
      parts += views.enumerated().map { DocumentOutline(.view($1), key: inner("\(name)[\($0)]")) }
    case .run(let run):
      for (index, item) in (run.list ?? []).enumerated() { parts += outlines(of: item.runs, at: "list[\(index)]") }
      for case (let index, .runs(let argument)) in (run.arguments ?? []).enumerated() {
        // An argument of one run is mostly written without brackets.
        parts +=
          argument.runs.count == 1
          ? [DocumentOutline(.run(argument.runs[0]), key: inner("arguments[\(index)]"))]
          : outlines(of: argument.runs, at: "arguments[\(index)]")
      }
      if case .group(let ruby) = run.ruby { parts.append(DocumentOutline(.run(ruby), key: inner("ruby"))) }
    }
    return parts
  }

  /// The paths of the images in this part, in its markup and in the parts that it holds.
  func imagePaths() throws -> [String] {
    let (paths, content): ([String?], TextDocument) =
      switch part {
      case .view(let view): ([view.image, view.backgroundImage], view.content)
      case .run(let run): ([run.image], run.content)
      }
    return try paths.compactMap { $0 } + content.imagePaths() + parts.flatMap { try $0.imagePaths() }
  }

  /// `error` with the key of the run that its text came from. An attribute is blamed on the part that sets it.
  func locating(_ error: GalleyError) -> GalleyError {
    guard error.origin.isKnown, let route = route(to: error.origin), let label = route.last(where: \.isView) else {
      return error
    }
    // The label has already put its own key before the error's.
    var own: GalleyError = error
    own.key = error.key.map { String($0.dropFirst(label.key.count).drop { $0 == "." }) }.flatMap {
      $0.isEmpty ? nil : $0
    }
    // A text's gradient is the value of its colour.
    let attribute: String? = JSON.steps(of: own.key ?? "").first.map { $0 == "gradient" ? "color" : $0 }
    return own.inside((route.last { $0.sets(attribute) } ?? route[route.count - 1]).key)
  }

  private var isView: Bool { if case .view = part { true } else { false } }

  private func sets(_ attribute: String?) -> Bool {
    let attributes: TextAttributes =
      switch part {
      case .view(let view): view.attributes
      case .run(let run): run.attributes
      }
    return TextAttributes.keys.contains { $0.name == attribute && $0.value(attributes) != nil }
  }

  /// This part, and each one inside it down to the run of `origin`.
  private func route(to origin: TextOrigin) -> [DocumentOutline]? {
    if case .run(let run) = part, run.origin.isIdentical(to: origin) { return [self] }
    for inner in parts { if let rest = inner.route(to: origin) { return [self] + rest } }
    return nil
  }
}

extension CellDocument {
  /// The paths of all the document's images, as it spells them. It throws for markup that cannot be read.
  package func imagePaths() throws -> [String] {
    let sides: [String] = [leadingImage?.image, trailingImage?.image].compactMap { $0 }
    return try (sides + DocumentOutline(self).imagePaths()).filter { !DataURI.isOne($0) }
  }

  /// An error from laying this document out or drawing it, with the key of the run at fault.
  package func locating(_ error: GalleyError) -> GalleyError { withDeepStack { DocumentOutline(self).locating(error) } }
}
