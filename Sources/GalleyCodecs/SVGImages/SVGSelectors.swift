/// Says which rules of an SVG's style sheets can matter, as far as their heads show that.
///
/// The picture is still, in the light appearance, and with no pointer over it.
struct SVGSelectors {
  /// `#id` and `.class`, for all elements and for the outermost.
  private var names: Set<String> = []
  private var rootNames: Set<String> = ["svg", ":root", "svg:root", ":host", "*"]

  init(_ tree: SVGTree) {
    guard tree.elements.contains(where: { $0.name == "style" }) else { return }
    for element in tree.elements {
      let classes: [String] = (tree[element, "class"] ?? "").split(whereSeparator: \.isWhitespace).map { "." + $0 }
      let own: [String] = classes + (tree[element, "id"].map { ["#" + $0] } ?? [])
      names.formUnion(own)
      if element.parent == nil { rootNames.formUnion(own + own.map { "svg" + $0 }) }
    }
  }

  func selectsRoot(_ rule: CSSRule) -> Bool {
    rule.head.split(separator: ",").contains { rootNames.contains(String($0).trimmingSpace) }
  }

  func mayApply(_ rule: CSSRule) -> Bool {
    guard rule.head.hasPrefix("@") else { return rule.head.split(separator: ",").contains(where: mayMatch) }
    let head: String = rule.head.lowercased().filter { !$0.isWhitespace }
    let falseConditions: [String] = [
      "(prefers-color-scheme:dark)", "(prefers-reduced-motion)", "(prefers-reduced-motion:reduce)",
      "(forced-colors:active)", "@mediaprint",
    ]
    if head.hasPrefix("@media") {
      return !falseConditions.contains(where: head.contains) || [",", "not", ")or("].contains(where: head.contains)
    }
    return !head.contains("keyframes") && !head.hasPrefix("@charset") && !head.hasPrefix("@namespace")
  }

  private func mayMatch(_ selector: Substring) -> Bool {
    guard !selector.contains(where: "()[\\".contains) else { return true }
    guard ![":hover", ":focus", ":active", ":visited"].contains(where: selector.contains) else { return false }
    return selector.indices.filter { ".#".contains(selector[$0]) }.allSatisfy { start in
      names.contains(String(selector[start]) + selector[start...].dropFirst().prefix { !" \t\n>+~.#:".contains($0) })
    }
  }
}
