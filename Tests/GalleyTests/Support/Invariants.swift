import Foundation
import FoundationXML
import GalleyBook
import GalleyVector
import Testing

@testable import GalleyVectorFiles

/// Expects what holds of any layout, however odd its input: its lines take up the text in order, and stand somewhere.
func expectSound(_ layout: TextLayout, sourceLocation: SourceLocation = #_sourceLocation) {
  let ranges: [Range<Int>] = layout.lines.map(\.byteRange)
  #expect(
    [0] + ranges.map(\.upperBound) == ranges.map(\.lowerBound) + [layout.text.byteCount], sourceLocation: sourceLocation
  )
  let lengths: [Double] = layout.lines.flatMap { [$0.x, $0.top, $0.width, $0.height, $0.baseline] }
  let places: [Double] = layout.allGlyphs.flatMap { [$0.position.x, $0.position.y, $0.advance] }
  #expect((lengths + places).allSatisfy { $0.isFinite }, sourceLocation: sourceLocation)
}

/// Draws `drawing`, and expects a bitmap of its size whose PNG holds the same pixels.
func expectSoundPixels(
  of drawing: Drawing, scale: Double, renderer: Renderer = .shared, sourceLocation: SourceLocation = #_sourceLocation
) throws {
  for text in drawing.texts { expectSound(text.layout, sourceLocation: sourceLocation) }
  let bitmap: Bitmap = try renderer.render(drawing, scale: scale)
  for (pixels, points) in [(bitmap.width, drawing.size.width), (bitmap.height, drawing.size.height)] {
    #expect(pixels >= 1 && abs(Double(pixels) - points * scale - 0.5) <= 0.5001, sourceLocation: sourceLocation)
  }
  #expect((try? Image(bytes: bitmap.png())).map(bitmap.hasPixels) == true, sourceLocation: sourceLocation)
}

/// Expects an SVG of `drawing` that is well-formed XML, and a PDF whose page can be read back with all that it refers to.
func expectSoundVectors(
  of drawing: Drawing, scale: Double, renderer: Renderer = .shared, sourceLocation: SourceLocation = #_sourceLocation
) throws {
  let svg: String = try renderer.svg(drawing, scale: scale)
  #expect(XMLParser(data: Data(svg.utf8)).parse(), sourceLocation: sourceLocation)
  let pdf: [UInt8] = try renderer.pdf(drawing, scale: scale)
  #expect(failure { try PDFImport.form(ofPageIn: pdf, into: PDFFile { _ in }) } == nil, sourceLocation: sourceLocation)
}
