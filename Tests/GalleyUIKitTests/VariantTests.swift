import Foundation
import GalleyBook
import GalleyUIKit
import Testing

/// What apps keep in constants. Each is first read by whichever variant comes first.
private enum Kept {
  static let title: String = NSLocalizedString("order.shipped", comment: "")
  static let shout: String = title + "!"
  static let larger: UIFont = .systemFont(ofSize: UIFont.preferredFont(forTextStyle: .body).pointSize + 1)
  static let amounts: NumberFormatter = {
    let formatter = NumberFormatter()
    formatter.numberStyle = .decimal
    return formatter
  }()
  static let shared = UIColor(white: 0.5, alpha: 1)
}

private let globalTitle: String = NSLocalizedString("order.packing", comment: "")

struct VariantTests {
  private func text(in locale: String, _ make: @escaping @Sendable () -> String) throws -> String {
    try layOut(traits: appTraits(Traits(locale: locale))) { string(make()) }.text.string
  }

  @Test func staticsFollowVariantsThatRace() async throws {
    let expected: [String: String] = [
      "en": "Shipped! Being packed 1,234.5", "de": "Versandt! Wird verpackt 1.234,5", "ja": "発送済み! 梱包中 1,234.5",
    ]
    try await withThrowingTaskGroup { group in
      for (locale, words) in repeatElement(expected, count: 10).joined() {
        group.addTask {
          let own: String = try text(in: locale) {
            "\(Kept.shout) \(globalTitle) \(Kept.amounts.string(from: 1_234.5) ?? "")"
          }
          #expect(own == words)
        }
      }
      try await group.waitForAll()
    }
  }

  /// The body style is 17 points by default, and 33 at the second accessibility size.
  @Test func aStaticFontFollowsTheContentSize() throws {
    for (size, points) in [(ContentSize.default, 18.0), (.ax2, 34), (.default, 18)] {
      #expect(try attributes(traits: Traits(contentSize: size)) { [.font: Kept.larger] }.size == points)
    }
  }

  @Test func aStaticThatReadsNoVariantIsMadeOnce() throws {
    let identities: [ObjectIdentifier] = try ["en", "de"].map { locale in
      try Traits(locale: locale).runUIKit { ObjectIdentifier(Kept.shared) }
    }
    #expect(identities[0] == identities[1])
  }

  @Test func aCellCanBeDrawnInsideAnotherVariant() throws {
    let words: [String] = try appTraits(Traits(locale: "de")).runUIKit {
      [Kept.title, try text(in: "en") { Kept.title }, Kept.title]
    }
    #expect(words == ["Versandt", "Shipped", "Versandt"])
  }

  @Test func theCurrentLocaleIsTheVariants() throws {
    let day = Date(timeIntervalSince1970: 1_773_489_600)
    #expect(try text(in: "de-CH") { Locale.current.identifier + " " + Locale.preferredLanguages[0] } == "de_CH de-CH")
    #expect(try text(in: "de") { 1_234.5.formatted() } == "1.234,5")
    #expect(try text(in: "en") { 1_234.5.formatted() } == "1,234.5")
    #expect(try text(in: "fr") { day.formatted(.dateTime.month(.wide)) } == "mars")
    #expect(try text(in: "de") { day.formatted(.dateTime.month(.wide)) } == "März")
    #expect(try text(in: "de") { Calendar.current.monthSymbols[4] } == "Mai")
    #expect(try text(in: "fr") { DateFormatter().monthSymbols[4] } == "mai")
  }

  /// The words are CLDR's.
  @Test func formattersSpeakTheVariantsLanguage() throws {
    #expect(try text(in: "en") { ListFormatter.localizedString(byJoining: ["A", "B", "C"]) } == "A, B, and C")
    #expect(try text(in: "de") { ListFormatter().string(from: ["A", "B", 3]) ?? "" } == "A, B und 3")
    #expect(
      try text(in: "de") { RelativeDateTimeFormatter().localizedString(fromTimeInterval: -6_600) } == "vor 1 Stunde")
    #expect(
      try text(in: "en") { RelativeDateTimeFormatter().localizedString(from: DateComponents(day: 3)) } == "in 3 days")
    let named: String = try text(in: "en") {
      let formatter = RelativeDateTimeFormatter()
      formatter.dateTimeStyle = .named
      return [-86_400, 0, 15 * 86_400].map(formatter.localizedString(fromTimeInterval:)).joined(separator: "|")
    }
    #expect(named == "yesterday|now|in 2 weeks")
  }

  @Test func durations() throws {
    func duration(
      _ seconds: Double, in locale: String = "en",
      _ change: @escaping @Sendable (DateComponentsFormatter) -> Void = { _ in }
    )
      throws -> String
    {
      try text(in: locale) {
        let formatter = DateComponentsFormatter()
        change(formatter)
        return formatter.string(from: seconds) ?? "nil"
      }
    }
    #expect(
      try [45, 65, 3_723, 90_000, -65, .nan].map { try duration($0) } == [
        "45", "1:05", "1:02:03", "1d 1:00:00", "-1:05", "nil",
      ])
    #expect(try duration(5) { ($0.allowedUnits, $0.zeroFormattingBehavior) = ([.minute, .second], .pad) } == "00:05")
    #expect(try duration(3_900) { $0.unitsStyle = .full } == "1 hour, 5 minutes")
    #expect(try duration(3_900) { $0.unitsStyle = .abbreviated } == "1h 5m")
    #expect(try duration(6_600, in: "de") { ($0.unitsStyle, $0.maximumUnitCount) = (.full, 1) } == "2 Stunden")
    #expect(try duration(60 * 86_400) { $0.unitsStyle = .full } == "2 months, 1 day")
    let error: GalleyError? = #expect(throws: GalleyError.self) {
      try duration(60) { $0.includesApproximationPhrase = true }
    }
    #expect(error?.key == "includesApproximationPhrase")
  }
}
