extension Code {
  /// Writes text, escaped for an element's content or an attribute. What XML cannot hold is left out.
  mutating func appendInterpolation(text: String) {
    for scalar in text.unicodeScalars {
      switch scalar {
      case "&", "<", ">", "\"", "'": self += "&#\(Int(scalar.value));"
      case "\n", "\t", " "..."\u{7E}": append(byte: UInt8(scalar.value))
      case "\u{0}"..."\u{9F}", "\u{FFFE}", "\u{FFFF}": break
      default: for byte in scalar.utf8 { append(byte: byte) }
      }
    }
  }

  mutating func appendInterpolation(frame: Rect) {
    self += " x=\"\(frame.x)\" y=\"\(frame.y)\" width=\"\(frame.width)\" height=\"\(frame.height)\""
  }

  mutating func appendInterpolation(color: RGBA, as name: Code, _ opacityName: Code) {
    self += " \(name)=\"#\(hex: Int(color.red) << 16 | Int(color.green) << 8 | Int(color.blue), digits: 6)\""
    if color.alpha < 255 { self += " \(opacityName)=\"\(color.opacity)\"" }
  }

  mutating func appendInterpolation(path: Path) {
    appendLiteral(" d=\"")
    for segment in path {
      switch segment {
      case .move(let end): self += "M\(end)"
      case .line(let end): self += "L\(end)"
      case .quadratic(let end, let control): self += "Q\(control) \(end)"
      case .cubic(let end, let first, let second): self += "C\(first) \(second) \(end)"
      case .close: appendLiteral("Z")
      }
    }
    appendLiteral("\"")
  }

  /// Path data in whole units, each step from the last, which takes half the bytes.
  mutating func append(glyph outline: Path) {
    var pen: SIMD2<Int> = .zero
    var start: SIMD2<Int> = .zero
    func step(to point: Point) -> SIMD2<Int> {
      SIMD2(Int((point.x * SVGGlyph.unitsPerEm).rounded()), Int((point.y * SVGGlyph.unitsPerEm).rounded()))
        &- pen
    }
    func add(_ step: SIMD2<Int>, after command: Unicode.Scalar) {
      if command != " " || step.x >= 0 { append(byte: UInt8(ascii: command)) }
      appendInterpolation(step.x)
      if step.y >= 0 { append(byte: UInt8(ascii: " ")) }
      appendInterpolation(step.y)
    }
    for segment in outline {
      switch segment {
      case .move(let end):
        pen &+= step(to: end)
        start = pen
        add(pen, after: "M")
      case .line(let end):
        add(step(to: end), after: "l")
        pen &+= step(to: end)
      case .quadratic(let end, let control):
        add(step(to: control), after: "q")
        add(step(to: end), after: " ")
        pen &+= step(to: end)
      case .cubic(let end, let first, let second):
        add(step(to: first), after: "c")
        add(step(to: second), after: " ")
        add(step(to: end), after: " ")
        pen &+= step(to: end)
      case .close:
        append(byte: UInt8(ascii: "z"))
        pen = start
      }
    }
  }
}
