extension Module {
  /// A module of the three built-in decorators.
  public static func attributed(
    header: Row? = nil, footer: Row? = nil, birthdate: BirthdateDecorator.Model, music: FavoriteMusicDecorator.Model,
    friends: FriendRequestDecorator.Model, onSelect: SelectionHandler? = nil
  ) -> Module {
    let rows: [Row] = [
      Row(BirthdateDecorator(birthdate)), Row(FavoriteMusicDecorator(music)), Row(FriendRequestDecorator(friends)),
    ]
    return Module(header: header, footer: footer, rows: rows, onSelect: onSelect)
  }
}
