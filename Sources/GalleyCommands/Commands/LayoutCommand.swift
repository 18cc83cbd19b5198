import Galley
import GalleyPlatform

enum LayoutCommand {
  static let command = Command(
    name: "layout", usage: "FILE", summary: "Print each cell's size and lines as one line of JSON.", options: options,
    run: run)

  static let options: [Option] = [Option("glyphs", nil, "Add each line's glyphs.")] + CellInput.options

  private static func run(_ arguments: Arguments) throws -> Status {
    let input = try CellInput(arguments)
    let includesGlyphs: Bool = arguments.has("glyphs")
    return try Batch<[UInt8]>.run(input, showsProgress: isatty(STDOUT_FILENO) == 0) { jobs in
      try jobs.flatMap {
        json(for: try $0.layout(with: input.renderer), named: $0.name, includesGlyphs: includesGlyphs)
      }
    } deliver: { lines in
      try Console.write(lines.flatMap { $0 })
    }
  }

  static func json(for layout: CellLayout, named name: String, includesGlyphs: Bool) -> [UInt8] {
    let text: TextLayout = layout.text
    return JSONWriter.line { json in
      json.write("name", name)
      json.write("width", layout.size.width, roundsUp: true)
      json.write("height", layout.size.height, roundsUp: true)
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
          json.array("rects", of: rects[index]) { json, rect in
            json.write("x", rect.x)
            json.write("y", rect.y)
            json.write("width", rect.width)
            json.write("height", rect.height)
          }
        }
      }
      json.array("lines", of: text.lines) { json, line in
        json.write("start", line.byteRange.lowerBound)
        json.write("end", line.byteRange.upperBound)
        json.write("text", text.text(of: line))
        json.write("x", line.x)
        json.write("width", line.width, roundsUp: true)
        json.write("top", line.top)
        json.write("height", line.height)
        json.write("baseline", line.baseline)
        json.write("direction", line.isRightToLeft ? "rtl" : "ltr")
        guard includesGlyphs else { return }
        json.array("glyphs", of: text.glyphs(in: line)) { json, glyph in
          json.write("id", glyph.id)
          json.write("font", glyph.family ?? "attachment")
          json.write("cluster", glyph.cluster ?? -1)
          json.write("x", glyph.position.x)
          json.write("y", glyph.position.y)
          json.write("advance", glyph.advance)
        }
      }
    }
  }
}
