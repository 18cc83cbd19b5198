/// A text as UTF-16 units with their properties, which the parts of the analyzer refine in place.
struct DecodedText: BitwiseCopyable {
  let utf16: PerUnit<UInt16>
  let characters: BufferWriter<Int, CharacterProperties>
  let flags: BufferWriter<Int, UnitFlags>
  let byteOffsets: PerUnit<Int32>
  let spanEnds: BufferView<SpanIndex, Int>

  /// Moves `span` on to the one that holds `position`, or to the last.
  @inline(__always)
  func move(_ span: inout SpanIndex, to position: Int) {
    while spanEnds[span] <= position && span < spanEnds.lastIndex { span = span.next }
  }
}

/// Turns UTF-8 into a `DecodedText`.
struct TextDecoder: ~Copyable {
  private var utf16 = UnitBuffer<UInt16>()
  private var characters = UnitBuffer<CharacterProperties>()
  private var flags = UnitBuffer<UnitFlags>()
  private var byteOffsets = UnitBuffer<Int32>()
  private var spanEnds = Buffer<SpanIndex, Int>()

  @inline(never)
  mutating func decode(_ bytes: BufferView<Int, UInt8>, spans: Rows<ResolvedSpan>, table: CharacterTable) -> DecodedText
  {
    // No text has more UTF-16 units than UTF-8 bytes.
    var cursor = Cursor(
      bytes: bytes, known: table.known, utf16: utf16.refill(count: bytes.count),
      characters: characters.refill(count: bytes.count),
      flags: flags.refill(count: bytes.count + 1), byteOffsets: byteOffsets.refill(count: bytes.count + 1))
    spanEnds.removeAll()
    for span in spans {
      while let scalar = cursor.addKnownScalars(upTo: span.byteEnd) { cursor.add(table.properties(of: scalar)) }
      spanEnds.append(cursor.position)
    }
    let count: Int = cursor.position
    flags[count] = .startsCluster
    byteOffsets[count] = Int32(truncatingIfNeeded: bytes.count)
    return DecodedText(
      utf16: utf16.view[0..<count], characters: BufferWriter(view: characters.view[0..<count]),
      flags: BufferWriter(view: flags.view[0..<count + 1]), byteOffsets: byteOffsets.view[0..<count + 1],
      spanEnds: spanEnds.view)
  }
}

/// A place in the bytes and in the units.
private struct Cursor {
  let bytes: BufferView<Int, UInt8>
  let known: ScalarTable<CharacterProperties>.Reader
  let utf16: BufferWriter<Int, UInt16>
  let characters: BufferWriter<Int, CharacterProperties>
  let flags: BufferWriter<Int, UnitFlags>
  let byteOffsets: BufferWriter<Int, Int32>
  var offset: Int = 0
  var position: Int = 0

  /// Goes on to the byte `end`, or past a scalar that is not known or takes two units, which it returns to be added.
  @inline(never)
  mutating func addKnownScalars(upTo end: Int) -> UInt32? {
    var own: Cursor = self
    defer {
      offset = own.offset
      position = own.position
    }
    while own.offset < end {
      own.byteOffsets[own.position] = Int32(truncatingIfNeeded: own.offset)
      let scalar: UInt32 = Cursor.scalar(at: &own.offset, in: own.bytes)
      let unit = UInt16(truncatingIfNeeded: scalar)
      own.utf16[own.position] = unit
      own.known.copy(unit, to: own.characters, at: own.position)
      guard own.characters[own.position].scalar == scalar else { return scalar }
      own.flags[own.position] = own.characters[own.position].unitFlags
      own.position &+= 1
    }
    return nil
  }

  mutating func add(_ character: CharacterProperties) {
    characters[position] = character
    flags[position] = character.unitFlags
    position += 1
    guard character.scalar.isSupplementary, let pair = Unicode.Scalar(character.scalar) else { return }
    utf16[position - 1] = UTF16.leadSurrogate(pair)
    utf16[position] = UTF16.trailSurrogate(pair)
    byteOffsets[position] = byteOffsets[position - 1]
    characters[position] = character
    flags[position] = character.unitFlags.intersection([.mayJoin, .isNumber])
    position += 1
  }

  /// A `String`'s bytes are always valid, and reading them directly takes half the time of its scalar view.
  @inline(__always)
  private static func scalar(at offset: inout Int, in bytes: BufferView<Int, UInt8>) -> UInt32 {
    func take(_ mask: UInt8) -> UInt32 {
      defer { offset &+= 1 }
      return UInt32(bytes[offset] & mask)
    }
    let lead: UInt8 = bytes[offset]
    if lead < 0x80 { return take(0xFF) }
    if lead < 0xE0 { return take(0x1F) << 6 | take(0x3F) }
    if lead < 0xF0 { return take(0x0F) << 12 | take(0x3F) << 6 | take(0x3F) }
    return take(0x07) << 18 | take(0x3F) << 12 | take(0x3F) << 6 | take(0x3F)
  }
}
