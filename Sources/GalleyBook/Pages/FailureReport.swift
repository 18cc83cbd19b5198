extension Goldens {
  private static let passingTitle: String = "No golden differs"
  private static let incompleteTitle: String = "Not every cell could be checked"

  package static func reportPath(in folder: String) -> String { folder + "/index.html" }

  /// Where an earlier run's report says that all is well, makes it say that not all was checked.
  package static func withdrawReport(in folder: String) {
    let path: String = reportPath(in: folder)
    guard let bytes = try? Files.read(path, isPlainOnly: true, isOutput: true),
      String(decoding: bytes.prefix(1_000), as: UTF8.self).contains("<title>\(passingTitle)</title>")
    else { return }
    try? Files.write(page(titled: incompleteTitle, entries: []), to: path)
  }

  private static func page(titled title: String, entries: [HTML]) -> [UInt8] {
    let page: HTML = .page(
      title: title, style: PackageResources.report_css, body: "<main><h1>\(title)</h1>\n\(entries)</main>",
      script: PackageResources.report_js)
    return Array(page.markup.utf8)
  }

  /// Writes `index.html` in `output`: one page, with its images inside it, of all that failed its last check.
  ///
  /// `results` take precedence over what the folder holds, which may not have been writable.
  package func writeReport(to output: String, results: [GoldenResult] = [], isComplete: Bool = true) throws -> String {
    let known: [String: GoldenResult] = Dictionary(results.map { ($0.name, $0) }) { $1 }
    let names: [String] =
      ((try? failures()) ?? []).filter { known[$0] == nil } + known.filter { $1.problem != nil }.keys
    let sections: [(html: HTML, cause: FailureCause?)] = try names.sorted().map {
      let png: [UInt8] = try known[$0]?.unkept?.png ?? failure($0).png
      return (try section(for: $0, actual: png), cause(of: $0, drawnAs: png))
    }
    // A new golden is there to be looked at, so none of those is folded away.
    let entries: [HTML] = FailureCause.groups(of: sections) { $0.cause == .missing ? nil : $0.cause }.map {
      cause, own in
      guard let cause, own.count > 1 else { return own[0].html }
      return """
        <article><h2>\(own.count) goldens with one cause</h2>
        <p class="change">\(cause.description)</p><p>To accept them, add <code>--cause \(cause.identifier)</code> to <code>accept</code>.</p>
        \(own[0].html)<details><summary>\(own.count - 1) more</summary>\(own.dropFirst().map(\.html))</details></article>

        """
    }
    let count: String = sections.count == 1 ? "1 golden differs" : "\(sections.count) goldens differ"
    let title: String =
      isComplete
      ? (sections.isEmpty ? Goldens.passingTitle : count)
      : Goldens.incompleteTitle + (sections.isEmpty ? "" : ", and " + count)
    try Files.create(Goldens.page(titled: title, entries: entries), at: Goldens.reportPath(in: output))
    return Goldens.reportPath(in: output)
  }

  private func section(for name: String, actual actualFile: [UInt8]) throws -> HTML {
    let expectedFile: [UInt8]? = try? Files.read(path(of: name), isOutput: true)
    let sizes: [Image.Header?] = [actualFile, expectedFile].compactMap { $0 }.map {
      try? Image.header(ofFile: $0, name: name, mostPixels: Limits.pixelsOut)
    }
    guard !sizes.contains(where: { ($0?.width ?? 0) * ($0?.height ?? 0) > Goldens.mostPixelsCompared }) else {
      return
        "<section><h2>\(name)</h2><p class=\"change\">It is too large to show here. See \(failurePath(of: name)).</p></section>\n"
    }
    let actual = Bitmap(try Image(file: actualFile, name: failurePath(of: name), mostPixels: Limits.pixelsOut))
    let record = GoldenRecord(inPNG: actualFile)
    guard let expectedFile,
      let expected = (try? Image(bytes: expectedFile)).map(Bitmap.init)
    else {
      return """
        <section><h2>\(name)</h2><p class="change">There is no golden, or it cannot be read.</p>
        <div class="views"><figure><figcaption>Actual</figcaption><div class="stage" style="aspect-ratio: \(actual.width) / \(actual.height)">\
        <img alt="Actual" style="width: 100%" src="\(HTML.dataURL(png: actualFile))"></div></figure></div></section>

        """
    }
    let difference = PixelDifference(expected: expected, actual: actual)
    let width: Int = max(expected.width, actual.width)
    let height: Int = max(expected.height, actual.height)
    // Every view has the larger size, so that images of different sizes keep one scale and one top left corner.
    let stage: HTML = "class=\"stage\" style=\"aspect-ratio: \(width) / \(height); max-width: \(width)px\""
    func view(_ label: String, _ png: [UInt8], _ own: Int) -> HTML {
      """
      <figure><figcaption>\(label)</figcaption><div \(stage)><img class="\(label.lowercased())" alt="\(label)" \
      style="width: calc(100% * \(own) / \(width))" src="\(HTML.dataURL(png: png))"></div></figure>

      """
    }
    return """
      <section><h2>\(name)</h2>
      <p class="change">\(record?.describeChange(from: GoldenRecord(inPNG: expectedFile), pixels: difference) ?? difference.description)</p>
      <div class="views">
      \(view("Expected", expectedFile, expected.width))\(view("Actual", actualFile, actual.width))\
      \(view("Difference", difference.image.png(compression: .small), width))
      <figure class="compare"><figcaption>Expected on the left, actual on the right</figcaption><div \(stage)></div>
      <input type="range" value="50" style="max-width: \(width)px" aria-label="Where expected ends and actual starts"></figure>
      </div></section>

      """
  }
}
