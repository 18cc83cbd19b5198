import Galley

/// What a view changes of the traits around it, for itself and for all that is inside it.
struct TraitOverrides {
  let style: UIUserInterfaceStyle
  let leastSize, mostSize: UIContentSizeCategory?

  @MainActor init(of view: UIView) {
    style = view.overrideUserInterfaceStyle
    (leastSize, mostSize) = (view.minimumContentSizeCategory, view.maximumContentSizeCategory)
  }

  func applied(to outer: Traits) -> Traits {
    var traits: Traits = outer
    if style != .unspecified { traits.appearance = style == .dark ? .dark : .light }
    let sizes: [ContentSize] = ContentSize.allCases
    func rank(_ size: ContentSize?) -> Int? { size.flatMap(sizes.firstIndex) }
    let wanted: Int = max(rank(traits.contentSize) ?? 0, rank(leastSize?.size) ?? 0)
    traits.contentSize = sizes[min(wanted, rank(mostSize?.size) ?? wanted)]
    return traits
  }
}
