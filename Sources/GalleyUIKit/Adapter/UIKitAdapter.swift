import Foundation
import Galley
import GalleyBook
import UIKitEnvironment

/// Shows what UIKit code gives a label, wherever a `Decorator` may stand. The code runs anew for each variant, on the main actor.
public struct UIKitAdapter: Decorator {
  private struct Content {
    var title: NSAttributedString?
    var background: UIColor?
    var insets: UIEdgeInsets = UIKitAdapter.standardInsets
    var numberOfLines: Int = 0
  }

  static let standardInsets = UIEdgeInsets(
    top: Insets.standard.top, left: Insets.standard.leading, bottom: Insets.standard.bottom,
    right: Insets.standard.trailing)

  /// Whose widths and line heights the text takes.
  public var metrics: TextMetrics = .iOS
  private let content: @MainActor @Sendable () throws -> Content

  /// Creates an adapter of the decorator that `make` returns.
  public init(_ make: @escaping @MainActor @Sendable () throws -> some UIKitDecorator) {
    content = {
      let decorator = try make()
      return Content(
        title: decorator.attributedTitle.uiKitText, background: decorator.backgroundColor.uiKitColor,
        insets: decorator.insets, numberOfLines: decorator.numberOfLines)
    }
  }

  /// Creates an adapter of any code that makes a label's text. Nil insets are those of `Insets.standard`.
  public init(
    background: @autoclosure @escaping @MainActor @Sendable () -> UIColor? = .systemBackground,
    insets: UIEdgeInsets? = nil,
    numberOfLines: Int = 0, title: @escaping @MainActor @Sendable () throws -> NSAttributedString?
  ) {
    content = {
      Content(
        title: try title(), background: background(), insets: insets ?? UIKitAdapter.standardInsets,
        numberOfLines: numberOfLines)
    }
  }

  /// Runs the code under `traits`, and shapes its text.
  ///
  /// - Throws: What the code throws, or a `GalleyError` for a font, a colour or an attribute that Galley cannot show.
  public func prepare(traits: Traits, in context: CellContext) throws -> PreparedCell {
    let (decorator, own): (PlainDecorator, Traits) = try converted(traits, renderer: context.renderer)
    return try decorator.prepare(traits: own, in: context)
  }

  /// The app's text, background and insets as a decorator, with the traits that a label would show them under.
  private func converted(_ traits: Traits, renderer: Renderer) throws -> (decorator: PlainDecorator, traits: Traits) {
    var own: Traits = traits
    own.metrics = metrics
    return try onMainActor { [own] in try converted(in: Environment(traits: own, renderer: renderer)) }
  }

  @MainActor private func converted(in environment: Environment) throws -> (decorator: PlainDecorator, traits: Traits) {
    let converter = TextConverter(environment, for: .label)
    return try environment.run {
      let content: Content = try content()
      var title: AttributedText = try converter.text(of: content.title ?? NSAttributedString())
      title.annotations += environment.annotations
      let edges: UIEdgeInsets = content.insets
      let isMirrored: Bool = converter.traits.direction == .rightToLeft
      let decorator = PlainDecorator(
        title, background: try (content.background ?? .systemBackground).color(in: environment),
        insets: Insets(
          top: edges.top, leading: isMirrored ? edges.right : edges.left, bottom: edges.bottom,
          trailing: isMirrored ? edges.left : edges.right),
        fitting: TextFitting(of: content.title, maxLines: content.numberOfLines))
      return (decorator, converter.traits)
    }
  }

  /// The text, with only the bundled fonts to measure by. What goes wrong is an error when it is prepared.
  public func attributedTitle(_ traits: Traits) -> AttributedText {
    AttributedText(catching: { try converted(traits, renderer: .shared).decorator.attributedTitle(traits) })
  }

  /// The background that the UIKit code gives under `traits`.
  public func backgroundColor(_ traits: Traits) -> Color { plain(traits).backgroundColor(traits) }
  /// The insets that the UIKit code gives under `traits`.
  public func insets(_ traits: Traits) -> Insets { plain(traits).insets(traits) }
  /// The limit on lines, and where text is cut.
  public func fitting(_ traits: Traits) -> TextFitting { plain(traits).fitting(traits) }

  private func plain(_ traits: Traits) -> PlainDecorator {
    (try? converted(traits, renderer: .shared))?.decorator ?? PlainDecorator("")
  }
}
