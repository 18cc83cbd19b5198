/// The PDF of an image set, which Galley draws as the SVG that Poppler makes of it.
package enum PDFImage {
  /// The first page as an SVG file, with one unit to a point.
  package static func svg(of pdf: [UInt8], name: String) throws -> [UInt8] {
    let converted: [UInt8] = try VectorConverter.poppler.convert(
      pdf, name: name, fonts: SVGFont.all(for: "a"), arguments: ["-svg", "-f", "1", "-l", "1", "-", "-"])
    // Some versions of Cairo give the size in CSS's points, which are a third larger than its units.
    return Array(
      String(decoding: converted, as: UTF8.self).replacing(/(width|height)="([0-9.]+)pt"/, maxReplacements: 2) {
        "\($0.1)=\"\($0.2)\""
      }.utf8)
  }
}
