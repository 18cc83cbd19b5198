import CISAL
import CZlib

/// Writes one zlib stream in parts, for input that is too large to hold, or to compress at zlib's pace.
final class DeflateStream {
  /// A compressed part that refers to nothing before it, and ends on a whole byte.
  struct Copy {
    fileprivate var bytes: [UInt8] = []
    fileprivate let count: Int
    fileprivate let checksum: UInt32
  }

  private var stream: ISALStream
  private var checksum: UInt32 = 1

  init(_ compression: Bitmap.Compression) {
    stream = ISALStream(level: compression == .fast ? 1 : 2, scratchSize: 512 << 10)
  }

  func compress(_ input: [UInt8], before ending: ISALStream.Ending, into output: inout [UInt8]) {
    checksum = isal_adler32(checksum, input, UInt64(input.count))
    stream.compress(input[...], before: ending, into: &output)
    if ending == .nothing { output.append(Int(checksum), size: 4) }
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
