/// Which parts of a text become links, and where they lead.
public struct LinkDetection: Hashable, Sendable {
  /// Whether what starts with `http://`, `https://` or `www.` does.
  public var findsURLs: Bool
  /// Whether an e-mail address does, as `mailto:`.
  public var findsAddresses: Bool
  /// What the link of an `@mention` has before its name, or nil to leave mentions alone.
  public var mentionPrefix: String?
  /// The same for a `#tag`.
  public var tagPrefix: String?

  /// Creates rules. The defaults find all four kinds.
  public init(
    findsURLs: Bool = true, findsAddresses: Bool = true, mentionPrefix: String? = "mention:",
    tagPrefix: String? = "tag:"
  ) {
    self.findsURLs = findsURLs
    self.findsAddresses = findsAddresses
    self.mentionPrefix = mentionPrefix
    self.tagPrefix = tagPrefix
  }

  /// Nothing, for a run inside text that has rules.
  public static let off = LinkDetection(findsURLs: false, findsAddresses: false, mentionPrefix: nil, tagPrefix: nil)
}
