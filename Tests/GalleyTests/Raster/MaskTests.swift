import GalleyBook
import Testing

/// The blur and the enlargement of a shadow's mask, against their definitions.
struct MaskTests {
  /// Random rows, each of which repeats a few times, as those of a box do.
  private static func mask(width: Int, height: Int, random: inout RandomText) -> [UInt8] {
    var rows: [[UInt8]] = []
    while rows.count < height {
      rows += repeatElement(
        (0..<width).map { _ in random.pick([0, 255, UInt8(random.next() % 256)]) }, count: random.pick([1, 1, 2, 4]))
    }
    return Array(rows.prefix(height).joined())
  }

  @Test(arguments: [2, 3, 4, 7, 50])
  func anEnlargedMaskRunsStraightBetweenTheCentresOfItsPixels(step: Int) {
    var random = RandomText(seed: UInt64(step))
    let area = PixelRect(left: -2, top: 3, right: 3, bottom: 15)
    let mask: [UInt8] = MaskTests.mask(width: area.width, height: area.height, random: &random)
    /// Each small pixel's share of a large one, out of twice the step.
    func share(of small: Int, among all: Range<Int>, at large: Int) -> Int {
      let centre: Int = min(max(2 * large + 1, (2 * all.lowerBound + 1) * step), (2 * all.upperBound - 1) * step)
      return max(2 * step - abs(centre - (2 * small + 1) * step), 0)
    }
    for top in [area.top * step, area.top * step + 2 * step + 1] {
      let part = PixelRect(
        left: area.left * step + 1, top: top, right: min(area.right * step, 9), bottom: area.bottom * step)
      var rows: [Int] = []
      MaskEnlarger(area: area, step: step).forEachRow(of: mask, in: part) { y, row in
        let downs: [Int] = (area.top..<area.bottom).map { share(of: $0, among: area.top..<area.bottom, at: y) }
        let expected: [Int] = (part.left..<part.right).map { x in
          let sum: Int = mask.indices.filter { downs[$0 / area.width] > 0 }.reduce(0) {
            $0 + Int(mask[$1]) * downs[$1 / area.width]
              * share(of: area.left + $1 % area.width, among: area.left..<area.right, at: x)
          }
          return (sum + 2 * step * step) / (4 * step * step)
        }
        #expect(row.prefix(part.width).map(Int.init) == expected)
        rows.append(y)
      }
      #expect(rows == Array(part.top..<part.bottom))
    }
  }

  @Test func aBlurIsTheRoundedMeanAcrossAndThenDown() {
    var random = RandomText(seed: 1)
    let (width, height): (Int, Int) = (9, 20)
    var mask: [UInt8] = MaskTests.mask(width: width, height: height, random: &random)
    let across: [Int] = mask.indices.map { index in
      ((-1...1).filter { (0..<width).contains(index % width + $0) }.reduce(0) { $0 + Int(mask[index + $1]) } + 1) / 3
    }
    let expected: [Int] = mask.indices.map { index in
      ([-width, 0, width].filter { mask.indices.contains(index + $0) }.reduce(0) { $0 + across[index + $1] } + 1) / 3
    }
    // One box of radius 1 has a variance of two thirds.
    let blur = BoxBlur(deviation: (2.0 / 3).squareRoot())
    blur.apply(to: &mask, width: width, height: height)
    #expect(blur.reach == 1)
    #expect(mask.map(Int.init) == expected)
  }
}
