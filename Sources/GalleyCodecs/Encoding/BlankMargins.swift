/// The long runs of zeros at the start and the end of some scanlines, which need not be compressed or summed.
///
/// With a palette the background is index 0, and rows have no filter, so a card's top and bottom margins are such runs.
struct BlankMargins {
  /// Margins are looked for in steps of this many bytes.
  private static let step: Int = 8 * DeflateStream.Copy.zerosInByte
  /// A margin of fewer steps is compressed with the rest, since each one adds some 30 bytes to a file.
  private static let fewestSteps: Int = 12
  private static let zeros = [UInt8](repeating: 0, count: step + 1)

  /// The bytes between the margins. They are never none.
  let content: Range<Int>
  private let count: Int

  /// Finds the margins of the first `count` of `bytes`.
  init(of bytes: [UInt8], count: Int) {
    let step: Int = BlankMargins.step
    /// Returns the length of the longest margin of less than `room` bytes, whose steps start at `start`.
    func margin(within room: Int, start: (Int) -> Int) -> Int {
      let most: Int = max(room - 2, 0) / step
      let steps: Int = bytes.withByteView { bytes in
        BlankMargins.zeros.withByteView { zeros in
          (0..<most).first { !bytes.dropFirst(start($0)).hasPrefix(of: zeros, count: step + 1) } ?? most
        }
      }
      return steps < BlankMargins.fewestSteps ? 0 : steps * step + 1
    }
    let before: Int = margin(within: count) { $0 * step }
    content = before..<count - margin(within: count - before) { count - ($0 + 1) * step - 1 }
    self.count = count
  }

  /// Writes the zlib stream of `bytes` through `stream`.
  func compress(_ bytes: [UInt8], by stream: DeflateStream, into output: inout [UInt8]) {
    output += ISALStream.zlibHeader
    if content.count < count {
      let start: Int = output.count
      compressBetweenMargins(bytes, by: stream, into: &output)
      // The margins' own blocks, and the codes that ISA-L chooses without them, can add over a tenth to the file of a
      // nearly blank picture. Such a one is compressed again, whole.
      guard output.count - start < 700 + count / 200 else { return }
      output.removeSubrange(start...)
    }
    stream.compress(bytes[..<count], before: .nothing, into: &output)
  }

  private func compressBetweenMargins(_ bytes: [UInt8], by stream: DeflateStream, into output: inout [UInt8]) {
    if content.lowerBound > 0 { stream.append(DeflateStream.Copy(zeros: content.lowerBound), to: &output) }
    guard content.upperBound < count else { return stream.compress(bytes[content], before: .nothing, into: &output) }
    stream.compress(bytes[content], before: .freshStart, into: &output)
    stream.append(DeflateStream.Copy(zeros: count - content.upperBound), to: &output)
    stream.finish(into: &output)
  }
}
