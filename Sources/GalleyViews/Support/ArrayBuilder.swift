/// Builds a list of a table's rows, or of modules, views, constraints or stories, with `if`, `switch` and `for`.
@resultBuilder
public enum ArrayBuilder<Item> {
  /// Takes one item.
  public static func buildExpression(_ item: Item) -> [Item] { [item] }
  /// Takes an array of items.
  public static func buildExpression(_ items: [Item]) -> [Item] { items }
  /// Joins the items of a block.
  public static func buildBlock(_ parts: [Item]...) -> [Item] { buildArray(parts) }
  /// Takes an `if` without an `else`.
  public static func buildOptional(_ items: [Item]?) -> [Item] { items ?? [] }
  /// Takes the first branch of a choice.
  public static func buildEither(first items: [Item]) -> [Item] { items }
  /// Takes the second branch of a choice.
  public static func buildEither(second items: [Item]) -> [Item] { items }
  /// Takes a `for` loop.
  public static func buildArray(_ parts: [[Item]]) -> [Item] { parts.flatMap { $0 } }
}
