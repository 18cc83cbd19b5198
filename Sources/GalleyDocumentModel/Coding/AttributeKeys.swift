/// One font's name, or a list of them.
private struct FontNames: DocumentValue {
  var names: [String]

  init(_ names: [String]) { self.names = names }

  init(document source: DocumentSource) throws {
    let isList: Bool = source.json.items != nil
    names =
      try isList
      ? [String](document: source) : [source.require(source.json.string, expecting: "a string or an array of strings")]
    if names.isEmpty { throw GalleyError(.invalidValue, "the list names no font") }
  }

  var json: JSON {
    get throws {
      if names.count == 1 { names[0].json } else { try names.json }
    }
  }
}

/// Points, or a share of the size such as "140%".
private enum LineHeight: DocumentValue {
  case points(Double)
  case percent(Double)

  init(document source: DocumentSource) throws {
    if let points = try DocumentLength.points(in: source) {
      try points.check(in: Limits.extent)
      self = .points(points)
      return
    }
    guard let percent = source.json.number(before: "%")
    else { throw source.mismatch(expecting: "a number, or a share of the size such as \"140%\"") }
    try percent.check(in: Limits.lineHeightPercent)
    self = .percent(percent)
  }

  var json: JSON {
    switch self {
    case .points(let points): points.json
    case .percent(let percent): (percent.plain + "%").json
    }
  }
}

extension TextAttributes {
  private var anyLineHeight: LineHeight? {
    get { lineHeight.map(LineHeight.points) ?? lineHeightPercent.map(LineHeight.percent) }
    set {
      lineHeight = if case .points(let points) = newValue { points } else { nil }
      lineHeightPercent = if case .percent(let percent) = newValue { percent } else { nil }
    }
  }

  private var fontNames: FontNames? {
    get { fontList.map(FontNames.init) }
    set { fontList = newValue?.names }
  }

  /// The types that attributes have. An attribute of a new type needs that type here, or `AttributeTableTests` fails.
  private static let valueTypes: [any DocumentValue.Type] = [
    Double.self, Color.self, String.self, Bool.self, LineStyle.self, FontWeight.self, TextStyle.self, Stroke.self,
    Shadow.self,
    [String: Int].self, [String: Double].self, TextAlignment.self, [TabStop].self, Wrap.self, LineBreaking.self,
    Int.self, WritingMode.self, TextOrientation.self, LineSide.self, EmphasisMark.self, PunctuationSpacing.self,
    LinkDetection.self,
  ]

  /// The style and paragraph keys, which stand on a cell or on a run.
  static let keys: [KeyTable<TextAttributes>.Entry] = Attribute.allCases.compactMap { attribute in
    let definition: any AttributeDefinition = attribute.definition
    guard let name = definition.key else { return nil }
    if attribute == .font { return .key(name, \.fontNames) }
    if attribute == .lineHeight { return .key(name, \.anyLineHeight) }
    if let range = definition.range, let number = definition as? Attribute.Definition<Double> {
      let isLength: Bool = [Limits.length, Limits.extent, Limits.fontSize].contains(range)
      return isLength ? .length(name, number.path, in: range) : .key(name, number.path, in: range)
    }
    func entry<Value: DocumentValue>(_: Value.Type) -> KeyTable<TextAttributes>.Entry? {
      (definition as? Attribute.Definition<Value>).map { .key(name, $0.path) }
    }
    for type in valueTypes where type == definition.valueType { return entry(type) }
    return nil
  }
}
