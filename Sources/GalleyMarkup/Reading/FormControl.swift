/// What the controls of a form show, as text.
enum FormControl {
  /// The text that stands for `element`, or nil if it is no control with text of its own.
  static func text(of element: Element) -> String? {
    switch element.name {
    case "input": return text(ofInput: element.attributes)
    case "textarea": return element.children.isEmpty ? element.attributes["placeholder"] : nil
    case "select":
      let options: [Element] = element.all { $0.name == "option" }
      let chosen: Element? = options.last { $0.attributes["selected"] != nil } ?? options.first
      return chosen.map { $0.attributes["label"] ?? $0.text } ?? ""
    default: return nil
    }
  }

  static func isCheckBox(_ element: Element) -> Bool {
    element.name == "input" && element.attributes["type"]?.asciiLowercased == "checkbox"
  }

  private static func text(ofInput attributes: [String: String]) -> String {
    let isChecked: Bool = attributes["checked"] != nil
    let value: String? = attributes["value"].flatMap { $0.isEmpty ? nil : $0 }
    return switch attributes["type"]?.asciiLowercased {
    case "checkbox": isChecked ? "☑" : "☐"
    case "radio": isChecked ? "◉" : "○"
    case "submit": attributes["value"] ?? "Submit"
    case "reset": attributes["value"] ?? "Reset"
    case "image": attributes["alt"] ?? ""
    case "range", "color", "file": ""
    case "password": value.map { String(repeating: "•", count: $0.count) } ?? attributes["placeholder"] ?? ""
    default: value ?? attributes["placeholder"] ?? ""
    }
  }
}
