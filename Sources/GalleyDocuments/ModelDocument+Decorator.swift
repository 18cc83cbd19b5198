extension ModelDocument {
  private enum Kind: String, CaseIterable {
    case birthdate, favoriteMusic, friendRequest
  }

  func decorator(named decorator: String) throws -> any Decorator {
    func allow(_ known: String...) throws {
      guard let stray = givenKeys.first(where: { !known.contains($0) }) else { return }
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
