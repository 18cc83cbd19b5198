extension AttributedText {
  /// The text with a name in place of each icon and picture, and without soft hyphens and bidi controls.
  ///
  /// Without an `accessibilityName`, an icon goes by its own name and a picture is "image".
  public var accessibilityLabel: String {
    var label = String.UnicodeScalarView()
    var needsSpace: Bool = false
    func append(_ scalar: Unicode.Scalar) {
      if needsSpace, label.last?.properties.isWhitespace == false, !scalar.properties.isWhitespace { label.append(" ") }
      if !(needsSpace && scalar == " " && label.last ?? " " == " ") { label.append(scalar) }
      needsSpace = false
    }
    for segment in segments {
      for scalar in segment.text.unicodeScalars where scalar != "\u{AD}" && !scalar.properties.isBidiControl {
        guard scalar == "\u{FFFC}", let object = segment.attributes.object else {
          append(scalar)
          continue
        }
        let own: String =
          if case .icon(let name) = object { String(name.map { $0 == "_" ? " " : $0 }) } else { "image" }
        needsSpace = true
        (segment.attributes.accessibilityName ?? own).unicodeScalars.forEach(append)
        needsSpace = true
      }
    }
    return String(label)
  }
}
