import CHarfBuzz

extension TextPreparer {
  /// A place where an isolate starts or ends, with the number that are open after it.
  struct IsolateEdge {
    var position: Int
    var opens: Bool
    var depth: Int = 0
  }

  func isolateEdges() -> [IsolateEdge] {
    guard !source.isolates.isEmpty else { return [] }
    func position(_ byte: Int) -> Int { utf16.indices.partitionPoint { units[$0].byteOffset >= byte } }
    var edges: [IsolateEdge] = source.isolates.flatMap {
      [
        IsolateEdge(position: position($0.lowerBound), opens: true),
        IsolateEdge(position: position($0.upperBound), opens: false),
      ]
    }
    edges.sort { ($0.position, $0.opens ? 1 : 0) < ($1.position, $1.opens ? 1 : 0) }
    var depth: Int = 0
    for index in edges.indices {
      depth += edges[index].opens ? 1 : -1
      edges[index].depth = depth
    }
    return edges
  }

  /// Sets `levels` for a paragraph, and returns the paragraph's own level.
  ///
  /// Isolates are not in the text, so ICU gets a copy with U+2068 and U+2069 around each.
  mutating func resolveLevels(in range: Range<Int>, direction: Direction, isolates: [IsolateEdge]) throws -> UInt8 {
    guard !range.isEmpty else { return direction == .rightToLeft ? 1 : 0 }
    let first: Int = isolates.indices.partitionPoint { isolates[$0].position > range.lowerBound }
    let edges: ArraySlice<IsolateEdge> = isolates[first...].prefix { $0.position < range.upperBound }
    let opened: Int = first == 0 ? 0 : min(isolates[first - 1].depth, Limits.nesting)

    var text = [UInt16](repeating: 0x2068, count: opened)
    var parts: [Range<Int>] = []
    var start: Int = range.lowerBound
    for edge in edges + [IsolateEdge(position: range.upperBound, opens: false)] {
      parts.append(text.count..<text.count + edge.position - start)
      text += utf16[start..<edge.position]
      if edge.position < range.upperBound { text.append(edge.opens ? 0x2068 : 0x2069) }
      start = edge.position
    }
    // To ICU these controls end a paragraph, and here they do not.
    for index in text.indices where (0x1C...0x1E).contains(text[index]) || text[index] == 0x85 {
      text[index] = text[index] == 0x85 ? 0x2028 : 0x200B
    }
    // An emoji that ICU does not know yet would count as a Latin letter.
    for index in text.indices where (0xD83D...0xD83F).contains(text[index]) {
      let scalar: UInt32 = 0x10000 + UInt32(text[index] & 0x3FF) << 10 + UInt32(text[index + 1] & 0x3FF)
      if context.properties(of: scalar).has(.prefersEmoji) { (text[index], text[index + 1]) = (0xD83D, 0xDE00) }
    }

    if text.count > TextPreparer.mostOpenBrackets { hideDeepBrackets(in: &text) }

    var (resolved, level): ([UInt8], UInt8) = try context.bidi.levels(of: text, direction: direction)
    var (position, gap): (Int, Int?) = (range.lowerBound, nil)
    for part in parts where !part.isEmpty {
      if let gap, let lowest = resolved[gap..<part.lowerBound].min(),
        lowest < min(resolved[gap - 1], resolved[part.lowerBound])
      {
        gapLevels[position] = lowest
      }
      (position, gap) = (position + part.count, part.upperBound)
    }
    if text.count > range.count { resolved = parts.flatMap { resolved[$0] } }
    if direction == .automatic && level == 0 && opened > 0 && edges.allSatisfy({ $0.depth > 0 }) {
      // A paragraph that is one isolate has no strong character outside it, and takes the isolate's direction.
      level = (resolved.min() ?? 0) & 1
    }
    // Even levels alone reorder nothing, and must not split what the path without bidi keeps whole.
    if level == 1 || resolved.contains(where: { $0 & 1 == 1 }) { levels = resolved }
    return level
  }

  /// The bidi algorithm pairs no bracket deeper than this (rule BD16). ICU pairs them all, in quadratic time.
  private static var mostOpenBrackets: Int { 63 }

  /// Turns the brackets that are too deep into another neutral character.
  private func hideDeepBrackets(in text: inout [UInt16]) {
    var closers: [UInt32] = []
    for index in text.indices where !UTF16.isSurrogate(text[index]) {
      let character: CharacterProperties = context.properties(of: UInt32(text[index]))
      if character.has(.closesBracket), let pair = closers.lastIndex(of: character.scalar) {
        closers.removeSubrange(pair...)
      } else if character.has(.opensBracket) && closers.count < TextPreparer.mostOpenBrackets {
        closers.append(hb_unicode_mirroring(hb_unicode_funcs_get_default(), character.scalar))
      } else if character.has(.opensBracket) {
        text[index] = UInt16(UInt8(ascii: "!"))
      }
    }
  }
}
