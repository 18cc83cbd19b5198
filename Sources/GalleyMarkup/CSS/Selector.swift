/// A selector of CSS: tests of one element, and of those around it.
struct Selector: Sendable {
  private enum Test: Sendable {
    case name(String)
    /// The operator is "" where the attribute need only be there, and otherwise as CSS writes it, such as "^=".
    case attribute(String, operator: String, value: String, ignoresCase: Bool)
    /// The element's place, from 1, is `step` times some whole number, plus `offset`.
    case place(step: Int, offset: Int, isFromEnd: Bool, isOfType: Bool)
    case any([Selector])
    case noneOf([Selector])
    case root, empty
  }

  /// The tests of one element, and the combinator that leads from it to the element of the step before.
  private struct Step: Sendable {
    var combinator: Unicode.Scalar
    var tests: [Test]
  }

  /// States that a picture is never in.
  private static let idleStates: Set<String> = Set(
    "hover active focus focus-within focus-visible visited target target-within".words)

  private var steps: [Step] = []
  /// The name of the pseudo-element that it selects, such as "before", or "" for an element itself.
  private(set) var part: String = ""
  private(set) var specificity: Int = 0

  /// Something that an element must have to match: ".class", "#id" or a name. It is "" where there is nothing such.
  var key: String {
    let keys: [String] = (steps.last?.tests ?? []).compactMap { test in
      switch test {
      case .name(let name): name
      case .attribute("class", "~=", let value, false): "." + value
      case .attribute("id", "=", let value, false): "#" + value
      default: nil
      }
    }
    return keys.last ?? ""
  }

  /// Returns the selectors between commas that can be read.
  static func list(_ text: ArraySlice<UInt8>, depth: Int = 0) -> [Selector] {
    var scanner = CSSScanner(rest: text)
    var found: [Selector] = []
    repeat {
      if let selector = Selector(scanner.text(upTo: ","), depth: depth) { found.append(selector) }
    } while scanner.take(",")
    return found
  }

  private init?(_ text: ArraySlice<UInt8>, depth: Int) {
    var scanner = CSSScanner(rest: text)
    scanner.skipSpace()
    while !scanner.rest.isEmpty {
      guard part.isEmpty, steps.count < CSSScanner.deepestNesting, depth < 4 else { return nil }
      let combinator: Unicode.Scalar = [">", "+", "~"].first { scanner.take(String($0)) } ?? " "
      scanner.skipSpace()
      var step = Step(combinator: combinator, tests: [])
      let start: Int = scanner.rest.startIndex
      if !scanner.take("*"), case let name = scanner.name().asciiLowercased, !name.isEmpty {
        step.tests.append(.name(name))
        specificity += 1
      }
      while let first = scanner.rest.first, ".#[:".utf8.contains(first) {
        guard readTest(from: &scanner, into: &step.tests, depth: depth) else { return nil }
      }
      guard scanner.rest.startIndex > start else { return nil }
      steps.append(step)
      scanner.skipSpace()
    }
    guard steps.first?.combinator == " " else { return nil }
  }

  private mutating func readTest(from scanner: inout CSSScanner, into tests: inout [Test], depth: Int) -> Bool {
    let classWeight: Int = 1 << 10
    if scanner.take(".") {
      tests.append(.attribute("class", operator: "~=", value: scanner.name(), ignoresCase: false))
    } else if scanner.take("#") {
      tests.append(.attribute("id", operator: "=", value: scanner.name(), ignoresCase: false))
      specificity += classWeight << 10 - classWeight
    } else if scanner.take("[") {
      guard let test = Selector.attributeTest(in: scanner.text(upTo: "]")), scanner.take("]") else { return false }
      tests.append(test)
    } else {
      let isPart: Bool = scanner.take("::") || !scanner.take(":")
      let name: String = scanner.name().asciiLowercased
      if isPart || name == "before" || name == "after" {
        part = name
        return ["before", "after", "marker"].contains(name)
      }
      var argument: ArraySlice<UInt8> = []
      if scanner.take("(") {
        argument = scanner.text(upTo: ")")
        guard scanner.take(")") else { return false }
      }
      if ["is", "where", "not"].contains(name) {
        let inner: [Selector] = Selector.list(argument, depth: depth + 1)
        tests.append(name == "not" ? .noneOf(inner) : .any(inner))
        specificity += name == "where" ? 0 : inner.map(\.specificity).max() ?? 0
        return !inner.isEmpty
      }
      guard let own = Selector.tests(forPseudoClass: name, argument) else { return false }
      tests += own
    }
    specificity += classWeight
    return true
  }

  private static func attributeTest(in text: ArraySlice<UInt8>) -> Test? {
    var scanner = CSSScanner(rest: text)
    scanner.skipSpace()
    let name: String = scanner.name().asciiLowercased
    scanner.skipSpace()
    guard let sign = ["=", "~=", "|=", "^=", "$=", "*="].first(where: { scanner.take($0) }) else {
      return scanner.rest.isEmpty ? .attribute(name, operator: "", value: "", ignoresCase: false) : nil
    }
    scanner.skipSpace()
    let value: String = scanner.string() ?? scanner.name()
    scanner.skipSpace()
    let ignoresCase: Bool = scanner.name().asciiLowercased == "i" || ["align", "dir", "type"].contains(name)
    return .attribute(
      name, operator: sign, value: ignoresCase ? value.asciiLowercased : value, ignoresCase: ignoresCase)
  }

