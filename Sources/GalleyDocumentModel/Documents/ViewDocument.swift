/// One view of a cell document. It has one of `text`, `markdown`, `html`, `runs`, `image`, `code`, `row`,
/// `column`, `grid` and `overlay`, or none, as a plain box.
@dynamicMemberLookup
public struct ViewDocument: Hashable, Sendable {
  /// What an image does in a view of another aspect.
  public enum ImageMode: String, CaseIterable, Sendable {
    /// The image fills the view, and is cropped evenly.
    case fill
    /// All of the image shows, in the middle.
    case fit
  }

  /// A view's distances from the edges of its parent's frame.
  public struct Position: Hashable, Sendable {
    /// The distance from the top.
    public var top: ViewLength?
    /// The distance from the side where lines start.
    public var leading: ViewLength?
    /// The distance from the bottom.
    public var bottom: ViewLength?
    /// The distance from the side where lines end.
    public var trailing: ViewLength?

    /// Creates a position with no distances.
    public init() {}
  }

  /// The view's text, where that is not in runs.
  public var content = TextDocument()
  /// Runs of text, icons and images.
  public var runs: [RunDocument]?
  /// An image's path, the name of an image set, or a `data:` URI.
  public var image: String?
  /// What the image does in a view of another aspect.
  public var imageMode: ImageMode?
  /// How the image is scaled.
  public var sampling: Image.Sampling?
  /// A colour that replaces the image's own.
  public var tint: Color?
  /// The text of a barcode.
  public var code: String?
  /// The kind of that barcode, QR by default.
  public var symbology: Symbology?
  /// The views inside this one, and how it stands among others.
  public var layout = Layout()
  /// The style and paragraph keys, which pass down to the labels inside.
  public var attributes = TextAttributes()
  /// Whether each run is set apart for bidi. This passes down to the labels inside.
  public var isolate: Bool?
  /// A fixed width, which includes the insets.
  public var width: ViewLength?
  /// A fixed height, which includes the insets.
  public var height: ViewLength?
  /// The length along its row or column from which the view grows or shrinks.
  public var basis: ViewLength?
  /// The weight by which the view takes the spare room of its row or column.
  public var grow: Double?
  /// The weight by which the view gives up room that its row or column lacks.
  public var shrink: Double?
  /// How the view is aligned across its row or column, in the place of that one's `align`.
  public var alignSelf: StackAlignment?
  /// The space outside the view's frame.
  public var margin: EdgeLengths?
  /// Where the view stands in its parent's frame, out of the flow.
  public var position: Position?
  /// The space around the view's content.
  public var insets: Insets?
  /// The background colour.
  public var background: Color?
  /// The path of an image that fills the view.
  public var backgroundImage: String?
  /// How the background image is scaled.
  public var backgroundSampling: Image.Sampling?
  /// A gradient over the background.
  public var gradient: Gradient?
  /// The radius of the view's corners, which clip its content.
  public var cornerRadius: Double?
  /// The most lines to show, or 0 for no limit.
  public var maxLines: Int?
  /// Which part of the text goes where it does not fit.
  public var truncation: Truncation?
  /// What is drawn where text is cut.
  public var token: RunsDocument?
  /// The least factor by which text is shrunk before it is truncated.
  public var minimumScale: Double?
  /// Where the text stands in a taller view.
  public var verticalAlignment: VerticalAlignment?

  /// Creates a plain box.
  public init() {}

  /// A key of the view's `content`, such as `text`, `markdown` or `html`.
  public subscript<Value>(dynamicMember key: WritableKeyPath<TextDocument, Value>) -> Value {
    get { content[keyPath: key] }
    set { content[keyPath: key] = newValue }
  }

  /// A key of the view's `attributes`, such as `size` or `alignment`.
  public subscript<Value>(dynamicMember key: WritableKeyPath<TextAttributes, Value>) -> Value {
    get { attributes[keyPath: key] }
    set { attributes[keyPath: key] = newValue }
  }

  /// A key of the view's `layout`, such as `row` or `border`.
  public subscript<Value>(dynamicMember key: WritableKeyPath<ViewDocument.Layout, Value>) -> Value {
    get { layout[keyPath: key] }
    set { layout[keyPath: key] = newValue }
  }
}

extension ViewDocument: DocumentObject {
  private static let own: [KeyTable<ViewDocument>.Entry] = [
    .key("runs", \.runs), .key("image", \.image), .key("imageMode", \.imageMode), .key("sampling", \.sampling),
    .key("tint", \.tint), .key("code", \.code), .key("symbology", \.symbology), .style { ViewDocument.keys },
    .key("isolate", \.isolate), .size("width", \.width), .size("height", \.height), .size("basis", \.basis),
    .key("grow", \.grow, in: Limits.extent), .key("shrink", \.shrink, in: Limits.extent),
    .key("alignSelf", \.alignSelf), .key("margin", \.margin), .key("position", \.position),
    .key("insets", \.insets), .key("background", \.background), .key("backgroundImage", \.backgroundImage),
    .key("backgroundSampling", \.backgroundSampling), .key("gradient", \.gradient),
    .length("cornerRadius", \.cornerRadius, in: Limits.extent), .key("maxLines", \.maxLines),
    .key("truncation", \.truncation),
    .key("token", \.token), .key("minimumScale", \.minimumScale, in: Limits.minimumScale),
    .key("verticalAlignment", \.verticalAlignment),
  ]

  static let keys: KeyTable<ViewDocument> = KeyTable(
    own + TextDocument.keys.map { $0.inside(\ViewDocument.content) }
      + Layout.keys.map { $0.inside(\ViewDocument.layout) }
      + TextAttributes.keys.map { $0.inside(\ViewDocument.attributes) })

  /// What one view takes of a `WorkBudget`, from its JSON to its place in a drawing.
  package static let work: Double = 50_000
  package static let remedyForWork: StaticString = "give it fewer views"

  package var isLabel: Bool { !content.isEmpty || runs != nil }

  package func validate() throws {
    if isLabel || image != nil || code != nil || layout.views != nil {
      try requireOne(
        of: [
          "text": content.textSource != nil, "markdown": content.markdownSource != nil,
          "html": content.htmlSource != nil, "runs": runs != nil, "image": image != nil,
          "code": code != nil, "row": layout.row != nil, "column": layout.column != nil, "grid": layout.grid != nil,
          "overlay": layout.overlay != nil,
        ], in: "view")
    }
    try content.validate(in: "view")
    try layout.validate()
    try require(
      "text", isLabel,
      for: [
        "maxLines": maxLines != nil, "truncation": truncation != nil, "token": token != nil,
        "minimumScale": minimumScale != nil,
        "verticalAlignment": verticalAlignment != nil,
      ], in: "view")
    // A template may leave a view's image or its code out.
    try require(
      "code", !isLabel && image == nil && layout.views == nil, for: ["symbology": symbology != nil], in: "view")
    guard isLabel || code != nil || layout.views != nil else { return }
    try require(
      "image", false, for: ["imageMode": imageMode != nil, "sampling": sampling != nil, "tint": tint != nil], in: "view"
    )
  }
}
