/// A text as UTF-16 units with their properties, which the parts of the analyzer refine in place.
struct DecodedText: BitwiseCopyable {
  /// The flags of all the characters of one paragraph together. A step of analysis is skipped where the paragraph has
  /// none of the characters that it looks for.
  struct Survey: BitwiseCopyable {
    var contentEnd: Int
    var flags: CharacterProperties.Flags
  }

  let utf16: PerUnit<UInt16>
  let characters: BufferWriter<Int, CharacterProperties>
  let flags: BufferWriter<Int, UnitFlags>
  let byteOffsets: PerUnit<Int32>
  let spanEnds: BufferView<SpanIndex, Int>
  /// One for each character that ends a paragraph, and one for the end of the text.
  let surveys: ValuesOf<Survey>
}

extension BufferView<SpanIndex, Int> {
  /// Moves `span` forwards to the span that holds `position`, or to the last span. This view must hold the spans' ends.
  func move(_ span: inout SpanIndex, to position: Int) {
    while self[span] <= position && span < lastIndex { span = span.next }
  }
}

/// Turns UTF-8 into a `DecodedText`: first into units, and then each of those into its properties.
struct TextDecoder: ~Copyable {
  private var transcoder = Transcoder()
  private var characters = UnitBuffer<CharacterProperties>()
  private var flags = UnitBuffer<UnitFlags>()
  private var surveys = BufferOf<DecodedText.Survey>()

  @inline(never)
  mutating func decode(_ bytes: BufferView<Int, UInt8>, spans: ValuesOf<ResolvedSpan>, table: CharacterTable)
    -> DecodedText
  {
    transcoder.transcode(bytes, spans: spans)
    let utf16: PerUnit<UInt16> = transcoder.utf16.view
    var describer = Describer(
      utf16: utf16, known: table.known, characters: characters.refill(count: utf16.count),
      flags: flags.refill(count: utf16.count &+ 1))
    surveys.removeAll()
    while let scalar = describer.addUsualScalars() {
      let character: CharacterProperties = table.properties(of: scalar)
      if character.has(.endsParagraph) {
        surveys.append(describer.takeSurvey())
      } else {
        describer.seen.formUnion(character.flags)
      }
      describer.add(character)
    }
    surveys.append(describer.takeSurvey())
    flags[utf16.count] = .startsCluster
    return DecodedText(
      utf16: utf16, characters: characters.writer, flags: flags.writer, byteOffsets: transcoder.byteOffsets.view,
      spanEnds: transcoder.spanEnds.view, surveys: surveys.view)
  }
}

/// A cursor that gives each unit its properties and its flags, starting at `position`.
private struct Describer {
  private static var blockSize: Int { 8 }
  private static var unusual: CharacterProperties.Flags { [.unknown, .endsParagraph] }

  let utf16: PerUnit<UInt16>
  let known: ScalarTable<CharacterProperties>.Reader
  let characters: BufferWriter<Int, CharacterProperties>
  let flags: BufferWriter<Int, UnitFlags>
  var position: Int = 0
  /// The flags of the paragraph so far.
  var seen: CharacterProperties.Flags = []

  /// Adds units until it meets a scalar that has not been looked up, ends a paragraph or takes two units. Returns that
  /// scalar for the caller to add, or nil at the end of the text.
  @inline(never)
  mutating func addUsualScalars() -> UInt32? {
    var own: Describer = self
    defer {
      position = own.position
      seen = own.seen
    }
    while own.position &+ Describer.blockSize <= own.utf16.endIndex {
      let isLatin1: Bool =
        (own.utf16.word(at: own.position) | own.utf16.word(at: own.position &+ 4)) & 0xFF00_FF00_FF00_FF00 == 0
      let page: BufferView<Int, CharacterProperties> = own.known.firstPage
      let known: ScalarTable<CharacterProperties>.Reader = own.known
      guard isLatin1 ? own.addBlock({ page.borrow(Int($0)) }) : own.addBlock({ known.borrow($0) }) else { break }
    }
    while own.position < own.utf16.endIndex {
      let unit: UInt16 = own.utf16[own.position]
      let character: Borrowed<CharacterProperties> = own.known.borrow(unit)
      guard character.value.flags.isDisjoint(with: Describer.unusual) else {
        guard UTF16.isLeadSurrogate(unit) else { return UInt32(unit) }
        return 0x10000 + UInt32(unit & 0x3FF) << 10 + UInt32(own.utf16[own.position + 1] & 0x3FF)
      }
      own.seen.formUnion(character.value.flags)
      own.set(own.position, to: character)
      own.position &+= 1
    }
    return nil
  }

  mutating func takeSurvey() -> DecodedText.Survey {
    defer { seen = [] }
    return DecodedText.Survey(contentEnd: position, flags: seen)
  }

  mutating func add(_ character: CharacterProperties) {
    characters[position] = character
    flags[position] = character.unitFlags
    position &+= 1
    guard character.scalar.isSupplementary else { return }
    characters[position] = character
    // Line breaking treats the second unit of a surrogate pair as a mark on the first, so that it never breaks there.
    characters[position].breakKind = BreakKind(.mark)
    flags[position] = character.unitFlags.intersection([.mayJoin, .isNumber])
    position &+= 1
  }

  /// Adds the next `blockSize` units. Returns false, and does not move on, if any of them has an `unusual` flag.
  @inline(__always)
  private mutating func addBlock(_ lookUp: (UInt16) -> Borrowed<CharacterProperties>) -> Bool {
    var all: CharacterProperties.Flags = seen
    for step in 0..<Describer.blockSize {
      let character: Borrowed<CharacterProperties> = lookUp(utf16[position &+ step])
      all.formUnion(character.value.flags)
      set(position &+ step, to: character)
    }
    guard all.isDisjoint(with: Describer.unusual) else { return false }
    seen = all
    position &+= Describer.blockSize
    return true
  }

  private func set(_ position: Int, to character: Borrowed<CharacterProperties>) {
    flags[position] = character.value.unitFlags
    characters.copy(character, to: position)
  }
}
