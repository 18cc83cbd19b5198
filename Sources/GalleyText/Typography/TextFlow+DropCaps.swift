extension TextFlow {
  /// The text with fewer lines for each drop cap that is wider than its box or reaches below it, or nil if none does.
  var withSmallerDropCaps: AttributedText? {
    let text: MeasuredText = measurer.text
    let stacker = TierStacker(measurer: measurer, box: box)
    var smaller: [(bytes: Range<Int>, lineCount: Int)] = []
    for line in lines {
      guard let cap = stacker.text.dropCap(of: line) else { continue }
      let paragraph: MeasuredParagraph = text.paragraph(of: line.hardLine)
      let room: Length = box.width - paragraph.style.trailingIndent - line.slot.start
      let (width, depth): (Length, Length) = (line.slot.length, stacker.bottom(of: cap, on: line) - line.top)
      guard width > room || depth > box.bottom - line.top else { continue }
      // A cap grows about in step with its lines. Where this is still too many, the next try takes one less.
      let share: Double = min(
        room.points / max(width.points, 1), (box.bottom - line.top).points / max(depth.points, 1), 1)
      let lineCount = Int((Double(cap.lineCount) * max(share, 0)).rounded(.up))
      smaller.append((text.analysis.bytes(cap.units), min(lineCount, cap.lineCount - 1)))
    }
    guard !smaller.isEmpty else { return nil }
    var source: AttributedText = text.original
    source.updateAttributes(inBytes: smaller.map(\.bytes)) { $1.dropCap = smaller[$0].lineCount }
    return source
  }
}
