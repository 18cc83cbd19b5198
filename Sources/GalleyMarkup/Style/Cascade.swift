/// Finds the style of each element of one document, from Galley's own sheets, its attributes and the document's CSS.
final class Cascade {
  /// All that an element's style follows from.
  private struct Key: Hashable {
    var parent: ObjectIdentifier
    var declarations: [ObjectIdentifier]
    var facts: Style.Facts
  }

  /// A cached style with its parent. The parent is kept alive, since its address is part of the style's `Key`.
  private struct Known {
    var style, parent: Style
  }

  /// The most styles that are kept for sharing.
  private static var mostShared: Int { 2_000 }
  /// The styles that only Galley's own sheets have made, which all documents share.
  private static let usualStyles: Locked<[Key: Known]> = Locked([:])
  private static var remedy: StaticString { "give it less markup, or fewer rules of style" }

  private let defaults: StyleSheet
  private let editors: StyleSheet?
  private var own = StyleSheet()
  private let expand: (String) -> String
  /// The declarations of each attribute that has been read, by its bytes. An HTML parser opens an unclosed element such
  /// as `<b>` again in each paragraph, so one attribute may come many times.
  private var attributes: [[UInt8]: Declarations] = [:]
  private var shared: [Key: Known] = [:]
  /// The styles met so far that are among `usualStyles`.
  private var usual: Set<ObjectIdentifier> = [ObjectIdentifier(Style.root)]
  private var styleCount: Int = 0

  /// Creates the cascade of the tree `root`. `expand` puts a template's values into some of its text.
  init(for root: Element, defaults: StyleSheet, expand: @escaping (String) -> String) throws {
    self.defaults = defaults
    self.expand = expand
    let hasClasses: Bool = !root.all { element in
      !element.attributes.isEmpty && ["class", "data-list", "data-checked"].contains { element.attributes[$0] != nil }
    }.isEmpty
    editors = hasClasses ? DefaultStyles.editors : nil
    for sheet in root.all(where: { $0.name == "style" }) where MediaQuery.matches(sheet.attributes["media"] ?? "") {
      try WorkBudget.spend(1_500 * Double(sheet.text.utf8.count), remedy: Cascade.remedy)
      own.add(sheet.text, expand: expand)
    }
  }

  /// The style of `element`, and those of its pseudo-elements by their names.
  func styles(of element: Element, facts: Style.Facts, inside parent: Style) throws
    -> (element: Style, parts: [String: Style])
  {
    var keys: [String] = [element.name, ""]
    keys += element.attributes["class"].map { Set($0.words).map { "." + $0 } } ?? []
    keys += element.attributes["id"].map { ["#" + $0] } ?? []
    let mostSteps: Int = 20_000_000
    var stepsLeft: Int = mostSteps
    let weak: [StyleSheet.Rule] = defaults.rules(for: element, keys: keys, stepsLeft: &stepsLeft)
    let middle: [StyleSheet.Rule] = editors?.rules(for: element, keys: keys, stepsLeft: &stepsLeft) ?? []
    let strong: [StyleSheet.Rule] = own.rules(for: element, keys: keys, stepsLeft: &stepsLeft)
    let byteCount: Int = element.attributes.values.reduce(0) { $0 + $1.utf8.count }
    try WorkBudget.spend(
      stepsLeft <= 0 ? .infinity : Double(4_000 + 100 * (mostSteps - stepsLeft) + 60 * byteCount),
      remedy: Cascade.remedy)

    func matching(_ part: String, in rules: [StyleSheet.Rule]) -> [Declarations] {
      rules.filter { $0.selector.part == part }.map(\.declarations)
    }
    let hints: [Declarations] = try declarations(PresentationalAttributes.css(of: element, expand: expand)) { $0 }
    let authored: [Declarations] =
      try matching("", in: strong) + declarations(element.attributes["style"] ?? "", expand: expand)
    let style: Style = try style(
      from: matching("", in: weak) + hints + matching("", in: middle) + authored,
      isBuiltIn: hints.isEmpty && authored.isEmpty,
      facts: facts, inside: parent)
    var parts: [String: Style] = [:]
    for part in [weak, middle, strong].joined().map(\.selector.part) where !part.isEmpty && parts[part] == nil {
      parts[part] = try self.style(
        from: matching(part, in: weak + middle + strong), isBuiltIn: false, facts: Style.Facts(), inside: style)
    }
    return (style, parts)
  }

