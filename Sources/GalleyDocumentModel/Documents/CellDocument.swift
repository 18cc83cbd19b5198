/// A cell as data: one object of the JSON that the `galley` command reads. Nil stands for an absent key.
///
/// Decoding throws a `GalleyError` that names the key at fault.
@dynamicMemberLookup
public struct CellDocument: Codable, Hashable, Sendable {
  /// The width of a cell.
  public enum Width: Hashable, Sendable {
    /// So many points.
    case points(Double)
    /// As wide as the cell's text without wrapping.
    case fit
  }

  /// The cell's name, which is its image's file name without the extension.
  public var name: String?
  /// The cell's text, Markdown or HTML. A cell has one of those, or `runs`, a `decorator`, or views in its `layout`.
  public var content = TextDocument()
  /// The cell's views, and the other keys that make the cell itself a view.
  public var layout = ViewDocument.Layout()
  /// Runs of text, icons and images.
  public var runs: [RunDocument]?
  /// The name of a built-in decorator: `birthdate`, `favoriteMusic` or `friendRequest`.
  public var decorator: String?
  /// The decorator's model.
  public var model: ModelDocument?
  /// The style and paragraph keys, as defaults for the content.
  public var attributes = TextAttributes()
  /// Whether each run is set apart for bidi.
  public var isolate: Bool?
  /// The width, 375 by default.
  public var width: Width?
  /// A fixed height.
  public var height: Double?
  /// Pixels to a point, 2 by default.
  public var scale: Double?
  /// Pixels to an inch, which stands for `scale`: 72 is a scale of 1.
  public var dpi: Double?
  /// The space around the label.
  public var insets: Insets?
  /// The background colour.
  public var background: Color?
  /// The path of an image that fills the cell.
  public var backgroundImage: String?
  /// How the background image is scaled.
  public var backgroundSampling: Image.Sampling?
  /// A gradient over the background.
  public var gradient: Gradient?
  /// The radius of the cell's corners.
  public var cornerRadius: Double?
  /// An image on the leading side of the label.
  public var leadingImage: SideImageDocument?
  /// An image on the trailing side of the label.
  public var trailingImage: SideImageDocument?
  /// The shapes that the text flows beside.
  public var exclusions: [Exclusion]?
  /// The most lines to show, or 0 for no limit.
  public var maxLines: Int?
  /// Which part of the text goes where it does not fit.
  public var truncation: Truncation?
  /// What is drawn where text is cut.
  public var token: RunsDocument?
  /// The least factor by which text is shrunk before it is truncated.
  public var minimumScale: Double?
  /// Where the text stands in a fixed height.
  public var verticalAlignment: VerticalAlignment?
  /// The appearance, light or dark.
  public var appearance: Appearance?
  /// The reader's text size.
  public var contentSize: ContentSize?
  /// Whether semantic colours take their increased-contrast values.
  public var increasedContrast: Bool?
  /// The locale, as a BCP 47 tag.
  public var locale: String?
  /// The direction of paragraphs and insets.
  public var direction: Direction?
  /// Whose widths and line heights text takes.
  public var metrics: TextMetrics?
  /// The audit rules that this cell may break.
  public var waive: [String]?
  /// The `$schema` key, which only editors read.
  var schema: String?
  /// For each image's path that holds a value from a row of data, what the template itself writes before that value.
  /// `ImageFolder` uses it to limit which files a row may name.
  package var chosenPaths: [String: String] = [:]

  /// Creates a document with no keys.
  public init() {}

  /// Decodes a document.
  ///
  /// - Throws: A `GalleyError` that names a key which is unknown, or whose value is wrong.
  public init(from decoder: any Decoder) throws {
    self = try withDeepStack { try CellDocument(document: DocumentSource(json: JSON(from: decoder))) }
  }

  /// Encodes the keys that are set.
  ///
  /// - Throws: A `GalleyError` for Markdown or HTML that a template has filled, whose values would become markup.
  public func encode(to encoder: any Encoder) throws { try withDeepStack { try json.encode(to: encoder) } }

  /// A key of the cell's `content`, such as `text`, `markdown` or `html`.
  public subscript<Value>(dynamicMember key: WritableKeyPath<TextDocument, Value>) -> Value {
    get { content[keyPath: key] }
    set { content[keyPath: key] = newValue }
  }

  /// A key of the cell's `attributes`, such as `size` or `alignment`.
  public subscript<Value>(dynamicMember key: WritableKeyPath<TextAttributes, Value>) -> Value {
    get { attributes[keyPath: key] }
    set { attributes[keyPath: key] = newValue }
  }

  /// A key of the cell's `layout`, such as `row` or `border`.
  public subscript<Value>(dynamicMember key: WritableKeyPath<ViewDocument.Layout, Value>) -> Value {
    get { layout[keyPath: key] }
    set { layout[keyPath: key] = newValue }
  }
}

