/// A cell's `styles`: named sets of keys, which `style` applies to the cell, a view or a run.
final class NamedStyles {
  private let styles: JSON.Object
  /// What is left of the limit on a cell's values. A large style that many views name could otherwise make a huge cell
  /// of a small file.
  private var valuesLeft: Int = Limits.cellValues

  /// Checks every style, so that a slip shows even in one that nothing uses.
  init(document source: DocumentSource) throws {
    styles = try source.require(source.json.object, expecting: "an object with a set of keys for each name")
    for style in styles.members where style.name != JSON.commentKey {
      try withKey(style.name) {
        for member in try source.inner(style.value).require(style.value.object, expecting: "an object").members {
          guard member.name != "style" else {
            throw GalleyError(
              .invalidValue, key: "style", "a style cannot name another; give a list of both where it is used")
          }
          let own: DocumentSource = source.inner(JSON(.object(JSON.Object([(member.name, member.value)]))))
          if RunDocument.keys.has(member.name) && !ViewDocument.keys.has(member.name) {
            var run = RunDocument()
            try RunDocument.keys.read(own, into: &run)
          } else {
            var view = ViewDocument()
            try ViewDocument.keys.read(own, into: &view)
          }
        }
      }
    }
  }

  /// Reads the keys of each style that `names` gives into `root`, in their order, so that later ones win.
  static func apply<Root>(_ names: DocumentSource, by keys: KeyTable<Root>, to root: inout Root) throws {
    let all: [String] =
      try names.json.items != nil
      ? [String](document: names) : [names.require(names.json.string, expecting: "a style's name, or an array of them")]
    for name in all {
      guard let styles = names.context.styles, name != JSON.commentKey, let style = styles.styles[name] else {
        throw GalleyError.unknown(
          "style", name, key: nil, known: names.context.styles?.styles.members.map(\.name) ?? [])
      }
      styles.valuesLeft -= style.cost
      guard styles.valuesLeft >= 0 else {
        throw GalleyError(.limitExceeded, "with its styles, the cell is over the limit of \(Limits.cellValues) values")
      }
      // What a style holds names no style, so none can lead back to itself.
      names.context.styles = nil
      defer { names.context.styles = styles }
      do { try keys.read(names.inner(style), into: &root) } catch let error as GalleyError {
        throw GalleyError(error.kind, "the style \(name.debugDescription) does not suit this place: \(error)")
      }
    }
  }
}

extension JSON {
  /// How many values it has, with a long string as several.
  fileprivate var cost: Int {
    (items ?? object?.members.map(\.value))?.reduce(1) { $0 + $1.cost } ?? 1 + (string?.utf8.count ?? 0) / 32
  }
}
