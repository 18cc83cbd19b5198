import UIKit

struct Order {
  let item: String
  let euros: Decimal
  let arrival: Date
  let isShipped: Bool
}

private enum Strings {
  static let shipped: String = NSLocalizedString("order.shipped", comment: "An order's state")
  static let packing: String = NSLocalizedString("order.packing", comment: "An order's state")
  static let arrival: String = NSLocalizedString("order.arrival", comment: "A day follows")
}

/// An order: what it is, what it costs, when it comes, and how far it has got.
final class OrderCell: UITableViewCell {
  private static let days: DateFormatter = {
    let formatter = DateFormatter()
    formatter.timeZone = .gmt
    formatter.setLocalizedDateFormatFromTemplate("EEEEMMMd")
    return formatter
  }()

  private let item = UILabel(.headline, color: .label)
  private let price = UILabel(.body, color: .label)
  private let arrival = UILabel(.subheadline, color: Style.detail)
  private let state = UILabel(.footnote, color: Style.accent)

  override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    accessoryType = .disclosureIndicator
    price.setContentHuggingPriority(.required, for: .horizontal)
    price.setContentCompressionResistancePriority(.required, for: .horizontal)
    let top = UIStackView(arrangedSubviews: [item, price])
    if traitCollection.preferredContentSizeCategory.isAccessibilityCategory {
      top.axis = .vertical
    } else {
      (top.alignment, top.spacing) = (.firstBaseline, 12)
    }

    let badge = UIStackView(arrangedSubviews: [state])
    badge.isLayoutMarginsRelativeArrangement = true
    badge.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 3, leading: 8, bottom: 3, trailing: 8)
    badge.backgroundColor = UIColor(resource: .Brand.paper)
    badge.layer.cornerRadius = 6

    let column = UIStackView(arrangedSubviews: [top, arrival, badge])
    (column.axis, column.alignment, column.spacing) = (.vertical, .leading, 2)
    column.setCustomSpacing(8, after: arrival)
    column.translatesAutoresizingMaskIntoConstraints = false
    contentView.addSubview(column)
    let margins: UILayoutGuide = contentView.layoutMarginsGuide
    NSLayoutConstraint.activate([
      column.topAnchor.constraint(equalTo: margins.topAnchor),
      column.leadingAnchor.constraint(equalTo: margins.leadingAnchor),
      column.bottomAnchor.constraint(equalTo: margins.bottomAnchor),
      column.trailingAnchor.constraint(equalTo: margins.trailingAnchor),
      top.widthAnchor.constraint(equalTo: column.widthAnchor),
    ])
  }

  required init?(coder: NSCoder) { nil }

  func show(_ order: Order) {
    item.text = order.item
    price.text = order.euros.formatted(.currency(code: "EUR"))
    arrival.text = String(format: Strings.arrival, OrderCell.days.string(from: order.arrival))
    state.text = order.isShipped ? Strings.shipped : Strings.packing
  }
}

extension UILabel {
  fileprivate convenience init(_ style: UIFont.TextStyle, color: UIColor) {
    self.init()
    (font, textColor, numberOfLines) = (.preferredFont(forTextStyle: style), color, 0)
  }
}
