/// Reads the values of the properties of boxes.
enum BoxValues {
  private static let displays: [String: OwnValues.Display] = {
    let groups: KeyValuePairs<String, OwnValues.Display> = [
      "none": .hidden, "inline contents ruby ruby-base ruby-text math": .inline, "inline-block": .inlineBlock,
      "block flow flow-root run-in": .block, "list-item": .listItem, "flex -webkit-flex": .flex,
      "inline-flex inline-grid": .inlineFlex, "grid -webkit-box": .grid, "table inline-table": .table,
      "table-header-group": .headerGroup, "table-row-group": .rowGroup, "table-footer-group": .footerGroup,
      "table-row": .row, "table-cell": .cell, "table-caption": .caption, "table-column table-column-group": .column,
    ]
    return Dictionary(uniqueKeysWithValues: groups.flatMap { names, display in names.words.map { ($0, display) } })
  }()

  /// Reads one keyword, or an outer and an inner one such as `inline flex`.
  static func display(_ words: [String]) -> OwnValues.Display? {
    guard words.count > 1 else { return displays[words[0]] }
    guard words.allSatisfy({ displays[$0] != nil }) else { return nil }
    let inner: String = words.last { $0 != "inline" && $0 != "block" && $0 != "flow" } ?? "flow"
    guard words.contains("inline") else { return displays[inner] }
    return displays["inline-" + inner] ?? (inner == "flow-root" ? .inlineBlock : .inline)
  }

  static func alignment(_ word: String) -> InheritedValues.Alignment? {
    let prefix: String? = ["-webkit-", "-moz-"].first(where: word.hasPrefix)
    let name = String(word.dropFirst(prefix?.count ?? 0))
    return (name == "justify" || name == "justify-all" ? .justified : TextAlignment(rawValue: name)).map {
      InheritedValues.Alignment(text: $0, movesBlocks: prefix != nil)
    }
  }

  static func verticalAlignment(_ values: [CSSValue]) -> (@Sendable (StyleValues) -> OwnValues.VerticalAlignment?)? {
    let keywords: [String?: OwnValues.VerticalAlignment] = [
      "baseline": .cell(.baseline), "top": .cell(.top), "text-top": .cell(.top), "middle": .cell(.middle),
      "bottom": .cell(.bottom), "text-bottom": .cell(.bottom), "sub": .script(-0.2), "super": .script(0.35),
    ]
    if let given = keywords[values.only?.word] { return { _ in given } }
    guard let length = values.only.flatMap(CSSLength.init) else { return nil }
    return { .raised($0.length(length.withShareAsEms)) }
  }

  static func borderWidth(_ values: [CSSValue]) -> CSSLength? {
    ["thin": 1, "medium": 3, "thick": 5][values.only?.word].map { CSSLength(points: $0) }
      ?? values.only.flatMap(CSSLength.init).flatMap { $0.isNegative || $0.share != 0 ? nil : $0 }
  }

  static func spacing(_ values: [CSSValue]) -> [CSSLength]? {
    let lengths: [CSSLength] = values.compactMap(CSSLength.init).filter { !$0.isNegative }
    return lengths.count == values.count && values.count <= 2 ? lengths : nil
  }

  /// Reads the first of a list of images. A gradient gives the first of its colours that text could stand on.
  static func backgroundImage(_ values: [CSSValue]) -> OwnValues.BackgroundImage?? {
    guard case .function(let name, let inner) = values[0] else { return values == [.word("none")] ? .some(nil) : nil }
    guard name.hasSuffix("gradient") else { return name == "url" || name.hasSuffix("image-set") ? .picture : nil }
    let colors: [MarkupColor] = inner.compactMap(CSSColor.color)
    guard let color = colors.first(where: { $0.alpha > 0.6 }) ?? colors.first else { return .picture }
    return .gradient(color)
  }

  /// Reads names of counters, each with a number or without.
  static func counterChanges(_ values: [CSSValue]) -> [OwnValues.CounterChange]? {
    var changes: [OwnValues.CounterChange] = []
    for value in values.prefix(32) where values != [.word("none")] {
      if let name = value.word {
        changes.append(OwnValues.CounterChange(name: name))
      } else if let number = value.number, !changes.isEmpty {
        changes[changes.count - 1].number = Int(number)
      } else {
        return nil
      }
    }
    return changes
  }

  static func content(_ values: [CSSValue]) -> [OwnValues.Content]?? {
    guard values != [.word("none")], values != [.word("normal")] else { return .some(nil) }
    // What follows a slash is for screen readers.
    return values.prefix { $0 != .mark("/") }.compactMap { value in
      switch value {
      case .string(let text): .text(text)
      case .function("attr", let inner): inner.first?.word.map { .attribute($0) }
      case .function("counter", let inner), .function("counters", let inner):
        inner.first?.word.map { name in
          let style: CounterStyle? = inner.dropFirst().last { $0.word != nil }.flatMap(CounterStyle.init)
          return .counter(name, separator: inner.lazy.compactMap(\.string).first, style ?? .decimal)
        }
      case .word("open-quote"), .word("close-quote"): .quote(opens: value == .word("open-quote"))
      default: nil
      }
    }
  }

  /// Whether a shape of `clip` or `clip-path` leaves a pixel at most.
  static func isEmptyClip(_ value: CSSValue) -> Bool? {
    guard case .function(let name, let inner) = value else { return value.word == nil ? nil : false }
    let lengths: [CSSLength] = inner.compactMap(CSSLength.init)
    let points: [Double] = lengths.map { $0.usualPoints + $0.share * CSSLength.viewport.width }
    return switch name {
    case "rect": points.count == 4 && (points[2] - points[0] <= 1 || points[1] - points[3] <= 1)
    case "inset": lengths.contains { $0.share >= 1 } || (lengths.count == 1 && lengths[0].share >= 0.5)
    case "circle", "ellipse": points.first == 0
    case "polygon": points.allSatisfy { $0 == 0 }
    default: false
    }
  }

  static func isEmptyScale(_ value: CSSValue) -> Bool {
    guard case .function(let name, let inner) = value else { return false }
    return ["scale", "scalex", "scaley"].contains(name) && inner.contains { $0.fraction() == 0 }
  }
}
