/// One view of a cell document. It has one of `text`, `markdown`, `html`, `runs`, `image`, `row`, `column` and
/// `overlay`, or none, as a plain box.
@dynamicMemberLookup
public struct ViewDocument: Hashable, Sendable {
  /// What an image does in a view of another aspect.
  public enum ImageMode: String, CaseIterable, Sendable {
    /// The image fills the view, and is cropped evenly.
    case fill
    /// All of the image shows, in the middle.
    case fit
  }

  /// The keys that make a cell a view.
  public struct Layout: Hashable, Sendable {
    /// Views side by side, from the leading edge.
    public var row: [ViewDocument]?
    /// Views one above the other, from the top.
    public var column: [ViewDocument]?
    /// Views over each other, from the back.
    public var overlay: [ViewDocument]?
    /// The space between the views, and between the lines of a row of views that wraps.
    public var spacing: Double?
    /// How the views are aligned in their row, column or overlay.
    public var align: StackAlignment?
    /// Whether a row of views goes on to further lines.
    public var wraps: Bool?
    /// Whether this view shares the spare room of the row or column that it is in.
    public var expands: Bool?
    /// A limit on the view's width.
    public var maxWidth: Double?
    /// A line just inside the view's frame.
    public var border: Stroke?
    /// A shadow behind the view.
    public var boxShadow: Shadow?
    /// The opacity of the view as a whole, from 0 to 1.
    public var opacity: Double?
    /// What `galley layout` and the audit call the view.
    public var id: String?

    /// Creates a value with no keys.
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
  /// The views inside this one, and how it stands among others.
  public var layout = Layout()
  /// The style and paragraph keys, which pass down to the labels inside.
  public var attributes = TextAttributes()
  /// Whether each run is set apart for bidi. This passes down to the labels inside.
  public var isolate: Bool?
  /// A fixed width, which includes the insets.
  public var width: Double?
  /// A fixed height, which includes the insets.
  public var height: Double?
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

extension StackAlignment: DocumentValue {}
extension ViewDocument.ImageMode: DocumentValue {}

extension ViewDocument.Layout {
  static let keys: [KeyTable<Self>.Entry] = [
    .key("row", \.row), .key("column", \.column), .key("overlay", \.overlay),
    .key("spacing", \.spacing, in: Limits.length),
    .key("align", \.align), .key("wraps", \.wraps), .key("expands", \.expands),
    .key("maxWidth", \.maxWidth, in: Limits.extent),
    .key("border", \.border), .key("boxShadow", \.boxShadow), .key("opacity", \.opacity, in: 0...1), .key("id", \.id),
  ]

  /// The views of whichever of `row`, `column` and `overlay` is set, with the name of that key.
  package var views: (key: String, views: [ViewDocument])? {
    row.map { ("row", $0) } ?? column.map { ("column", $0) } ?? overlay.map { ("overlay", $0) }
  }

  package func validate() throws {
    try require("row", row != nil, for: ["wraps": wraps != nil], in: "view")
    try require("row\" or \"column", row != nil || column != nil, for: ["spacing": spacing != nil], in: "view")
    guard align == nil || views != nil else {
      throw GalleyError(
        .invalidValue, key: "align", "it places the views of a row, a column or an overlay; text takes \"alignment\"")
    }
  }
}

extension ViewDocument: DocumentObject {
  private static let own: [KeyTable<ViewDocument>.Entry] = [
    .key("runs", \.runs), .key("image", \.image), .key("imageMode", \.imageMode), .key("sampling", \.sampling),
    .key("tint", \.tint),
    .key("isolate", \.isolate), .key("width", \.width, in: Limits.extent), .key("height", \.height, in: Limits.extent),
    .key("insets", \.insets), .key("background", \.background), .key("backgroundImage", \.backgroundImage),
    .key("backgroundSampling", \.backgroundSampling), .key("gradient", \.gradient),
    .key("cornerRadius", \.cornerRadius, in: Limits.extent), .key("maxLines", \.maxLines),
    .key("truncation", \.truncation),
    .key("token", \.token), .key("minimumScale", \.minimumScale, in: Limits.minimumScale),
    .key("verticalAlignment", \.verticalAlignment),
  ]

  static let keys = KeyTable<ViewDocument>(
    own + TextDocument.keys.map { $0.inside(\ViewDocument.content) }
      + Layout.keys.map { $0.inside(\ViewDocument.layout) }
      + TextAttributes.keys.map { $0.inside(\ViewDocument.attributes) })

  /// What one view takes of a `WorkBudget`, from its JSON to its place in a drawing.
  package static let work: Double = 50_000
  package static let remedyForWork: StaticString = "give it fewer views"

  package var isLabel: Bool { !content.isEmpty || runs != nil }

  package func validate() throws {
    if isLabel || image != nil || layout.views != nil {
      try requireOne(
        of: [
          "text": content.textSource != nil, "markdown": content.markdownSource != nil,
          "html": content.htmlSource != nil, "runs": runs != nil, "image": image != nil,
          "row": layout.row != nil, "column": layout.column != nil, "overlay": layout.overlay != nil,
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
    // A template may leave a view's image out.
    guard isLabel || layout.views != nil else { return }
    try require(
      "image", false, for: ["imageMode": imageMode != nil, "sampling": sampling != nil, "tint": tint != nil], in: "view"
    )
  }
}
