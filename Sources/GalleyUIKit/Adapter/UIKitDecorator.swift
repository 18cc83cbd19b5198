import Foundation
import Galley
import GalleyBook

/// An app's own decorator. One line makes a type, with all its subclasses, fit for a story or a cell:
///
///     extension CellDecorator: UIKitDecorator {}
public protocol UIKitDecorator: SendableMetatype {
  /// The type of the background: `UIColor`, or an optional one.
  associatedtype Background: UIKitColor
  /// The type of the title: `NSAttributedString` or its mutable form, or an optional one.
  associatedtype Title: UIKitText

  /// The cell's background.
  @MainActor var backgroundColor: Background { get }
  /// The text of the cell's one label.
  @MainActor var attributedTitle: Title { get }
  /// The space around the label: by default, 11 points above and below, and 16 on each side.
  @MainActor var insets: UIEdgeInsets { get }
  /// The label's limit on lines: by default 0, for none.
  @MainActor var numberOfLines: Int { get }
}

extension UIKitDecorator {
  /// By default, the insets are those of `Insets.standard`.
  public var insets: UIEdgeInsets { UIKitAdapter.standardInsets }
  /// By default, there is no limit on lines.
  public var numberOfLines: Int { 0 }
}

/// A colour that may be missing.
public protocol UIKitColor: SendableMetatype {
  /// The colour.
  var uiKitColor: UIColor? { get }
}

/// An attributed string that may be missing.
public protocol UIKitText: SendableMetatype {
  /// The string.
  var uiKitText: NSAttributedString? { get }
}

extension UIColor: UIKitColor {
  public var uiKitColor: UIColor? { self }
}

extension NSAttributedString: UIKitText {
  public var uiKitText: NSAttributedString? { self }
}

extension Optional: UIKitColor where Wrapped: UIKitColor {
  /// The colour, if there is one.
  public var uiKitColor: UIColor? { self?.uiKitColor }
}

extension Optional: UIKitText where Wrapped: UIKitText {
  /// The string, if there is one.
  public var uiKitText: NSAttributedString? { self?.uiKitText }
}

extension AttributedCell {
  /// Creates a cell that shows an app's decorator, which is made anew for each variant.
  public init(
    decorator: @autoclosure @escaping @MainActor @Sendable () throws -> some UIKitDecorator, height: Double? = nil
  ) {
    self.init(decorator: UIKitAdapter(decorator), height: height)
  }
}

extension Story {
  /// Creates a story of an app's decorator. `content` runs for each variant, with that variant as UIKit's current
  /// traits.
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @MainActor @Sendable () throws -> some UIKitDecorator
  ) {
    self.init(name, file: file, line: line) { UIKitAdapter(content) }
  }

  /// Creates a story of an app's decorator, where `inputs` declares the values that the live catalog lets a reader
  /// change. `content` runs for each variant, with that variant as UIKit's current traits.
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @MainActor @Sendable (_ inputs: StoryInputs) throws -> some UIKitDecorator
  ) {
    self.init(name, file: file, line: line) { (inputs: StoryInputs) -> UIKitAdapter in
      inputs.declare { _ = try content(inputs) }
      return UIKitAdapter { try content(inputs) }
    }
  }
}
