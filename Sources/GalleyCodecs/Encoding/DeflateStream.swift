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
