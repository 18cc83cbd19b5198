/// Compresses a large image's rows in bands. Much of a card is margins, whose rows are compressed once and repeated.
struct BandEncoder {
  /// The height of the block of margin rows that is compressed once. A longer margin repeats those compressed bytes.
  private static var copiedRows: Int { 16 }

  private let bitmap: Bitmap
  private let bandHeight: Int
  private let stream: DeflateStream
  private var scanlines: Scanlines
  private var copy: DeflateStream.Copy?
  private var top: Int = 0

  init(_ bitmap: Bitmap, scanlines: Scanlines, bandHeight: Int, compression: Bitmap.Compression) {
    self.bitmap = bitmap
    self.scanlines = scanlines
    self.bandHeight = bandHeight
    stream = DeflateStream(compression)
  }

  var isFinished: Bool { top == bitmap.height }

  /// Appends a band, and the copies that follow it.
  mutating func appendNext(to output: inout [UInt8]) {
    if top == 0 { output += ISALStream.zlibHeader }
    let limit: Int = min(top + bandHeight, bitmap.height)
    let margin: Range<Int>? = firstMargin(startingIn: top + 1..<limit + 1)
    let end: Int = margin?.lowerBound ?? limit
    scanlines.load(top..<end, of: bitmap)
    stream.compress(
      scanlines.bytes[...], before: margin != nil ? .freshStart : end < bitmap.height ? .more : .nothing, into: &output)
    top = end
    guard let margin else { return }
    if copy == nil {
      scanlines.load(margin.prefix(BandEncoder.copiedRows), of: bitmap)
      copy = stream.makeCopy(of: scanlines.bytes)
    }
    while let copy, top + BandEncoder.copiedRows <= margin.upperBound {
      stream.append(copy, to: &output)
      top += BandEncoder.copiedRows
    }
  }

  /// Rows that each repeat the one above, and are enough to be worth the end of a block. The last row is left to end
  /// the stream.
  private func firstMargin(startingIn starts: Range<Int>) -> Range<Int>? {
    var start: Int = starts.lowerBound
    while start < min(starts.upperBound, bitmap.height) {
      let end: Int = (start..<bitmap.height - 1).first { !scanlines.repeatsAbove[$0] } ?? bitmap.height - 1
      if end - start >= 2 * BandEncoder.copiedRows { return start..<end }
      start = end + 1
    }
    return nil
  }
}
