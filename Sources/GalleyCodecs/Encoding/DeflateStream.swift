import CISAL
import CZlib

/// Writes zlib streams with ISA-L, one after another and each in parts. The caller writes each one's header.
final class DeflateStream: PooledContext {
  /// A compressed part that refers to nothing before it, and ends on a whole byte.
  struct Copy {
    fileprivate var bytes: [UInt8] = []
    fileprivate let count: Int
    fileprivate let checksum: UInt32
  }

  private var stream: ISALStream
  private var checksum: UInt32 = 1

  /// Creates a stream. The more scratch space it has, the longer its blocks are.
  init(_ compression: Bitmap.Compression, scratchSize: Int = 512 << 10) {
    stream = ISALStream(level: compression == .fast ? 1 : 2, scratchSize: scratchSize)
  }

  var byteCount: Int { stream.byteCount }

  func compress(_ input: ArraySlice<UInt8>, before ending: ISALStream.Ending, into output: inout [UInt8]) {
    checksum = input.withUnsafeBufferPointer { isal_adler32(checksum, $0.baseAddress, UInt64($0.count)) }
    stream.compress(input, before: ending, into: &output)
    if ending == .nothing { appendChecksum(to: &output) }
  }

  /// Ends a stream whose last part was a copy.
  func finish(into output: inout [UInt8]) {
    // The last block, of the fixed code, with nothing but its end.
    output += [0x03, 0x00]
    appendChecksum(to: &output)
  }

  private func appendChecksum(to output: inout [UInt8]) {
    output.append(Int(checksum), size: 4)
    checksum = 1
  }

  /// Compresses `input` into a part that can be appended many times. Both this and `append` must follow a part that was
  /// ended with a fresh start.
  func makeCopy(of input: [UInt8]) -> Copy {
    var copy = Copy(count: input.count, checksum: isal_adler32(1, input, UInt64(input.count)))
    stream.compress(input[...], before: .freshStart, into: &copy.bytes)
    return copy
  }

  func append(_ copy: Copy, to output: inout [UInt8]) {
    output += copy.bytes
    checksum = UInt32(adler32_combine(uLong(checksum), uLong(copy.checksum), copy.count))
  }
}

extension DeflateStream.Copy {
  /// How many zeros one byte of a block can stand for: four matches of the longest length.
  static let zerosInByte: Int = 4 * 258

  /// The start of a block (RFC 1951, 3.2.7) in whose code a match of 258 bytes at a distance of 1 is two zero bits, and
  /// the end of the block is two ones. After the code come a literal zero and the first match.
  private static let startOfZeros: [UInt8] = [
    0xEC, 0xE1, 0x81, 0x00, 0x00, 0x00, 0x00, 0x80, 0x20, 0xEC, 0x4F, 0xBD, 0x48, 0x15,
  ]

  /// Creates the part for a run of zeros, whose `count` is one more than a positive multiple of `zerosInByte`.
  init(zeros count: Int) {
    precondition(count > 1 && count % Self.zerosInByte == 1)
    let threeMatchesAndEnd: UInt8 = 0b1100_0000
    let bytes: [UInt8] =
      Self.startOfZeros + repeatElement(0, count: count / Self.zerosInByte - 1) + [threeMatchesAndEnd]
    // Adler-32's low sum stays 1, and is added to its high sum for each zero.
    self.init(bytes: bytes, count: count, checksum: UInt32(count % 65_521) << 16 | 1)
  }
}