  /// The declarations of an attribute, or none if it is empty.
  private func declarations(_ css: String, expand: (String) -> String) throws -> [Declarations] {
    guard !css.isEmpty else { return [] }
    let bytes: [UInt8] = Array(css.utf8)
    if let known = attributes[bytes] { return [known] }
    try WorkBudget.spend(1_000 * Double(bytes.count), remedy: Cascade.remedy)
    let read = Declarations(CSSScanner.withoutComments(css), expand: expand)
    attributes[bytes] = read
    return [read]
  }

  private func style(from all: [Declarations], isBuiltIn: Bool, facts: Style.Facts, inside parent: Style) throws
    -> Style
  {
    let key = Key(parent: ObjectIdentifier(parent), declarations: all.map(ObjectIdentifier.init), facts: facts)
    if let known = shared[key] { return known.style }
    let isUsual: Bool = isBuiltIn && facts.language == nil && usual.contains(key.parent)
    // What a usual style costs must not depend on whether another document has made it already.
    var steps: Int = 20_000
    func make() throws -> Known {
      let declarations: [Declarations.Declaration] = all.flatMap(\.normal) + all.flatMap(\.important)
      let (values, work): (StyleValues, Int) = try Cascade.values(from: declarations, inside: parent.values)
      if !isUsual { steps += work }
      return Known(style: Style(values, facts: facts, inside: parent, number: styleCount), parent: parent)
    }
    let known: Known = try (isUsual ? Cascade.usualStyles.withLock { $0[key] } : nil) ?? make()
    styleCount += 1
    try WorkBudget.spend(Double(steps), remedy: Cascade.remedy)
    // A style that starts an unbroken group is not shared, since each such element needs a group number of its own.
    guard known.style.attributes.unbrokenGroup == parent.attributes.unbrokenGroup else { return known.style }
    if shared.count == Cascade.mostShared { (shared, usual) = ([:], []) }
    shared[key] = known
    guard isUsual else { return known.style }
    usual.insert(ObjectIdentifier(known.style))
    Cascade.usualStyles.withLock { styles in
      if styles.count == Cascade.mostShared { styles.removeAll() }
      styles[key] = known
    }
    return known.style
  }

  /// Applies declarations, of which a later one overrides an earlier. Also returns the work that this took.
  private static func values(from declarations: [Declarations.Declaration], inside parent: StyleValues) throws -> (
    values: StyleValues, steps: Int
  ) {
    var values = StyleValues(text: parent.text)
    var steps: Int = 200 * declarations.count
    for case .variable(let name, let value) in declarations { values.text.variables[name] = value }
    if declarations.contains(where: { if case .variable = $0 { true } else { false } }) {
      steps += 200 * values.text.variables.count
    }
    var winners: [Int: Property.Setting] = [:]
    for declaration in declarations {
      if case .setting(let index, let setting) = declaration { winners[index] = setting }
      guard case .waiting(let name, let given) = declaration else { continue }
      let mostParts: Int = 200
      var room: Int = mostParts
      let read: [Declarations.Declaration] =
        given.substituting(values.text.variables, room: &room).map { Declarations.settings(of: name, to: $0) } ?? []
      steps += 5_000 + 500 * (mostParts - room)
      try WorkBudget.check(Double(steps), remedy: Cascade.remedy)
      // As in CSS, a value that proves invalid once its variables are replaced still overrides earlier declarations.
      for index in Shorthand.longhands(of: name) ?? [] { winners[index] = .unset }
      for case .setting(let index, let setting) in read { winners[index] = setting }
    }
    for (index, setting) in winners.sorted(by: { $0.key < $1.key }) {
      Property.all[index].apply(setting, to: &values, parent: parent)
    }
    return (values, steps)
  }
}
