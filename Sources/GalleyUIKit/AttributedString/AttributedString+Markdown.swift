import Foundation
import Galley
import UIKitEnvironment

extension AttributedString {
  /// How Markdown is read.
  public struct MarkdownParsingOptions: Sendable {
    /// What becomes of Markdown that cannot be read. Any text is Markdown, so the two are alike.
    public enum FailurePolicy: Sendable {
      case throwError, returnPartiallyParsedIfPossible
    }

    /// Whether blocks are read. As on a device, `full` leaves nothing between them that a label shows.
    public enum InterpretedSyntax: Sendable {
      case full, inlineOnly, inlineOnlyPreservingWhitespace
    }

    public var allowsExtendedAttributes: Bool
    public var interpretedSyntax: InterpretedSyntax
    public var failurePolicy: FailurePolicy
    public var languageCode: String?

    public init(
      allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
      failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
    ) {
      self.allowsExtendedAttributes = allowsExtendedAttributes
      self.interpretedSyntax = interpretedSyntax
      self.failurePolicy = failurePolicy
      self.languageCode = languageCode
    }
  }

  /// Reads Markdown into links and `inlinePresentationIntent`.
  ///
  /// - Throws: A `GalleyError` for Markdown that is past a limit, or that has extended attributes.
  public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil) throws
  {
    if options.allowsExtendedAttributes, markdown.contains("^[") {
      throw GalleyError.unsupported("allowsExtendedAttributes")
    }
    let source: String =
      options.interpretedSyntax == .inlineOnly
      ? markdown.split(whereSeparator: \.isWhitespace).joined(separator: " ") : markdown
    let text: AttributedText =
      try options.interpretedSyntax == .full
      ? MarkupReader.readWithoutLayout(markdown: source)
      : MarkupReader.read(keepingSpaceOf: source)
    self.init(ofMarkdown: text, baseURL: baseURL)
    self.languageIdentifier = options.languageCode
  }

  /// Reads Markdown in UTF-8.
  ///
  /// - Throws: A `GalleyError` for Markdown that is past a limit, or that has extended attributes.
  public init(markdown: Data, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil) throws {
    try self.init(markdown: String(decoding: markdown, as: UTF8.self), options: options, baseURL: baseURL)
  }

  /// Creates the string for a key in the variant's language, and reads its Markdown. Its values stay text.
  public init(
    localized keyAndValue: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
    comment: StaticString? = nil
  ) {
    self.init(localized: LocalizedStringResource(keyAndValue, table: table, locale: locale ?? .current))
  }

  /// Creates the string for a key in the variant's language, or else `defaultValue`, and reads its Markdown.
  public init(
    localized key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale? = nil, comment: StaticString? = nil
  ) {
    self.init(
      localized: LocalizedStringResource(key, defaultValue: defaultValue, table: table, locale: locale ?? .current))
  }

  /// Creates the string of a resource in the variant's language, and reads its Markdown.
  @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
    self.init(ofMarkdown: resource.text(isMarkdown: true), baseURL: nil)
  }

  /// Creates a string from what Galley has made of inline Markdown.
  private init(ofMarkdown text: AttributedText, baseURL: URL?) {
    self.init()
    for segment in text.segments {
      let own: TextAttributes = segment.attributes
      let marks: [(Bool, InlinePresentationIntent)] = [
        (own.isItalic == true, .emphasized), (own.weight != nil, .stronglyEmphasized), (own.font != nil, .code),
        (own.strikethrough != nil, .strikethrough),
      ]
      var container = AttributeContainer()
      let intent = InlinePresentationIntent(marks.filter(\.0).map(\.1))
      if !intent.isEmpty { container.inlinePresentationIntent = intent }
      container.link = own.link.flatMap { URL(string: $0, relativeTo: baseURL) }
      append(AttributedString(segment.text.replacing(/[\u{2028}\u{2029}]/, with: "\n"), attributes: container))
    }
  }
}

extension NSAttributedString {
  public convenience init(
    markdown: String, options: AttributedString.MarkdownParsingOptions = .init(), baseURL: URL? = nil
  ) throws {
    self.init(try AttributedString(markdown: markdown, options: options, baseURL: baseURL))
  }
}
