import GalleyBook
import Testing

/// The fixtures are 32 by 16 pixels when upright: red and green above blue and white.
struct ImageTests {
  private let quarters: Image

  init() throws { quarters = try Image(contentsOfFile: fixture("quarters.png")) }

  @Test(arguments: ["quarters.png", "quarters.webp", "quarters-cmyk.jpg"] + (1...8).map { "quarters-\($0).jpg" })
  func everyFormatAndOrientationDecodesUpright(file: String) throws {
    let bitmap = Bitmap(try Image(contentsOfFile: fixture(file)))
    #expect((bitmap.width, bitmap.height) == (32, 16))
    #expect(bitmap[4, 4]?.isRed == true)
    #expect(bitmap[4, 12]?.isBlue == true)
    #expect(bitmap[28, 12]?.isInk == false)
  }

  @Test(arguments: ["quarters.png", "quarters.webp", "quarters-1.jpg"])
  func aCutOffImageIsRefused(file: String) throws {
    let bytes: [UInt8] = try Files.read(fixture(file))
    #expect(failure { try Image(bytes: bytes.dropLast(bytes.count / 4)) }?.kind == .corruptData)
  }

  @Test func anEnormousImageIsRefusedFromItsHeader() throws {
    var bytes: [UInt8] = try Files.read(fixture("quarters-1.jpg"))
    let frame: Int = try #require(bytes.firstRange(of: [0xFF, 0xC0])).lowerBound
    bytes.replaceSubrange(frame + 5..<frame + 9, with: [0xEA, 0x60, 0xEA, 0x60])
    #expect(failure { try Image(bytes: bytes) }?.kind == .limitExceeded)
  }

  @Test func aPictureKeepsItsAspectAndStandsOnTheBaselineOrIsCentred() throws {
    let layout: TextLayout = try layOut(Picture(quarters, height: 40))
    #expect(layout.lines[0].width == 80)
    #expect(layout.lines[0].baseline == 40)
    // Inter's capitals are 2048/2816 em tall.
    #expect(
      isClose(try layOut(Picture(quarters, height: 40, alignment: .center)).lines[0].baseline, 20 + 17 * 1_024 / 2_816))
  }

  @Test func shrinkingAveragesInsteadOfAliasing() throws {
    let stripes = Image(
      width: 60, height: 4, premultiplied: (0..<240).flatMap { $0 % 2 == 0 ? [0, 0, 0, 255] : [255, 255, 255, 255] })
    let pixel: RGBA = try #require(try draw(Picture(stripes, width: 5, height: 20))[5, 10])
    #expect((125...130).contains(pixel.red))
  }

  @Test func roundedCornersCutACircle() throws {
    let black = Image(width: 1, height: 1, premultiplied: [0, 0, 0, 255])
    #expect(isClose(try draw(Picture(black, width: 30, cornerRadius: 15)).darkness, .pi * 30 * 30, within: 6))
  }

  @Test func aBackgroundImageFillsByCroppingInsideRoundCorners() throws {
    let decorator = PlainDecorator("", backdrop: Backdrop(image: quarters, cornerRadius: 8))
    let bitmap: Bitmap = try AttributedCell(decorator: decorator, height: 40).render(width: 20, scale: 1)
    #expect(bitmap[0, 0]?.alpha == 0)
    #expect(bitmap[3, 10]?.isRed == true)
    #expect(bitmap[3, 30]?.isBlue == true)
    #expect(bitmap[17, 30]?.isInk == false)
  }

  @Test func aGradientIsLinear() throws {
    let gradient = Gradient(colors: [.black, .white], start: .zero, end: Point(x: 1, y: 0))
    let bitmap: Bitmap = try AttributedCell(decorator: PlainDecorator("", backdrop: Backdrop(gradient: gradient)))
      .render(width: 100, scale: 1)
    #expect([9, 49, 89].map { bitmap[$0, 3]?.red } == [24, 126, 228])
    #expect(Bitmap(try Image(bytes: bitmap.png())) == bitmap)
  }

  @Test func textWrapsBesideALeadingImageWhichMirrors() throws {
    let avatar = LeadingImage(Picture(quarters, width: 40, height: 40), accessibilityName: "Ana's photo")
    let cell = AttributedCell(decorator: PlainDecorator("Hi", leadingImage: avatar))
    let (left, right): (CellLayout, CellLayout) = (
      try cell.layout(width: 200), try cell.layout(width: 200, traits: .rightToLeft)
    )
    #expect(left.size.height == 62)
    #expect(left.leadingImageFrame?.x == 16)
    #expect(left.text.lines[0].x == 68)
    #expect(right.leadingImageFrame?.x == 144)
    #expect(isClose(right.text.lines[0].x + right.text.lines[0].width, 132))
    #expect(left.accessibilityLabel == "Ana's photo, Hi")
  }
}
