import Foundation

/// The view that holds a cell's content.
final class CellContentView: UIView {
  /// Whether it has the margins of a list's row, and not those of a plain view.
  var isOfList: Bool = true
  var hasAccessory: Bool = false
  /// The standard labels of a table's cell, with what says how they stand.
  var list: (parts: ListParts, configuration: UIListContentConfiguration)?
  var configuredView: (any UIView & UIContentView)?

  /// The margins of a row, which are wider on the larger phones.
  static func margins(ofRow row: UIView?) -> NSDirectionalEdgeInsets {
    let side: CGFloat = row?.frame.width ?? 0 >= 400 ? 20 : 16
    return NSDirectionalEdgeInsets(top: 11, leading: side, bottom: 11, trailing: side)
  }

  override var standardMargins: NSDirectionalEdgeInsets {
    guard isOfList else { return super.standardMargins }
    var own: NSDirectionalEdgeInsets = superview?.directionalLayoutMargins ?? CellContentView.margins(ofRow: nil)
    if hasAccessory { own.trailing = 8 }
    return own
  }

  override func prepareParts() { list?.parts.add(to: self) }
  override func places(_ subview: UIView) -> Bool { subview === configuredView || list?.parts.has(subview) == true }

  override func partConstraints() -> [NSLayoutConstraint] {
    (configuredView?.edges(to: self) ?? [])
      + (list.flatMap { $0.parts.isEmpty ? nil : $0.parts.constraints(in: self, by: $0.configuration) } ?? [])
  }
}

/// A cell whose content follows its state, in a table or in a collection.
@MainActor protocol ConfigurableCell {
  var contentConfiguration: (any UIContentConfiguration)? { get }
  var automaticallyUpdatesContentConfiguration: Bool { get }

  func updateConfiguration(using state: UICellConfigurationState)
}

/// What every kind of cell is made of: backgrounds, a content view, and accessories beside that.
@MainActor final class CellParts {
  let contentView = CellContentView()
  /// The state that the configuration was last updated for.
  var configuredState: UICellConfigurationState?
  private let plate = UIImageView()
  private var backgrounds: [UIView] = []
  private var leading: [UIView] = []
  private var trailing: [UIView] = []

  func has(_ view: UIView) -> Bool { view === contentView || (leading + trailing).contains(view) }

  func show(_ configuration: (any UIContentConfiguration)?) {
    contentView.configuredView?.removeFromSuperview()
    contentView.configuredView = configuration?.makeContentView()
    contentView.configuredView.map(contentView.addSubview)
  }

  /// Updates a cell whose state has changed. `runHandler` calls the cell's `configurationUpdateHandler`.
  func configure(_ cell: some ConfigurableCell, for state: UICellConfigurationState, runHandler: () -> Void) {
    guard configuredState != state else { return }
    cell.updateConfiguration(using: state)
    runHandler()
    if cell.automaticallyUpdatesContentConfiguration { show(cell.contentConfiguration?.updated(for: state)) }
    configuredState = state
  }

  /// Gives `cell` its backgrounds and its accessories, in the place of any earlier ones.
  func arrange(
    in cell: UIView, background: UIBackgroundConfiguration?, backgroundViews: [UIView?], leading: [UIView] = [],
    trailing: [UIView] = []
  ) {
    let new: [UIView] = (background == nil ? [] : [plate]) + backgroundViews.compactMap { $0 }
    for old in backgrounds + self.leading + self.trailing where !(new + leading + trailing).contains(old) {
      old.removeFromSuperview()
    }
    (backgrounds, self.leading, self.trailing) = (new, leading, trailing)
    for view in new.reversed() { cell.insertSubview(view, at: 0) }
    for view in leading + trailing where view.superview !== cell { cell.addSubview(view) }
    background?.show(on: plate, standardColor: nil)
    // A background has a frame and no constraints, so that its insets or its image never size the cell.
    let insets: UIEdgeInsets = background?.backgroundInsets.fixed(isRightToLeft: cell.isRightToLeft) ?? .zero
    for view in new {
      view.translatesAutoresizingMaskIntoConstraints = true
      view.frame = cell.bounds.inset(by: view === plate ? insets : .zero)
    }
    contentView.hasAccessory = !trailing.isEmpty
  }

  func constraints(in cell: UIView) -> [NSLayoutConstraint] {
    var all: [NSLayoutConstraint] = []
    let margin: CGFloat = CellContentView.margins(ofRow: cell).leading
    var (start, end): (NSLayoutXAxisAnchor, NSLayoutXAxisAnchor) = (cell.leadingAnchor, cell.trailingAnchor)
    for (index, view) in leading.enumerated() {
      all.append(view.leadingAnchor.constraint(equalTo: start, constant: index == 0 ? margin : 8))
      start = view.trailingAnchor
    }
    for (index, view) in trailing.reversed().enumerated() {
      all.append(view.trailingAnchor.constraint(equalTo: end, constant: index == 0 ? -margin : -8))
      end = view.leadingAnchor
    }
    all += (leading + trailing).flatMap { $0.constraintsAsAccessory(of: cell) }
    return all + [
      contentView.topAnchor.constraint(equalTo: cell.topAnchor),
      contentView.bottomAnchor.constraint(equalTo: cell.bottomAnchor),
      contentView.leadingAnchor.constraint(equalTo: start), contentView.trailingAnchor.constraint(equalTo: end),
    ]
  }

  /// A standard accessory: a symbol of `side` points, in a view as wide as the system's own.
  static func accessory(_ symbol: String, width: CGFloat, pointSize: CGFloat, tint: UIColor?) -> UIImageView {
    let metrics = UIFontMetrics(forTextStyle: .body)
    let view = UIImageView(
      image: UIImage(
        systemName: symbol,
        withConfiguration: UIImage.SymbolConfiguration(pointSize: metrics.scaledValue(for: pointSize))))
    (view.contentMode, view.frame.size.width, view.accessibilityLabel) = (.center, metrics.scaledValue(for: width), "")
    if let tint { view.tintColor = tint }
    return view
  }

  static func chevron(tint: UIColor? = nil) -> UIView {
    let view: UIImageView = accessory("chevron.forward", width: 31 / 3, pointSize: 19, tint: tint ?? .tertiaryLabel)
    view.isOrnament = tint == nil
    return view
  }
  static func checkmark(tint: UIColor? = nil) -> UIView { accessory("checkmark", width: 19, pointSize: 19, tint: tint) }
  static func detail(tint: UIColor? = nil) -> UIView { accessory("info.circle", width: 25, pointSize: 22, tint: tint) }
}
