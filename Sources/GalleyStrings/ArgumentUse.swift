/// One place where a string reads an argument.
package struct ArgumentUse {
  /// What printf takes the argument for.
  package enum Kind {
    case object, cString, integer, real

    init(conversion: Unicode.Scalar) {
      self =
        switch conversion {
        case "@": .object
        case "s", "S": .cString
        case "f", "F", "e", "E", "g", "G": .real
        default: .integer
        }
    }

    package var isNumber: Bool { self == .integer || self == .real }
  }

  /// The index of the argument, counted from 0.
  var position: Int
  /// The specifier that shows the argument, or nil where the argument only chooses a plural form or gives a width.
  var specifier: FormatPiece.Specifier?

  package var kind: Kind { specifier.map { Kind(conversion: $0.conversion) } ?? .integer }
}

extension StringCatalog.Entry {
  private static var mostArguments: Int { 100 }

  /// The argument that a specifier asks for by number or by name. Names count in the order of the source language.
  func position(of specifier: FormatPiece.Specifier) -> Int? {
    guard specifier.argument == nil, let name = specifier.name else { return specifier.argument }
    var names: [String?] = []
    let formats: [String] = translations[sourceLanguage]?.message.formats(for: "other") ?? []
    for case .specifier(let own) in formats.flatMap(FormatPiece.parse).prefix(200) {
      if own.name == name { return own.argument ?? names.count }
      if own.argument == nil && (own.name == nil || !names.contains(own.name)) { names.append(own.name) }
    }
    return nil
  }

  /// What a translation reads where each plural takes the form `category`, or in all its forms for nil.
  func uses(in translation: StringCatalog.Translation, category: String? = nil) -> [ArgumentUse] {
    var uses: [ArgumentUse] = []
    func walk(_ message: StringCatalog.Message, from start: Int, depth: Int) {
      for format in message.formats(for: category) {
        var next: Int = start
        for case .specifier(let specifier) in FormatPiece.parse(format) {
          let substitution: StringCatalog.Substitution? = specifier.substitution.flatMap {
            translation.substitutions[$0]
          }
          for case .argument(let position) in [specifier.width, specifier.precision] {
            uses.append(ArgumentUse(position: position ?? next))
            if position == nil { next &+= 1 }
          }
          let index: Int = position(of: specifier) ?? substitution?.argument ?? next
          if specifier.argument == nil { next &+= 1 }
          uses.append(ArgumentUse(position: index, specifier: substitution == nil ? specifier : nil))
          if let substitution, depth < 3 { walk(substitution.message, from: index, depth: depth + 1) }
        }
      }
    }
    walk(translation.message, from: 0, depth: 0)
    return uses.filter { (0..<Self.mostArguments).contains($0.position) }
  }

  /// The uses of each argument that the key, or any form of `translations`, takes.
  package func arguments(key: String, in translations: some Collection<StringCatalog.Translation>) -> [[ArgumentUse]] {
    let all: [ArgumentUse] = ([StringCatalog.Translation(message: .format(key))] + translations).flatMap {
      uses(in: $0)
    }
    var arguments = [[ArgumentUse]](repeating: [], count: all.map { $0.position + 1 }.max() ?? 0)
    for use in all { arguments[use.position].append(use) }
    // A plural whose forms never show their number still needs one.
    if translations.contains(where: \.message.isPlural) && !all.contains(where: \.kind.isNumber) {
      if arguments.isEmpty { arguments = [[]] }
      arguments[arguments.count - 1].append(ArgumentUse(position: arguments.count - 1))
    }
    return arguments
  }

  /// The uses of each argument that the key, or the string in any of its languages, takes.
  package func arguments(key: String) -> [[ArgumentUse]] { arguments(key: key, in: translations.values) }
}
