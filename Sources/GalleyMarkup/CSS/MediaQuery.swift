/// Answers media queries as an upright phone in the light appearance does. Any other feature is taken to be absent.
enum MediaQuery {
  static func matches(_ queries: String) -> Bool {
    (CSSValue.parts(of: queries) ?? [.word("print")]).betweenCommas.contains { query in
      let holds: Bool = query.allSatisfy { part in
        if case .function("", let feature) = part { return has(feature) }
        return ["all", "screen", "only", "and", "not"].contains(part.word)
      }
      return holds != (query.first == .word("not"))
    }
  }

  private static func has(_ feature: [CSSValue]) -> Bool {
    guard let place = feature.firstIndex(where: { $0.word != nil }), let name = feature[place].word else {
      return false
    }
    let sizes: KeyValuePairs<String, Double> = [
      "width": CSSLength.viewport.width, "height": CSSLength.viewport.height, "device-pixel-ratio": 2,
    ]
    guard let own = sizes.first(where: { name.hasSuffix($0.key) })?.value else {
      return [["prefers-color-scheme", "light"], ["orientation", "portrait"]].contains(feature.compactMap(\.word))
    }
    /// Whether the comparison on one side of the feature's name holds. `lower` is the sign that makes the value on that
    /// side a lower bound.
    func holds(_ side: ArraySlice<CSSValue>, lower: Unicode.Scalar) -> Bool {
      guard let limit = side.lazy.compactMap(CSSLength.init).first?.usualPoints else { return side.isEmpty }
      if name.contains("min-") || side.contains(.mark(lower)) { return own >= limit }
      return name.contains("max-") || side.contains(.mark(lower == "<" ? ">" : "<")) ? own <= limit : own == limit
    }
    return holds(feature[..<place], lower: "<") && holds(feature[(place + 1)...], lower: ">")
  }
}
