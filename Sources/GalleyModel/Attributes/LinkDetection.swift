/// Which parts of a text become links, and where they lead.
public struct LinkDetection: Hashable, Sendable {
  /// Whether text that starts with `http://`, `https://` or `www.` becomes a link.
  public var findsURLs: Bool
  /// Whether an e-mail address becomes a `mailto:` link.
  public var findsAddresses: Bool
  /// What the link of an `@mention` has before its name, or nil to leave mentions alone.
  public var mentionPrefix: String?
  /// What the link of a `#tag` has before its name, or nil to leave tags alone.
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

  /// Rules that find no links, for a run inside text that has rules.
  public static let off = LinkDetection(findsURLs: false, findsAddresses: false, mentionPrefix: nil, tagPrefix: nil)
}
