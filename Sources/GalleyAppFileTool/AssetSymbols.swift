import Foundation

/// The symbols that Xcode generates for the images and the colours of asset catalogs.
struct AssetSymbols {
  private struct Kind {
    let folderExtension, resource, type, suffix: String
    /// UIKit's own members of `type`, which Xcode does not declare again.
    var standardNames: Set<String> = []

    static let image = Kind(folderExtension: "imageset", resource: "ImageResource", type: "UIImage", suffix: "Image")
    static let color = Kind(
      folderExtension: "colorset", resource: "ColorResource", type: "UIColor", suffix: "Color",
      standardNames: [
        "black", "blue", "brown", "clear", "cyan", "darkGray", "gray", "green", "label", "lightGray", "link", "magenta",
        "orange", "purple", "red", "secondaryLabel", "separator", "tertiaryLabel", "white", "yellow",
      ])
  }

  /// An asset's name, after those of the folders that provide a namespace for it.
  private typealias Name = ArraySlice<String>

  private(set) var text: String = ""

  /// `sources` are the app's files. A name that they declare themselves is not declared again on `UIColor` or `UIImage`.
  init(catalogs: [String], besides sources: [String]) {
    for kind in [Kind.image, .color] {
      let names: [Name] = catalogs.flatMap { AssetSymbols.names(of: kind, in: URL(fileURLWithPath: $0)) }
      let resources: String = AssetSymbols.members(for: names, of: kind, omitting: []) { symbol, name in
        "static let `\(symbol)` = \(kind.resource)(name: \(name.debugDescription), bundle: .main)"
      }
      let values: String = AssetSymbols.members(
        for: names, of: kind,
        omitting: Set(sources.flatMap { AssetSymbols.statics(of: kind.type, in: $0) }).union(kind.standardNames)
      ) { symbol, name in
        "static var `\(symbol)`: \(kind.type) { \(kind.type)(resource: \(kind.resource)(name: \(name.debugDescription), bundle: .main)) }"
      }
      text += "extension \(kind.resource) {\n\(resources)}\nextension \(kind.type) {\n\(values)}\n"
    }
  }

  /// The names of the static properties that a file's extensions give to `type`.
  private static func statics(of type: String, in source: String) -> [String] {
    guard source.utf8.contains("extension \(type)".utf8) else { return [] }
    let tokens: [Token] = Tokenizer.tokens(of: Array(source.utf8)).filter { $0.depth < 2 && $0.text != "`" }
    var (names, isInside): ([String], Bool) = ([], false)
    for index in tokens.indices.dropLast(2) {
      let (first, second): (Token, String) = (tokens[index], tokens[index + 1].text)
      if first.depth == 0, ["extension", "}"].contains(first.text) {
        isInside = first.text == "extension" && second == type
      }
      if isInside, ["static", "class"].contains(first.text), ["let", "var"].contains(second) {
        names.append(tokens[index + 2].text)
      }
    }
    return names
  }

  private static func names(of kind: Kind, in folder: URL) -> [Name] {
    let entries: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return entries.sorted().map { folder.appending(path: $0) }.flatMap { entry -> [Name] in
      guard entry.pathExtension != kind.folderExtension else {
        return [[entry.deletingPathExtension().lastPathComponent]]
      }
      guard !entry.pathExtension.hasSuffix("set") else { return [] }
      let contents: String = (try? String(contentsOf: entry.appending(path: "Contents.json"), encoding: .utf8)) ?? ""
      let namespace: Name = contents.contains(/"provides-namespace"\s*:\s*true/) ? [entry.lastPathComponent] : []
      return names(of: kind, in: entry).map { namespace + $0 }
    }
  }

  /// The declarations of `names`, with an enumeration for each namespace.
  private static func members(
    for names: [Name], of kind: Kind, in namespace: String = "", omitting omitted: Set<String>,
    declare: (_ symbol: String, _ name: String) -> String
  ) -> String {
    var (text, seen): (String, Set<String>) = ("", omitted)
    for name in names {
      guard let first = name.first else { continue }
      let symbol: String = identifier(for: first, dropping: name.count == 1 ? kind.suffix : "", isType: name.count > 1)
      guard !symbol.isEmpty, seen.insert(symbol).inserted else { continue }
      guard name.count > 1 else {
        text += declare(symbol, namespace + first) + "\n"
        continue
      }
      let inner: [Name] = names.filter { $0.count > 1 && $0.first == first }.map { $0.dropFirst() }
      text +=
        "enum `\(symbol)` {\n\(members(for: inner, of: kind, in: namespace + first + "/", omitting: [], declare: declare))}\n"
    }
    return text
  }

  /// A name in camel case: "tab-home" is `tabHome`, and "URLIcon" `urlIcon`.
  private static func identifier(for name: String, dropping suffix: String, isType: Bool) -> String {
    var joined: String = name.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }
      .joined()
    if joined.count > suffix.count, joined.hasSuffix(suffix) { joined.removeLast(suffix.count) }
    if !isType {
      let capitals: Int = joined.prefix(while: \.isUppercase).count
      let count: Int = capitals > 1 && joined.dropFirst(capitals).first?.isLetter == true ? capitals - 1 : capitals
      joined = joined.prefix(count).lowercased() + joined.dropFirst(count)
    }
    return joined.first?.isNumber == true ? "_" + joined : joined
  }
}
