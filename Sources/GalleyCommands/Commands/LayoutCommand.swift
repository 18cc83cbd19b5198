import Galley
import Glibc

enum LayoutCommand: Command {
  static let name: String = "layout"
  static let usage: String = "FILE"
  static let summary: String = "Print each cell's size and lines as one line of JSON."
  static let options: [Option] = [Option("glyphs", nil, "Add each line's glyphs.")] + CellInput.options

  static func run(_ arguments: Arguments) throws -> Status {
    let input = try CellInput(arguments)
    let includesGlyphs: Bool = arguments.has("glyphs")
    return try Batch<[UInt8]>.run(input, showsProgress: isatty(STDOUT_FILENO) == 0) { jobs in
      try jobs.flatMap { json(for: try $0.layout(with: input.renderer), named: $0.name, includesGlyphs: includesGlyphs) }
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
