/// A book laid out for browsing: one page, and an image for each story in each variant.
package struct Catalog: Sendable {
  struct View: Sendable {
    var label: String
    /// The path of the image, relative to the page.
    var path: String
    var content: Result<(request: RenderRequest, size: Size, alt: String), any Error>
  }

  struct Entry: Sendable {
    /// The story's identifier in the page, which is unique, and safe in a URL and as a file name.
    var slug: String
    var component: Int
    var story: Story
    var views: [View]
    var inputs: [StoryInputs.Declaration]
    /// The variants that set a device, which the live controls offer in the place of a width.
    var devices: [Variant]
  }

  package let book: Book
  /// Other pages, which the catalog's header links to.
  package var links: [(title: String, url: String)] = []
  let entries: [Entry]

  /// Lays out every story of `book`. `variants` takes the place of each story's own, unless it is empty.
  package init(_ book: Book, variants: [Variant] = []) {
    self.book = book
    var taken: Set<String> = ["audit"]
    func unique(_ name: String) -> String {
      var stem: Substring = Book.fileName(name).lowercased()[...]
      while stem.utf8.count > 100 { stem.removeLast() }
      return (1...).lazy.map { $0 == 1 ? String(stem) : "\(stem)-\($0)" }.first { !taken.contains($0) }.map {
        taken.insert($0).memberAfterInsert
      } ?? ""
    }
    entries = book.components.enumerated().flatMap { index, component in
      component.stories.map { story in
        let slug: String = unique("\(component.name)-\(story.name)")
        let inputs = StoryInputs()
        let base: Result<RenderRequest, any Error> = Result { try story.request(inputs: inputs, traits: book.traits) }
        let own: [Variant] = variants.isEmpty ? story.options.variants ?? book.variants : variants
        let choices: [Variant?] = own.isEmpty ? [nil] : own
        let views: [View] = choices.map { variant in
          let label: String = variant?.name ?? "default"
          return View(
            label: label, path: "images/\(unique("\(slug)__\(label)")).png",
            content: Result {
              let request: RenderRequest = try variant?.applied(to: base.get()) ?? base.get()
              let drawing: Drawing = try request.unscaledDrawing(renderer: book.renderer)
              _ = try Rasterizer.pixelSize(of: drawing.size, scale: request.scale)
              return (request, drawing.size, drawing.alternativeText)
            })
        }
        return Entry(
          slug: slug, component: index, story: story, views: views, inputs: inputs.declarations,
          devices: own.filter(\.isDevice))
      }
    }
  }

  /// Why some views cannot be drawn. The page says so in their place.
  package var problems: [String] {
    entries.compactMap { entry in
      entry.views.lazy.compactMap { view -> String? in
        guard case .failure(let error) = view.content else { return nil }
        return "\(book.components[entry.component].name)/\(entry.story.name): \(error)"
      }.first
    }
  }

  /// The image at a path of the page, or nil if there is none.
  package func png(at path: String) throws -> [UInt8]? {
    try entries.lazy.flatMap(\.views).first { $0.path == path }.map {
      try book.renderer.render($0.content.get().request).png()
    }
  }

  /// Writes a site that opens from a file. Returns the path of its page, and why any image could not be made.
  package func write(to folder: String, isParallel: Bool = true) throws -> (page: String, failures: [String]) {
    try Files.makeFolder(folder + "/images")
    for path in [folder, folder + "/images"] { FileDraft.removeAbandoned(in: path) }
    let views: [(story: String, view: View)] = entries.flatMap { entry in entry.views.map { (entry.story.name, $0) } }
    let failures: [String?] = views.map(isParallel: isParallel) { story, view in
      guard case .success(let content) = view.content else { return nil }
      do {
        try book.renderer.render(content.request).writePNG(to: "\(folder)/\(view.path)")
        return nil
      } catch {
        return "\(story): \(error)"
      }
    }
    try Files.write(Array(page(generation: nil).markup.utf8), to: folder + "/index.html")
    return (folder + "/index.html", failures.compactMap { $0 })
  }
}

extension Drawing {
  /// Every label on one line, shown or not, for an image's `alt`.
  var alternativeText: String {
    texts.map(\.layout.accessibilityLabel).filter { !$0.isEmpty }.joined(separator: ", ")
  }
}
