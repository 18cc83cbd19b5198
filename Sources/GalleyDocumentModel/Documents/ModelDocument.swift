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
  static let keys = KeyTable<ModelDocument>([
    .key("name", \.name), .key("birthday", \.birthday), .key("today", \.today), .key("showsTerms", \.showsTerms),
    .key("artists", \.artists), .key("names", \.names), .key("minutesAgo", \.minutesAgo),
  ])

  /// The names of the keys that the model has.
  package var givenKeys: [String] { ModelDocument.keys.names(in: self) }
}
