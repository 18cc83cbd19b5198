extension StackAlignment: DocumentValue {}
extension Justification: DocumentValue {}
extension LineAlignment: DocumentValue {}
extension Symbology: DocumentValue {}
extension ViewBorder.Style: DocumentValue {}
extension ViewDocument.ImageMode: DocumentValue {}

extension ViewLength: DocumentValue {
  init(document source: DocumentSource) throws {
    if let points = try DocumentLength.points(in: source) {
      self = .points(points)
    } else if let percent = source.json.number(before: "%") {
      self = .percent(percent)
    } else if source.json.string?.lowercased() == "auto" {
      self = .auto
    } else {
      throw source.mismatch(expecting: "a number, a length such as \"12mm\", or a share such as \"50%\"")
    }
    try resolved(in: 100)?.check(in: Limits.length)
  }

  var json: JSON {
    switch self {
    case .auto: "auto".json
    case .points(let points): points.json
    case .percent(let percent): (percent.plain + "%").json
    }
  }
}

extension EdgeLengths: DocumentValue {
  init(document source: DocumentSource) throws {
    let (top, leading, bottom, trailing): (ViewLength, ViewLength, ViewLength, ViewLength) = try source.edges(
      of: ViewLength.self)
    self.init(top: top, leading: leading, bottom: bottom, trailing: trailing)
  }

  var json: JSON { get throws { try [top, leading, bottom, trailing].json } }
}

extension ViewDocument.Position: DocumentObject {
  static let keys = KeyTable<ViewDocument.Position>([
    .key("top", \.top), .key("leading", \.leading), .key("bottom", \.bottom), .key("trailing", \.trailing),
  ])
}

extension ViewDocument.Spacing: DocumentValue {
  init(document source: DocumentSource) throws {
    guard [nil, 2].contains(source.json.items?.count) else {
      throw source.mismatch(expecting: "a length, or two as [between views, between lines]")
    }
    let both: [DocumentLength] =
      try source.json.items == nil ? [DocumentLength(document: source)] : [DocumentLength](document: source)
    for length in both { try length.points.check(in: Limits.length) }
    self.init(betweenViews: both[0].points, betweenLines: both[both.count - 1].points)
  }

  var json: JSON {
    get throws { try betweenViews == betweenLines ? betweenViews.json : [betweenViews, betweenLines].json }
  }
}

extension ViewBorder: DocumentValue {
  private struct Parts: DocumentObject {
    var width: Insets?
    var color: Color?
    var style: Style?

    static let keys = KeyTable<Parts>([
      .key("width", \.width) {
        for own in [$0.top, $0.leading, $0.bottom, $0.trailing] { try own.check(in: Limits.effect) }
      },
      .key("color", \.color), .key("style", \.style),
    ])
  }

  init(document source: DocumentSource) throws {
    guard source.json.object != nil else {
      throw source.mismatch(expecting: "an object such as {\"width\": 1, \"color\": \"#ccc\", \"style\": \"dashed\"}")
    }
    let parts = try Parts(document: source)
    self.init(widths: parts.width ?? Insets(1), color: parts.color, style: parts.style ?? .solid)
  }

  var json: JSON { get throws { try Parts(width: widths, color: color, style: style == .solid ? nil : style).json } }
}