  private static func tests(forPseudoClass name: String, _ argument: ArraySlice<UInt8>) -> [Test]? {
    func has(_ attribute: String) -> [Test] { [.attribute(attribute, operator: "", value: "", ignoresCase: false)] }
    func place(_ step: Int, _ offset: Int, isFromEnd: Bool) -> Test {
      .place(step: step, offset: offset, isFromEnd: isFromEnd, isOfType: name.hasSuffix("type"))
    }
    switch name {
    case "root": return [.root]
    case "empty": return [.empty]
    case "link", "any-link": return has("href")
    case "checked", "disabled": return has(name)
    case "first-child", "first-of-type": return [place(0, 1, isFromEnd: false)]
    case "last-child", "last-of-type": return [place(0, 1, isFromEnd: true)]
    case "only-child", "only-of-type": return [place(0, 1, isFromEnd: false), place(0, 1, isFromEnd: true)]
    case "nth-child", "nth-of-type", "nth-last-child", "nth-last-of-type":
      let given: String = String(decoding: argument.filter { $0 > 0x20 }, as: UTF8.self).asciiLowercased
      let halves: [Substring] = (["odd": "2n+1", "even": "2n"][given] ?? given)
        .split(separator: "n", maxSplits: 1, omittingEmptySubsequences: false)
      guard let step: Int32 = halves.count == 1 ? 0 : ["": 1, "+": 1, "-": -1][halves[0]] ?? Int32(halves[0]),
        let offset: Int32 = halves[halves.count - 1].isEmpty ? 0 : Int32(halves[halves.count - 1])
      else { return nil }
      return [place(Int(step), Int(offset), isFromEnd: name.hasPrefix("nth-last"))]
    default: return idleStates.contains(name) ? [.any([])] : nil
    }
  }

  /// Whether `element` matches. Each test takes from `stepsLeft`, and none passes once those have run out, since
  /// going back over ancestors and siblings can take any time.
  func matches(_ element: Element, stepsLeft: inout Int) -> Bool {
    matches(element, from: steps.count - 1, stepsLeft: &stepsLeft)
  }

  private func matches(_ element: Element, from index: Int, stepsLeft: inout Int) -> Bool {
    stepsLeft -= 1 + steps[index].tests.count
    guard stepsLeft > 0, steps[index].tests.allSatisfy({ Selector.passes($0, element, &stepsLeft) }) else {
      return false
    }
    guard index > 0 else { return true }
    let combinator: Unicode.Scalar = steps[index].combinator
    var other: Element = element
    while stepsLeft > 0, let parent = other.parent, combinator == " " || combinator == ">" || other.index > 0 {
      other = combinator == " " || combinator == ">" ? parent : parent.elements[other.index - 1]
      if matches(other, from: index - 1, stepsLeft: &stepsLeft) { return true }
      if combinator == ">" || combinator == "+" { break }
    }
    return false
  }

  private static func passes(_ test: Test, _ element: Element, _ stepsLeft: inout Int) -> Bool {
    switch test {
    case .name(let name): return element.name == name
    case .root: return element.parent == nil
    case .empty: return element.children.isEmpty
    case .any(let others): return others.contains { $0.matches(element, stepsLeft: &stepsLeft) }
    case .noneOf(let others): return !others.contains { $0.matches(element, stepsLeft: &stepsLeft) }
    case .attribute(let name, let sign, let wanted, let ignoresCase):
      guard let given = element.attributes[name] else { return false }
      if !sign.isEmpty { stepsLeft -= given.utf8.count * (sign == "*=" ? wanted.utf8.count : 1) / 8 }
      return sign.isEmpty || (stepsLeft > 0 && compare(ignoresCase ? given.asciiLowercased : given, sign, wanted))
    case .place(let step, let offset, let isFromEnd, let isOfType):
      let all: [Element] = element.parent?.elements ?? [element]
      let others: ArraySlice<Element> = isFromEnd ? all[(element.index + 1)...] : all[..<element.index]
      if isOfType { stepsLeft -= others.count / 8 }
      let distance: Int = (isOfType ? others.count { $0.name == element.name } : others.count) + 1 - offset
      return step == 0 ? distance == 0 : distance.isMultiple(of: step) && distance / step >= 0
    }
  }

  private static func compare(_ given: String, _ sign: String, _ wanted: String) -> Bool {
    switch sign {
    case "=": given == wanted
    case "~=": given.utf8.split { $0 <= 0x20 }.contains { $0.elementsEqual(wanted.utf8) }
    case "|=": given == wanted || given.hasPrefix(wanted + "-")
    case "^=": !wanted.isEmpty && given.hasPrefix(wanted)
    case "$=": !wanted.isEmpty && given.hasSuffix(wanted)
    default: !wanted.isEmpty && given.utf8.indices.contains { given.utf8[$0...].starts(with: wanted.utf8) }
    }
  }
}
