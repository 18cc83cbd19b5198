extension CellDocument {
  /// The paths of all its images, as it spells them. It throws for markup that cannot be read.
  package func imagePaths() throws -> [String] {
    func paths(in runs: [RunDocument]) throws -> [String] {
      try runs.flatMap { run -> [String] in
        let arguments: [RunsDocument] = (run.arguments ?? []).compactMap {
          if case .runs(let runs) = $0 { runs } else { nil }
        }
        let ruby: [String] = if case .group(let own) = run.ruby { try paths(in: [own]) } else { [] }
        let own: [String] = try (run.image.map { [$0] } ?? []) + run.content.imagePaths()
        let inner: [RunsDocument] = arguments + (run.list ?? [])
        return try own + ruby + inner.flatMap { try paths(in: $0.runs) }
      }
    }
    func paths(in view: ViewDocument) throws -> [String] {
      let own: [String] = try [view.image, view.backgroundImage].compactMap { $0 } + view.content.imagePaths()
      let inner: [ViewDocument] = [view.layout.row, view.layout.column, view.layout.overlay].flatMap { $0 ?? [] }
      return try own + paths(in: (view.runs ?? []) + (view.token?.runs ?? [])) + inner.flatMap(paths)
    }
    return try ([leadingImage?.image, trailingImage?.image].compactMap { $0 } + paths(in: view)).filter {
      !DataURI.isOne($0)
    }
  }
}

extension TextDocument {
  /// Those that its markup names.
  fileprivate func imagePaths() throws -> [String] {
    try htmlSource.map(HTMLReader.imagePaths(inHTML:))
      ?? (hasBlocks == true ? markdownSource.map(HTMLReader.imagePaths(inMarkdown:)) : nil) ?? []
  }
}
