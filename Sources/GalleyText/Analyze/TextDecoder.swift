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
    let utf16: BufferWriter<Int, UInt16> = self.utf16.refill(count: bytes.count)
    let characters: BufferWriter<Int, CharacterProperties> = self.characters.refill(count: bytes.count)
    let flags: BufferWriter<Int, UnitFlags> = self.flags.refill(count: bytes.count + 1)
    let byteOffsets: BufferWriter<Int, Int32> = self.byteOffsets.refill(count: bytes.count + 1)
    let known: ScalarTable<CharacterProperties>.Reader = table.known
    spanEnds.removeAll()
    var position: Int = 0
    var offset: Int = 0
    for span in spans {
      while offset < span.byteEnd {
        byteOffsets[position] = Int32(truncatingIfNeeded: offset)
        let scalar: UInt32 = TextDecoder.scalar(at: &offset, in: bytes)
        let unit = UInt16(truncatingIfNeeded: scalar)
        utf16[position] = unit
        characters[position] = known[unit]
        if characters[position].scalar != scalar {
          characters[position] = table.properties(of: scalar)
          if scalar.isSupplementary, let pair = Unicode.Scalar(scalar) {
            utf16[position] = UTF16.leadSurrogate(pair)
            flags[position] = characters[position].unitFlags
            position &+= 1
            utf16[position] = UTF16.trailSurrogate(pair)
            byteOffsets[position] = byteOffsets[position - 1]
            characters[position] = characters[position - 1]
            characters[position].unitFlags.formIntersection([.mayJoin, .isNumber])
          }
        }
        flags[position] = characters[position].unitFlags
        position &+= 1
      }
      spanEnds.append(position)
    }
    flags[position] = .startsCluster
    byteOffsets[position] = Int32(truncatingIfNeeded: offset)
    return DecodedText(
      utf16: utf16.view[0..<position], characters: BufferWriter(view: characters.view[0..<position]),
      flags: BufferWriter(view: flags.view[0..<position + 1]), byteOffsets: byteOffsets.view[0..<position + 1],
      spanEnds: spanEnds.view)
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
