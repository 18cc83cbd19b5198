extension Catalog {
  /// Every finding that its story does not waive, marked on the first image that shows it.
  var auditArticle: HTML {
    let findings: [HTML] = entries.flatMap { entry in
      let audit: Audit = Audit().waiving(entry.story.options.waivedRules)
      let audited: [(path: String, size: Size, alt: String, variant: AuditedVariant)] = entry.views.compactMap { view in
        guard let (request, size, alt) = try? view.content.get(),
          [nil, request.traits.appearance].contains(entry.story.options.auditedAppearance),
          let findings = try? audit.findings(in: request, renderer: book.renderer)
        else { return nil }
        return (view.path, size, alt, AuditedVariant(name: view.label, request: request, findings: findings))
      }
      return FindingGroup.all(in: audited.map(\.variant)).map { group -> HTML in
        let (path, size, alt, variant): (String, Size, String, AuditedVariant) = audited[group.variant]
        let frame: Rect =
          group.finding.frame?.outset(x: 2, y: 2) ?? Rect(x: 0, y: 0, width: size.width, height: size.height)
        return """
          <section class="finding"><h2><a href="#\(entry.slug)">\(book.components[entry.component].name) / \(entry.story.name)</a> \
          <span>\(group.finding.rule.rawValue)</span></h2>
          <p class="notes">\(group.summary): \(group.finding.message)</p>
          <figure><figcaption>\(variant.name)</figcaption><div class="stage">\
          <img loading="lazy" src="\(path)" width="\(Int(size.width.rounded(.up)))" height="\(Int(size.height.rounded(.up)))" alt="\(alt)">\
          <svg aria-hidden="true" viewBox="0 0 \(size.width.plain) \(size.height.plain)"><rect x="\(frame.x.plain)" y="\(frame.y.plain)" \
          width="\(frame.width.plain)" height="\(frame.height.plain)"/></svg></div></figure></section>

          """
      }
    }
    let count: String =
      findings.isEmpty ? "Nothing was found" : findings.count == 1 ? "1 finding" : "\(findings.count) findings"
    return
      "<article data-story=\"audit\"><h1>Audit</h1><p class=\"notes\">\(count) in \(entries.count) stories.</p>\n\(findings)</article>\n"
  }
}
