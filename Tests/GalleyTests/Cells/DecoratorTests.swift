import Foundation
import GalleyTesting
import Showcase
import Testing

struct DecoratorTests {
  @Test func aSideImageNeedNotBeOptional() throws {
    struct Row: Decorator {
      let image: Image

      func attributedTitle(_ traits: Traits) -> AttributedText { "a" }
      func leadingImage(_ traits: Traits) -> SideImage { SideImage(Picture(image, width: 40, height: 40), spacing: 4) }
    }
    let row: any Decorator = Row(image: try Image(contentsOfFile: fixture("quarters.png")))
    #expect(try AttributedCell(decorator: row).layout(width: 200).text.frame.x == 16 + 40 + 4)
    #expect(row.trailingImage(Traits()) == nil)
  }

  private func birthday(_ month: Int, _ day: Int, today: CalendarDay, terms: Bool = false) -> AttributedText {
    let model = BirthdateDecorator.Model(
      name: "Ana", birthday: CalendarDay(year: 1992, month: month, day: day), today: today, showsTerms: terms)
    return BirthdateDecorator(model).attributedTitle(Traits())
  }

  @Test(arguments: [
    (12, 31, 2026, "today"), (1, 1, 2026, "tomorrow"), (1, 10, 2026, "in 10 days"), (12, 30, 2026, "in 364 days"),
    (12, 30, 2027, "in 365 days"), (2, 29, 2026, "in 59 days"), (2, 29, 2027, "in 60 days"),
  ])
  func birthdateCountsDaysFromNewYearsEve(month: Int, day: Int, year: Int, when: String) {
    #expect(
      birthday(month, day, today: CalendarDay(year: year, month: 12, day: 31)).string.hasPrefix(
        "Ana’s birthday is \(when)."))
  }

  @Test func birthdateShowsTermsOnlyWhenAsked() {
    let today = CalendarDay(Date(timeIntervalSince1970: 0), in: .gmt)
    #expect(!birthday(1, 1, today: today).string.contains("Terms"))
    let segments: [AttributedText.Segment] = birthday(1, 1, today: today, terms: true).segments
    #expect(segments.map(\.attributes.weight) == [.bold, nil, nil])
    #expect(segments.map(\.attributes.spacingBefore) == [nil, 3, 3])
    #expect(segments.map(\.attributes.color) == [nil, .mutedLabel, .mutedLabel])
    #expect(segments[2].text.contains("Terms"))
    #expect(segments.allSatisfy { $0.attributes.textStyle == .footnote })
    #expect(failure { try Renderer.shared.prepare(birthday(2, 30, today: today)) }?.key == "birthday")
  }

  @Test(arguments: [
    (0, "Tell us"), (1, "with A."), (2, "with A and B."), (3, "with A, B, and C."), (5, "with A, B, and 3 more."),
  ])
  func favoriteMusicListsArtists(count: Int, phrase: String) throws {
    let model = FavoriteMusicDecorator.Model(artists: Array(["A", "B", "C", "D", "E"].prefix(count)))
    let text: AttributedText = FavoriteMusicDecorator(model).attributedTitle(Traits())
    let (icon, prompt): (TextAttributes, TextAttributes) = (
      text.segments[0].attributes, try #require(text.segments.last).attributes
    )
    #expect(text.string.contains(phrase))
    #expect(icon.object == .icon("radio"))
    #expect(icon.size == 25)
    #expect(icon.color == .orange)
    #expect(icon.alignment == .center)
    #expect(prompt.size == 14)
    #expect(prompt.spacingBefore == 9)
    #expect(prompt.alignment == .center)
  }

  @Test(arguments: [
    (1, 0, "A wants to be your friend.\n\u{FFFC} Just now"),
    (2, 1, "A and B want to be friends.\n\u{FFFC} 1 minute ago"),
    (3, 125, "A, B, and 1 other want to be friends.\n\u{FFFC} 2 hours ago"),
    (4, 1_440, "A, B, and 2 others want to be friends.\n\u{FFFC} 1 day ago"),
    (0, 0, "No friend requests are waiting."),
  ])
  func friendRequestIsRightForAnyNumber(count: Int, minutes: Int, expected: String) {
    let names: [String] = Array(["A", "B", "C", "D"].prefix(count))
    let text: AttributedText = FriendRequestDecorator(FriendRequestDecorator.Model(names: names, minutesAgo: minutes))
      .attributedTitle(Traits())
    #expect(text.string == expected)
    #expect(text.segments.filter { $0.attributes.weight == .bold }.map(\.text) == Array(names.prefix(2)))
    #expect(
      text.segments.filter { $0.attributes.object == .icon("people") }.map(\.attributes.color)
        == (count > 0 ? [.blue] : []))
  }

  @Test(arguments: [Traits.light, .rightToLeft])
  func namesInAnotherDirectionDoNotScrambleTheSentence(traits: Traits) throws {
    let decorator = FriendRequestDecorator(FriendRequestDecorator.Model(names: ["שרה", "عمر", "x"]))
    let layout: TextLayout = try AttributedCell(decorator: decorator).layout(width: nil, traits: traits).text
    let starts: [Double] = ["שרה", "عمر", "1", "friends", "."].map { layout.glyphs(of: $0)[0].position.x }
    #expect(starts == starts.sorted())
  }

  @Test func aThemeReachesTheBuiltInDecorators() throws {
    let theme = Theme(
      family: "Noto Serif", textStyles: [.subheadline: TextStyle.Metrics(size: 30)],
      colors: ["secondaryLabel": .pureRed, "orange": .pureBlue])
    let music = AttributedCell(decorator: FavoriteMusicDecorator(.sample))
    let glyphs: [TextLayout.Glyph] = try music.layout(traits: Traits(theme: theme)).text.allGlyphs
    #expect(glyphs[0].advance == 50)
    #expect(glyphs[1].family == "Noto Serif")
    #expect(try !music.render(scale: 0.5, traits: Traits(theme: theme)).places(where: \.isBlue).isEmpty)
    #expect(try Color.mutedLabel.resolved(for: Traits(theme: theme)).isRed)
  }

  @Test(arguments: ["en", "es", "de", "ru", "ar", "hi", "bn", "ja", "zh-Hans"])
  func theDecoratorsPassTheAuditInEveryLanguageAndSize(locale: String) {
    let book = Book("", traits: Traits(locale: locale)) {
      Component("C") {
        for days in [0, 1, 2, 5, 21] {
          Story("Birthday \(days)") {
            BirthdateDecorator(
              BirthdateDecorator.Model(
                name: "Ana", birthday: CalendarDay(year: 1992, month: 3, day: 1 + days),
                today: CalendarDay(year: 2026, month: 3, day: 1), showsTerms: true))
          }
        }
        for count in 0...4 {
          let names: [String] = Array(FriendRequestDecorator.Model.sample.names.prefix(count))
          Story("Music \(count)") { FavoriteMusicDecorator(FavoriteMusicDecorator.Model(artists: names)) }
          Story("Friends \(count)") {
            FriendRequestDecorator(FriendRequestDecorator.Model(names: names, minutesAgo: 70 * (count - 1)))
          }
        }
      }
    }
    assertAudit(of: book, variants: ContentSize.allCases.map(Variant.contentSize) + [.dark, .increasedContrast])
  }

  @Test func aLanguageThatTheyLackIsWhollyEnglishAndReported() {
    let text: AttributedText = FriendRequestDecorator(.sample).attributedTitle(Traits(locale: "fr"))
    #expect(text.string == "Ana, Kenji, and 3 others want to be friends.\n\u{FFFC} 2 hours ago")
    #expect(
      Set(text.translationFaults)
        == Set(["galley.friends.many", "galley.friends.others"].map(TranslationFault.init(missing:))))
  }

  @Test func oneCellShowsOneRowAfterAnother() throws {
    var cell = AttributedCell()
    cell.configure(decorator: PlainDecorator(Run("a\nb").lineHeight(20)))
    #expect(try cell.size(width: 375) == Size(width: 375, height: 62))
    cell.configure(decorator: PlainDecorator(Icon("star").size(20).lineHeight(30), insets: Insets(5)))
    #expect(try cell.size(width: nil) == Size(width: 30, height: 40))
  }

  @Test func theShowcaseMatchesItsGoldens() { assertGoldens(of: showcase) }

  @Test func theShowcasePassesTheAudit() { assertAudit(of: showcase) }
}
