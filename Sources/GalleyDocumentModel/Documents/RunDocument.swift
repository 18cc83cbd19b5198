/// One run of a cell document. It has one of `text`, `markdown`, `html`, `icon`, `symbol`, `image`, `key` and `list`.
@dynamicMemberLookup
public struct RunDocument: Hashable, Sendable {
  /// The run's text, Markdown or HTML.
  public var content = TextDocument()
  /// A Material Icons name.
  public var icon: String?
  /// An SF Symbols name.
  public var symbol: String?
  /// An image's path, relative to the document, or the name of an image set.
  public var image: String?
  /// The image's width.
  public var width: Double?
  /// The image's height.
  public var height: Double?
  /// The radius of the image's corners.
  public var cornerRadius: Double?
  /// Where the image stands in its line.
  public var imageAlignment: Picture.Alignment?
  /// How the image is scaled.
  public var sampling: Image.Sampling?
  /// A colour that replaces the image's own.
  public var tint: Color?
  /// A key of the string catalog.
  public var key: String?
  /// The table that holds the key: its file's name without the extension.
  public var table: String?
  /// The values for the key's format.
  public var arguments: [ArgumentDocument]?
  /// Whether the key's string is read as inline Markdown.
  public var isMarkdown: Bool?
  /// The items of a list.
  public var list: [RunsDocument]?
  /// What stands before each item: a symbol, or a number to count from, as in `"1."` or `"4)"`.
  public var marker: String?
  /// Small text beside the run, such as its reading.
  public var ruby: RubyDocument?
  /// Whether the run is set apart for bidi.
  public var isolate: Bool?
  /// The style and paragraph keys.
  public var attributes = TextAttributes()
  /// Marks the text that is made of this run, so that an error in layout can name the run.
  package let origin: TextOrigin = .unique()

  /// Creates a run with no keys.
  public init() {}

  /// Creates a run of plain text.
  public init(text: String, attributes: TextAttributes = TextAttributes()) {
    content.text = text
    self.attributes = attributes
  }

  /// A key of the run's `content`, such as `text`, `markdown` or `html`.
  public subscript<Value>(dynamicMember key: WritableKeyPath<TextDocument, Value>) -> Value {
    get { content[keyPath: key] }
    set { content[keyPath: key] = newValue }
  }

  /// A key of the run's `attributes`, such as `size` or `alignment`.
  public subscript<Value>(dynamicMember key: WritableKeyPath<TextAttributes, Value>) -> Value {
    get { attributes[keyPath: key] }
    set { attributes[keyPath: key] = newValue }
  }
}

extension RunDocument: DocumentObject {
  private static let own: [KeyTable<RunDocument>.Entry] = [
    .key("icon", \.icon), .key("symbol", \.symbol),
    .key("image", \.image),
    .length("width", \.width, in: Limits.extent), .length("height", \.height, in: Limits.extent),
    .length("cornerRadius", \.cornerRadius, in: Limits.extent), .key("imageAlignment", \.imageAlignment),
    .key("sampling", \.sampling), .key("tint", \.tint),
    .key("key", \.key), .key("table", \.table), .key("arguments", \.arguments), .key("asMarkdown", \.isMarkdown),
    .key("list", \.list), .key("marker", \.marker), .key("ruby", \.ruby), .key("isolate", \.isolate),
    .style { RunDocument.keys },
  ]

  static let keys: KeyTable<RunDocument> = KeyTable(
    own + TextDocument.keys.map { $0.inside(\RunDocument.content) }
      + TextAttributes.keys.map { $0.inside(\RunDocument.attributes) })

  package func validate() throws {
    try requireOne(
      of: [
        "text": content.textSource != nil, "markdown": content.markdownSource != nil, "html": content.htmlSource != nil,
        "icon": icon != nil, "symbol": symbol != nil,
        "image": image != nil, "key": key != nil,
        "list": list != nil,
      ], in: "run")
    try content.validate(in: "run")
    try require(
      "image", image != nil,
      for: [
        "width": width != nil, "height": height != nil, "cornerRadius": cornerRadius != nil,
        "imageAlignment": imageAlignment != nil, "sampling": sampling != nil, "tint": tint != nil,
      ], in: "run")
    try require(
      "key", key != nil, for: ["arguments": arguments != nil, "table": table != nil, "asMarkdown": isMarkdown != nil],
      in: "run")
    guard ruby == nil || list == nil else {
      throw GalleyError(.invalidValue, key: "ruby", "a list takes no ruby; give it to a run in an item")
    }
    try require("list", list != nil, for: ["marker": marker != nil], in: "run")
  }
}

/// Runs that a document may also give as one string, such as a token or a list's item.
public struct RunsDocument: Hashable, Sendable {
  /// The runs.
  public var runs: [RunDocument]

  /// Creates a value from runs.
  public init(_ runs: [RunDocument]) { self.runs = runs }
}

extension RunsDocument: DocumentValue {
  init(document source: DocumentSource) throws {
    if source.json.items != nil {
      runs = try [RunDocument](document: source)
    } else {
      _ = try source.require(source.json.string, expecting: "a string or an array of runs")
      runs = [RunDocument()]
      runs[0].content.textSource = try TextSource(document: source)
    }
  }

  var json: JSON { get throws { try runs.json } }
}

/// One of the `arguments` of a catalog key.
public enum ArgumentDocument: Hashable, Sendable {
  /// A count or an amount.
  case number(Double)
  /// A number from a row of data. `%@` shows it as the row has it, so that a postcode keeps its zero.
  case field(Double, written: String)
  /// A string, a run or an array of runs.
  case runs(RunsDocument)
}

extension ArgumentDocument: DocumentValue {
  init(document source: DocumentSource) throws {
    if let number = source.json.number {
      self = source.json.string.map { .field(number, written: $0) } ?? .number(number)
    } else if source.json.object != nil {
      self = .runs(RunsDocument([try RunDocument(document: source)]))
    } else {
      self = .runs(try RunsDocument(document: source))
    }
  }

  var json: JSON {
    get throws {
      switch self {
      case .number(let number), .field(let number, _): number.json
      case .runs(let runs): try runs.json
      }
    }
  }
}

/// The `leadingImage` or the `trailingImage` of a cell document.
public struct SideImageDocument: Hashable, Sendable {
  /// The image's path, relative to the document, or the name of an image set.
  public var image: String?
  /// The width.
  public var width: Double?
  /// The height.
  public var height: Double?
  /// The radius of the corners.
  public var cornerRadius: Double?
  /// How the image is scaled.
  public var sampling: Image.Sampling?
  /// A colour that replaces the image's own.
  public var tint: Color?
  /// The gap between the image and the text.
  public var spacing: Double?
  /// How the image and the text line up.
  public var alignment: VerticalAlignment?
  /// What the accessibility label calls the image.
  public var alt: String?
  /// Whether the text goes on beneath the image.
  public var floats: Bool?

  /// Creates a value with no keys.
  public init() {}
}

extension SideImageDocument: DocumentObject {
  static let keys = KeyTable<SideImageDocument>([
    .key("image", \.image), .length("width", \.width, in: Limits.extent),
    .length("height", \.height, in: Limits.extent),
    .length("cornerRadius", \.cornerRadius, in: Limits.extent), .length("spacing", \.spacing, in: Limits.length),
    .key("alignment", \.alignment), .key("alt", \.alt), .key("float", \.floats), .key("sampling", \.sampling),
    .key("tint", \.tint),
  ])
}
