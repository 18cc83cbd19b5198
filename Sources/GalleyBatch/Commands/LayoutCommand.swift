import GalleyPlatform

/// The `layout` command, which prints each cell's size and lines as JSON.
package enum LayoutCommand {
  package static let command = Command(
    name: "layout", usage: "FILE", summary: "Print each cell's size and lines as one line of JSON.", options: options,
    run: run)

  package static let glyphsOption = Option("glyphs", nil, "Add each line's glyphs.")
  package static let options: [Option] = [glyphsOption] + CellInput.options

  private static func run(_ arguments: Arguments) throws -> Status {
    let input = try CellInput(arguments)
    let includesGlyphs: Bool = arguments.has("glyphs")
    return try Batch<[UInt8]>.run(input, namesFiles: false, showsProgress: isatty(STDOUT_FILENO) == 0) { jobs in
      try jobs.flatMap { try json(for: $0, includesGlyphs: includesGlyphs, renderer: input.renderer) }
    } deliver: { lines in
      try Console.write(lines.flatMap { $0 })
    }
  }

  package static func json(for job: CellJob, includesGlyphs: Bool, renderer: Renderer) throws -> [UInt8] {
    func line(size: Size, _ content: (inout JSONWriter) -> Void) -> [UInt8] {
      JSONWriter.line { json in
        json.write("name", job.name)
        json.write("width", size.width, roundsUp: true)
        json.write("height", size.height, roundsUp: true)
        content(&json)
      }
    }
    if let layout = try job.cell?.layout(width: job.request.width, traits: job.request.traits, renderer: renderer) {
      return line(size: layout.size) { write(layout.text, includesGlyphs: includesGlyphs, to: &$0) }
    }
    let drawing: Drawing = try job.request.unscaledDrawing(renderer: renderer)
    return line(size: drawing.size) { json in
      json.write("truncated", drawing.texts.contains(where: \.layout.isTruncated))
      json.array("views", of: drawing.hitMap.regions.filter { $0.name != nil }) { json, region in
        json.write("id", region.name ?? "")
        write(region.frame, to: &json)
      }
      json.array("labels", of: drawing.texts) { write($1.layout, includesGlyphs: includesGlyphs, to: &$0) }
    }
  }

  private static func write(_ rect: Rect, to json: inout JSONWriter) {
    json.write("x", rect.x)
    json.write("y", rect.y)
    json.write("width", rect.width)
    json.write("height", rect.height)
  }

  private static func write(_ text: TextLayout, includesGlyphs: Bool, to json: inout JSONWriter) {
    json.write("truncated", text.isTruncated)
    json.write("fontScale", text.fontScale)
    json.write("text", text.text.string)
    if text.text.spans.contains(where: { $0.attributes.link != nil }) {
      let links: [(url: String, range: Range<String.Index>)] = text.links
      let rects: [[Rect]] = text.rects(forEach: links.map(\.range))
      json.array("links", of: Array(links.enumerated())) { json, item in
        let (index, link): (Int, (url: String, range: Range<String.Index>)) = item
        json.write("url", link.url)
        json.write("start", text.text.bytes(of: link.range).lowerBound)
        json.write("end", text.text.bytes(of: link.range).upperBound)
        json.array("rects", of: rects[index]) { write($1, to: &$0) }
      }
    }
    if !text.rubies.isEmpty {
      json.array("ruby", of: text.rubies) { json, ruby in
        json.write("text", ruby.text)
        json.write("start", ruby.byteRange.lowerBound)
        json.write("end", ruby.byteRange.upperBound)
        write(ruby.frame, to: &json)
      }
    }
    json.array("lines", of: text.linesAcrossCells) { json, parts in
      let line: TextLayout.Line = parts[parts.startIndex]
      let frame: Rect = parts.dropFirst().reduce(line.frame) { $0.union($1.frame) }
      json.write("start", line.byteRange.lowerBound)
      json.write("end", parts[parts.endIndex - 1].byteRange.upperBound)
      json.write("text", parts.map(text.text(of:)).joined(separator: "\t"))
      json.write("x", frame.x)
      json.write("width", frame.width, roundsUp: true)
      json.write("top", frame.y)
      json.write("height", frame.height)
      json.write("baseline", line.baseline)
      json.write("direction", line.isRightToLeft ? "rtl" : "ltr")
      guard includesGlyphs else { return }
      json.array("glyphs", of: parts.flatMap(text.glyphs(in:))) { json, glyph in
        json.write("id", glyph.id)
        json.write("font", glyph.family ?? "attachment")
        json.write("cluster", glyph.cluster ?? -1)
        json.write("x", glyph.position.x)
        json.write("y", glyph.position.y)
        json.write("advance", glyph.advance)
        if line.isVertical { json.write("sideways", glyph.orientation == .sideways) }
      }
    }
  }
}
