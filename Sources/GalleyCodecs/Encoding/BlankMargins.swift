/// The long runs of zeros at the start and the end of some scanlines, which need not be compressed or summed again.
///
/// With a palette the background is index 0, and rows have no filter, so a card's top and bottom margins are such runs.
struct BlankMargins {
  /// Margins are taken in blocks of this many bytes.
  private static let blockSize: Int = 1 << 15
  private static let zeros = [UInt8](repeating: 0, count: blockSize)
  private static let block: DeflateStream.Copy = DeflateStream(.fast, scratchSize: 320 << 10).makeCopy(of: zeros)

  /// The bytes between the margins. They are never none.
  let content: Range<Int>
  private let blocksBefore, blocksAfter: Int

  /// Finds the margins of the first `count` of `bytes`.
  init(of bytes: [UInt8], count: Int) {
    let size: Int = BlankMargins.blockSize
    let most: Int = max(count - 1, 0) / size
    func isBlank(from start: Int) -> Bool {
      bytes.withByteView { bytes in
        BlankMargins.zeros.withByteView { bytes.dropFirst(start).hasPrefix(of: $0, count: size) }
      }
    }
    blocksBefore = (0..<most).first { !isBlank(from: $0 * size) } ?? most
    blocksAfter = (0..<most - blocksBefore).first { !isBlank(from: count - ($0 + 1) * size) } ?? most - blocksBefore
    content = blocksBefore * size..<count - blocksAfter * size
  }

  /// Writes the zlib stream of `bytes` through `stream`.
  func compress(_ bytes: [UInt8], by stream: DeflateStream, into output: inout [UInt8]) {
    output += ISALStream.zlibHeader
    for _ in 0..<blocksBefore { stream.append(BlankMargins.block, to: &output) }
    stream.compress(bytes[content], before: blocksAfter == 0 ? .nothing : .freshStart, into: &output)
    guard blocksAfter > 0 else { return }
    for _ in 0..<blocksAfter { stream.append(BlankMargins.block, to: &output) }
    stream.finish(into: &output)
  }
}
