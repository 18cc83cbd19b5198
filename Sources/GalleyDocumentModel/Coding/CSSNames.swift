/// What CSS calls the keys of documents, for a hint to someone who writes that name.
enum CSSNames {
  /// The keys for each property, which is in lower case and has no hyphens. The first that an object takes is meant.
  private static let keys: [String: [String]] = [
    "padding": ["insets", "highlightPadding"], "gap": ["spacing"], "rowgap": ["spacing"], "columngap": ["spacing"],
    "justifycontent": ["justify"], "alignitems": ["align"], "aligncontent": ["alignLines"], "flex": ["grow"],
    "flexgrow": ["grow"], "flexshrink": ["shrink"], "flexbasis": ["basis"], "flexwrap": ["wraps"],
    "flexdirection": ["row"], "display": ["row"], "children": ["column"], "gridtemplatecolumns": ["grid"],
    "top": ["position"], "bottom": ["position"], "left": ["leading", "position"], "right": ["trailing", "position"],
    "inset": ["position"], "rotate": ["rotation"], "transform": ["rotation"], "borderradius": ["cornerRadius"],
    "backgroundcolor": ["background", "highlight"], "objectfit": ["imageMode"], "src": ["image"], "class": ["style"],
    "classname": ["style"], "fontsize": ["size"], "fontweight": ["weight"], "fontfamily": ["font"],
    "fontstyle": ["italic"], "textalign": ["alignment"], "letterspacing": ["tracking"],
    "textdecoration": ["underline"], "textshadow": ["shadow"], "textindent": ["firstLineIndent"],
    "lineclamp": ["maxLines"], "webkitlineclamp": ["maxLines"], "textoverflow": ["truncation"], "whitespace": ["wrap"],
    "verticalalign": ["verticalAlignment", "imageAlignment"],
  ]
  /// The keys for the families of properties that have one for each edge.
  private static let families: [(prefix: String, key: String)] = [
    ("padding", "insets"), ("margin", "margin"), ("border", "border"),
  ]

  /// The one of the `known` keys that does what the CSS property `name` does, in either of its spellings.
  static func key(for name: String, among known: [String]) -> String? {
    let plain: String = name.prefix(40).lowercased().filter { $0 != "-" && $0 != "_" }
    let candidates: [String] = keys[plain] ?? families.filter { plain.hasPrefix($0.prefix) }.map(\.key)
    return known.first { $0.lowercased() == plain } ?? candidates.first(where: known.contains)
  }
}
