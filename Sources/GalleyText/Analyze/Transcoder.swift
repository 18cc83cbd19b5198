/// Turns UTF-8 into UTF-16, and notes where each unit came from. A `String`'s bytes are always valid.
struct Transcoder: ~Copyable {
  private(set) var utf16 = UnitBuffer<UInt16>()
  /// The UTF-8 offset of each unit, with one more value for the end of the text.
  private(set) var byteOffsets = UnitBuffer<Int32>()
  private(set) var spanEnds = Buffer<SpanIndex, Int>()
  /// The offsets of four lanes. It is a variable because the compiler would add to a constant lane by lane.
  private var steps = SIMD4<Int32>(0, 1, 2, 3)

  @inline(never)
  mutating func transcode(_ bytes: BufferView<Int, UInt8>, spans: ValuesOf<ResolvedSpan>) {
    // No text has more UTF-16 units than UTF-8 bytes.
    var cursor = Cursor(
      bytes: bytes, utf16: utf16.refill(count: bytes.count), byteOffsets: byteOffsets.refill(count: bytes.count &+ 1),
      steps: steps)
    let lastWord: Int = bytes.count &- Cursor.wordSize
    var ends: BufferCursor<Int> = spanEnds.refill(count: spans.count).cursor
    for span in spans.borrowed {
      let end: Int = span.value.byteEnd
      let lastStart: Int = min(end &- 1, lastWord)
      while cursor.offset <= lastStart { cursor.addSome(before: end) }
      while cursor.offset < end { cursor.addOne() }
      // The last step may have gone past the span.
      var position: Int = cursor.position
      while cursor.byteOffsets[position &- 1] >= end { position &-= 1 }
      ends.write(position)
    }
    byteOffsets[cursor.position] = Int32(truncatingIfNeeded: bytes.count)
    utf16.remove(from: cursor.position)
    byteOffsets.remove(from: cursor.position &+ 1)
  }
}

/// A place in the bytes and in the units.
private struct Cursor {
  static var wordSize: Int { 8 }

  let bytes: BufferView<Int, UInt8>
  let utf16: BufferWriter<Int, UInt16>
  let byteOffsets: BufferWriter<Int, Int32>
  let steps: SIMD4<Int32>
  var offset: Int = 0
  var position: Int = 0

  /// Adds at least one scalar from the next eight bytes. They are converted as if all their UTF-8 sequences were as
  /// long as the first, and the cursor then moves past only the leading ones that really are.
  @inline(__always)
  mutating func addSome(before end: Int) {
    let word: UInt64 = bytes.word(at: offset)
    let offsets: SIMD4<Int32> = steps &+ Int32(truncatingIfNeeded: offset)
    if word & 0x80 == 0 {
      let count: Int = (word & 0x8080_8080_8080_8080).trailingZeroBitCount >> 3
      utf16.store(SIMD8(truncatingIfNeeded: unsafeBitCast(word, to: SIMD8<UInt8>.self)), at: position)
      byteOffsets.store(offsets, at: position)
      byteOffsets.store(offsets &+ 4, at: position &+ 4)
      offset &+= count
      position &+= count
    } else if word & 0x20 == 0 {
      let pairs: SIMD4<UInt16> = unsafeBitCast(word, to: SIMD4<UInt16>.self)
      let count: Int = (word & 0x00E0_00E0_00E0_00E0 ^ 0x00C0_00C0_00C0_00C0).trailingZeroBitCount >> 4
      utf16.store((pairs & 0x1F) &<< 6 | pairs &>> 8 & 0x3F, at: position)
      byteOffsets.store(offsets &+ steps, at: position)
      offset &+= 2 &* count
      position &+= count
      // Most words in these alphabets are followed by one space.
      if count < 4 && bytes[offset] < 0x80 {
        add(UInt32(bytes[offset]))
        offset &+= 1
      }
    } else if word & 0x10 == 0 {
      repeat { addThreeBytes() } while offset < end && bytes[offset] >> 4 == 0xE
    } else {
      addOne()
    }
  }

  mutating func addOne() {
    let lead = UInt32(bytes[offset])
    guard lead & 0xF0 != 0xE0 else { return addThreeBytes() }
    let count: Int = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : 4
    var scalar: UInt32 = count == 1 ? lead : count == 2 ? lead & 0x1F : lead & 0x07
    for step in 1..<count { scalar = scalar << 6 | UInt32(bytes[offset &+ step] & 0x3F) }
    if scalar.isSupplementary { add(0xD7C0 &+ scalar >> 10) }
    add(scalar.isSupplementary ? 0xDC00 | scalar & 0x3FF : scalar)
    offset &+= count
  }

  private mutating func addThreeBytes() {
    // The marker of the first byte is shifted out of the unit.
    let markers: UInt32 = 0x80 << 6 + 0x80
    add(UInt32(bytes[offset]) << 12 &+ UInt32(bytes[offset &+ 1]) << 6 &+ UInt32(bytes[offset &+ 2]) &- markers)
    offset &+= 3
  }

  private mutating func add(_ unit: UInt32) {
    utf16[position] = UInt16(truncatingIfNeeded: unit)
    byteOffsets[position] = Int32(truncatingIfNeeded: offset)
    position &+= 1
  }
}