extension CellDocument: DocumentObject {
  private static let own: [KeyTable<CellDocument>.Entry] = [
    KeyTable.Entry(
      name: "name",
      read: { source, cell in
        let name = try String(document: source)
        if source.context.mayNameFile { try checkName(name) }
        cell.name = name
      }, value: { $0.name }),
    .key("runs", \.runs),
    .key("decorator", \.decorator), .key("model", \.model), .key("isolate", \.isolate), .key("width", \.width),
    .length("height", \.height, in: Limits.extent), .key("scale", \.scale, in: Limits.scale), .key("insets", \.insets),
    .key("background", \.background), .key("backgroundImage", \.backgroundImage),
    .key("backgroundSampling", \.backgroundSampling), .key("gradient", \.gradient),
    .length("cornerRadius", \.cornerRadius, in: Limits.extent), .key("leadingImage", \.leadingImage),
    .key("trailingImage", \.trailingImage),
    .key("exclusions", \.exclusions), .key("maxLines", \.maxLines), .key("truncation", \.truncation),
    .key("token", \.token),
    .key("minimumScale", \.minimumScale, in: Limits.minimumScale), .key("verticalAlignment", \.verticalAlignment),
    .key("appearance", \.appearance), .key("contentSize", \.contentSize),
    .key("increasedContrast", \.increasedContrast),
    .key("locale", \.locale), .key("direction", \.direction), .key("metrics", \.metrics),
    .key("waive", \.waive), .key("$schema", \.schema),
    .key("dpi", \.dpi, in: 72 * Limits.scale.lowerBound...72 * Limits.scale.upperBound), .style { CellDocument.keys },
    // The styles are read before any other key, and are not kept once they have been applied.
    KeyTable.Entry(name: "styles", read: { _, _ in }, value: { _ in nil }),
  ]

  static let keys: KeyTable<CellDocument> = KeyTable(
    own + TextDocument.keys.map { $0.inside(\CellDocument.content) }
      + ViewDocument.Layout.keys.map { $0.inside(\CellDocument.layout) }
      + TextAttributes.keys.map { $0.inside(\CellDocument.attributes) })

  init(document source: DocumentSource) throws {
    self.init()
    source.context.styles = try source.json["styles"].map { styles in
      try withKey("styles") { try NamedStyles(document: source.inner(styles)) }
    }
    try CellDocument.keys.read(source, into: &self)
    if let chosen = source.context.insertions?.chosenPaths { chosenPaths = chosen }
    try validate()
  }

  package func validate() throws {
    try requireOne(
      of: [
        "text": content.textSource != nil, "markdown": content.markdownSource != nil, "html": content.htmlSource != nil,
        "runs": runs != nil, "decorator": decorator != nil,
        "row": layout.row != nil, "column": layout.column != nil, "grid": layout.grid != nil,
        "overlay": layout.overlay != nil,
      ],
      in: "cell")
    try content.validate(in: "cell")
    try layout.validate()
    if layout.views != nil {
      try view.validate()
      let others: KeyValuePairs<String, Bool> = [
        "leadingImage": leadingImage != nil, "trailingImage": trailingImage != nil, "exclusions": exclusions != nil,
      ]
      if let other = others.first(where: \.value) {
        throw GalleyError(
          .invalidValue, key: other.key,
          "a cell that has views does not take this key")
      }
    }
    let shares: KeyValuePairs<StaticString, Bool> = [
      "minWidth": layout.minWidth?.isPercent == true, "maxWidth": layout.maxWidth?.isPercent == true,
      "minHeight": layout.minHeight?.isPercent == true, "maxHeight": layout.maxHeight?.isPercent == true,
    ]
    if let share = shares.first(where: \.value) {
      throw GalleyError(.invalidValue, key: "\(share.key)", "a cell has no parent for a percentage to refer to")
    }
    guard dpi == nil || scale == nil else {
      throw GalleyError(.invalidValue, key: "dpi", "it stands for \"scale\", so give only one of the two")
    }
    guard model == nil || decorator != nil else {
      throw GalleyError(.invalidValue, key: "model", "a model needs a decorator")
    }
  }

  /// The cell as its own outermost view.
  package var view: ViewDocument {
    var view = ViewDocument()
    view.content = content
    view.runs = runs
    view.layout = layout
    view.attributes = attributes
    view.isolate = isolate
    view.height = height.map(ViewLength.points)
    view.insets = insets ?? .standard
    view.background = background ?? .systemBackground
    view.backgroundImage = backgroundImage
    view.backgroundSampling = backgroundSampling
    view.gradient = gradient
    view.cornerRadius = cornerRadius
    view.maxLines = maxLines
    view.truncation = truncation
    view.token = token
    view.minimumScale = minimumScale
    view.verticalAlignment = verticalAlignment
    return view
  }

  /// Refuses a name that is not a plain file name.
  package static func checkName(_ name: String) throws {
    guard name.utf8.count <= Limits.nameBytes else {
      throw GalleyError(.limitExceeded, "a name is at most \(Limits.nameBytes) bytes")
    }
    let isPath: Bool = name.utf8.contains { $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: "\\") || $0 < 0x20 }
    guard !isPath, !["", ".", ".."].contains(name) else {
      throw GalleyError(
        .invalidValue, "\(name.debugDescription) is not a plain file name: no folders or control characters")
    }
  }
}

extension CellDocument.Width: DocumentValue {
  init(document source: DocumentSource) throws {
    if let points = try DocumentLength.points(in: source) {
      try points.check(in: Limits.extent)
      self = .points(points)
    } else if source.json.string?.lowercased() == "fit" {
      self = .fit
    } else {
      throw source.mismatch(expecting: "a number, a length such as \"210mm\", or \"fit\"")
    }
  }

  var json: JSON {
    if case .points(let points) = self { points.json } else { "fit".json }
  }
}
