import CZlib

/// Writes whole zlib streams: with ISA-L for speed, and with zlib for size.
package enum Deflater {
  /// Streams are pooled because freeing their half a megabyte after each image has malloc return it to the kernel.
  private static let pool = ContextPool<DeflateStream>(budget: 16 << 20) {
    DeflateStream(.fast, scratchSize: 320 << 10)
  }

  /// The input as zlib compresses it, at a level from 1 to 9.
  package static func compressed(_ input: ArraySlice<UInt8>, level: Int32 = 6) -> [UInt8] {
    var length: uLongf = compressBound(uLong(input.count))
    return [UInt8](unsafeUninitializedCapacity: Int(length)) { output, count in
      _ = input.withUnsafeBufferPointer {
        compress2(output.baseAddress, &length, $0.baseAddress, uLong($0.count), level)
      }
      count = Int(length)
    }
  }

  /// What a zlib stream holds. It is nil for one that is broken, or that holds more than `mostBytes`.
  package static func decompressed(_ input: ArraySlice<UInt8>, mostBytes: Int) -> [UInt8]? {
    // A stream does not say how much it holds, so it gets more room until that is enough.
    var room: Int = min(8 * input.count + 1_024, mostBytes)
    while true {
      var output = [UInt8](repeating: 0, count: room)
      var length = uLongf(room)
      let status: Int32 = input.withUnsafeBufferPointer {
        uncompress(&output, &length, $0.baseAddress, uLong($0.count))
      }
      guard status == Z_BUF_ERROR, room < mostBytes else { return status == Z_OK ? Array(output[..<Int(length)]) : nil }
      room = min(4 * room, mostBytes)
    }
  }

  /// Appends the compressed form of the first `count` bytes of `input`.
  static func compress(_ input: [UInt8], count: Int, _ compression: Bitmap.Compression, into output: inout [UInt8]) {
    guard compression == .fast else {
      // On a dithered picture, zlib's best level takes 800 ns for a byte and its usual level 80 ns. Each level is used
      // only for as many bytes as it can compress in two seconds.
      output += compressed(input[..<count], level: count <= 2_500_000 ? 9 : count <= 25_000_000 ? 6 : 1)
      return
    }
    // Only making a context can fail, and a stream's cannot.
    try? pool.withContext { BlankMargins(of: input, count: count).compress(input, by: $0, into: &output) }
  }
}
