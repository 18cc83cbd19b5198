/// Writes a formula on one line, as people type one: with raised and lowered parts, a slash and parentheses.
enum MathML {
  /// The operators that have a space on each side, where something stands before them.
  private static let spacedOperators: String = "=≠<>≤≥≈≡∼≃∝+−-±∓×÷⋅·→←↔⇒⇐⇔↦∈∉⊂⊃⊆⊇∪∩∧∨"
  /// The combining mark for each accent over a letter.
  private static let accents: [String: String] = [
    "^": "\u{302}", "ˆ": "\u{302}", "~": "\u{303}", "˜": "\u{303}", "¯": "\u{304}", "ˉ": "\u{304}", "‾": "\u{304}",
    "˙": "\u{307}", "¨": "\u{308}", "→": "\u{20D7}", "\u{20D7}": "\u{20D7}",
  ]

  /// The elements of HTML that stand for what is in `element`.
  static func html(of element: Element) -> [Element.Child] {
    let parts: [Element] = element.elements
    func part(_ index: Int) -> [Element.Child] { index < parts.count ? html(of: parts[index]) : [] }
    func script(_ name: String, _ index: Int) -> [Element.Child] { [.element(Element(name, children: part(index)))] }
    func operand(_ index: Int) -> [Element.Child] { index < parts.count ? grouped(parts[index]) : [] }
    switch element.name {
    case "annotation", "annotation-xml", "mphantom", "none", "mprescripts": return []
    case "semantics", "maction": return part(0)
    case "mspace": return [.text(" ")]
    case "mi": return identifier(element)
    case "mo": return [.text(operatorText(of: element))]
    case "mn", "mtext", "ms": return [.text(element.text)]
    case "mover" where parts.count == 2 && accents[parts[1].text] != nil:
      return [.element(Element("i", children: [.text(parts[0].text + (accents[parts[1].text] ?? ""))]))]
    case "msup", "mover": return part(0) + script("sup", 1)
    case "msub", "munder": return part(0) + script("sub", 1)
    case "msubsup", "munderover", "mmultiscripts":
      return part(0) + script("sub", 1) + script("sup", 2) + parts.dropFirst(3).flatMap(html)
    case "mfrac": return operand(0) + [.text("/")] + operand(1)
    case "msqrt":
      return [.text("√")] + (parts.count == 1 ? operand(0) : [.text("(")] + parts.flatMap(html) + [.text(")")])
    case "mroot": return script("sup", 1) + [.text("√")] + operand(0)
    case "mtable": return Array(parts.map(html).joined(separator: [.text("; ")]))
    case "mtr", "mlabeledtr": return Array(parts.map(html).joined(separator: [.text(" ")]))
    case "mfenced":
      let inner: [Element.Child] = Array(parts.map(html).joined(separator: [.text(", ")]))
      return [.text(element.attributes["open"] ?? "(")] + inner + [.text(element.attributes["close"] ?? ")")]
    default: return parts.isEmpty ? element.children : parts.flatMap(html)
    }
  }

  /// A part of a fraction or a root, in parentheses where it has several parts of its own.
  private static func grouped(_ element: Element) -> [Element.Child] {
    let core: Element = sequence(first: element) { $0.elements.count == 1 ? $0.elements[0] : nil }.reduce(element) {
      $1
    }
    let isCompound: Bool =
      core.elements.count > 1 && !["msup", "msub", "msubsup", "mover", "msqrt"].contains(core.name)
    return isCompound ? [.text("(")] + html(of: element) + [.text(")")] : html(of: element)
  }

  /// One letter is italic, and the name of a function is not.
  private static func identifier(_ element: Element) -> [Element.Child] {
    let text: String = element.text.trimmingSpace
    let variant: String =
      element.attributes["mathvariant"] ?? (text.count == 1 && text.first?.isLetter == true ? "italic" : "")
    return [("italic", "i"), ("bold", "b")].reduce([.text(text)]) { inner, style in
      variant.contains(style.0) ? [.element(Element(style.1, children: inner))] : inner
    }
  }

  private static func operatorText(of element: Element) -> String {
    let text: String = element.text.trimmingSpace
    let isInScript: Bool = sequence(first: element, next: \.parent).contains { own in
      own.index > 0 && ["msup", "msub", "msubsup", "munder", "mover", "munderover"].contains(own.parent?.name)
    }
    let followsOperand: Bool =
      element.index > 0 && element.parent?.elements[element.index - 1].text.trimmingSpace != "("
    switch text {
    // The invisible application of a function is the space after its name.
    case "\u{2061}": return "\u{2009}"
    case "\u{2062}", "\u{2063}", "\u{2064}": return ""
    case ",", ";": return isInScript ? text : text + " "
    default:
      return text.count == 1 && spacedOperators.contains(text) && followsOperand && !isInScript ? " \(text) " : text
    }
  }
}
