/// The `model` of a built-in decorator. A missing key takes the value of that decorator's sample.
public struct ModelDocument: Hashable, Sendable {
  /// For `birthdate`: the person's name.
  public var name: String?
  /// For `birthdate`: the date of birth.
  public var birthday: CalendarDay?
  /// For `birthdate`: the reader's date.
  public var today: CalendarDay?
  /// For `birthdate`: whether the terms are shown.
  public var showsTerms: Bool?
  /// For `favoriteMusic`: the favourite artists.
  public var artists: [String]?
  /// For `friendRequest`: everyone who has asked.
  public var names: [String]?
  /// For `friendRequest`: the minutes since the newest request.
  public var minutesAgo: Int?

  /// Creates a model with no keys.
  public init() {}
}

extension ModelDocument: DocumentObject {
  private enum Kind: String, CaseIterable {
    case birthdate, favoriteMusic, friendRequest
  }

  static let keys = KeyTable<ModelDocument>([
    .key("name", \.name), .key("birthday", \.birthday), .key("today", \.today), .key("showsTerms", \.showsTerms),
    .key("artists", \.artists), .key("names", \.names), .key("minutesAgo", \.minutesAgo),
  ])

  func decorator(named decorator: String) throws -> any Decorator {
    func allow(_ known: String...) throws {
      guard let stray = ModelDocument.keys.names(in: self).first(where: { !known.contains($0) }) else { return }
      throw GalleyError.unknown("\(decorator) key", stray, key: "model", known: known)
    }
    switch try withKey("decorator", { try Kind.named(decorator) }) {
    case .birthdate:
      try allow("name", "birthday", "today", "showsTerms")
      let sample: BirthdateDecorator.Model = .sample
      return BirthdateDecorator(
        BirthdateDecorator.Model(
          name: name ?? sample.name, birthday: birthday ?? sample.birthday, today: today ?? sample.today,
          showsTerms: showsTerms ?? sample.showsTerms))
    case .favoriteMusic:
      try allow("artists")
      return FavoriteMusicDecorator(artists.map(FavoriteMusicDecorator.Model.init) ?? .sample)
    case .friendRequest:
      try allow("names", "minutesAgo")
      let sample: FriendRequestDecorator.Model = .sample
      return FriendRequestDecorator(
        FriendRequestDecorator.Model(names: names ?? sample.names, minutesAgo: minutesAgo ?? sample.minutesAgo))
    }
  }
}
