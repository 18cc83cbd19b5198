import UIKit

/// The cell of one label, which shows any decorator.
final class DecoratedCell: UITableViewCell {
  var onTap: () -> Void = {}
  private let label = UILabel()

  override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    label.numberOfLines = 0
    label.translatesAutoresizingMaskIntoConstraints = false
    contentView.addSubview(label)
    let margins: UILayoutGuide = contentView.layoutMarginsGuide
    NSLayoutConstraint.activate([
      label.topAnchor.constraint(equalTo: margins.topAnchor),
      label.leadingAnchor.constraint(equalTo: margins.leadingAnchor),
      label.bottomAnchor.constraint(equalTo: margins.bottomAnchor),
      label.trailingAnchor.constraint(equalTo: margins.trailingAnchor),
    ])
    addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tapped)))
  }

  required init?(coder: NSCoder) { nil }

  func show(_ decorator: CellDecorator) {
    backgroundColor = decorator.backgroundColor
    label.attributedText = decorator.attributedTitle
  }

  @objc private func tapped() { onTap() }
}
