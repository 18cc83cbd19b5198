extension Code {
  mutating func appendInterpolation(_ reference: PDFFile.Reference) { self += "\(reference.number) 0 R" }
  mutating func appendInterpolation(box: Rect) { self += "[\(box.origin) \(box.maxX) \(box.maxY)]" }

  mutating func appendInterpolation(rgb color: RGBA) {
    func level(_ channel: UInt8) -> Double { (Double(channel) / 255 * 10_000).rounded(.up) / 10_000 }
    self += "\(level(color.red)) \(level(color.green)) \(level(color.blue))"
  }

  /// Writes a PDF string, escaped so that none of its bytes is read as syntax.
  mutating func appendInterpolation(string bytes: [UInt8]) {
    appendLiteral("(")
    for byte in bytes {
      if byte == UInt8(ascii: "(") || byte == UInt8(ascii: ")") || byte == UInt8(ascii: "\\") { appendLiteral("\\") }
      if byte == 0x0D { appendLiteral("\\r") } else { append(byte: byte) }
    }
    appendLiteral(")")
  }

  mutating func appendInterpolation(outline: Path, by matrix: Drawing.Matrix = Drawing.Matrix()) {
    for curve in outline.curves {
      var points: [SIMD2<Double>] = curve.count == 1 ? curve : Array(curve.dropFirst())
      if curve.count == 3 {
        // PDF has no quadratic curves. The cubic one has its controls two thirds of the way to the quadratic's.
        let doubled: SIMD2<Double> = curve[1] + curve[1]
        let first: SIMD2<Double> = (curve[0] + doubled) / 3
        let second: SIMD2<Double> = (curve[2] + doubled) / 3
        points = [first, second, curve[2]]
      }
      for point in points { self += "\(matrix.apply(to: Point(point))) " }
      appendLiteral(curve.count == 1 ? "m\n" : curve.count == 2 ? "l\n" : "c\n")
    }
  }
}
