import Foundation

/// The image and the two labels of a standard row, and the constraints that place them.
@MainActor struct ListParts {
  let imageView = UIImageView()
  let label = UILabel()
  let secondaryLabel = UILabel()

  private var labels: [UILabel] { [label, secondaryLabel].filter { $0.text?.isEmpty == false } }
  private var shown: [UIView] { (imageView.image == nil ? [] : [imageView]) + labels }

  var isEmpty: Bool { shown.isEmpty }

  func has(_ view: UIView) -> Bool { [imageView, label, secondaryLabel].contains(view) }

  /// Puts the parts that show something into `holder`, and takes the others out.
  func add(to holder: UIView) {
    for part in [imageView, label, secondaryLabel] {
      if !shown.contains(part) {
        part.removeFromSuperview()
      } else if part.superview !== holder {
        holder.addSubview(part)
      }
    }
  }

  func constraints(in holder: UIView, by list: UIListContentConfiguration) -> [NSLayoutConstraint] {
    let margins: UILayoutGuide = holder.layoutMarginsGuide
    let texts = UILayoutGuide(.free, of: holder)
    let slot = UILayoutGuide(.free, of: holder)
    let least: NSLayoutConstraint = holder.heightAnchor.constraint(greaterThanOrEqualToConstant: list.leastHeight).at(
      999)
    least.ownGuides = [texts, slot]
    return [least] + imageConstraints(in: slot, of: holder, by: list.imageProperties)
      + textConstraints(in: texts, of: holder, by: list) + [
        slot.leadingAnchor.constraint(equalTo: margins.leadingAnchor),
        texts.leadingAnchor.constraint(
          equalTo: slot.trailingAnchor, constant: imageView.image == nil ? 0 : list.imageToTextPadding),
        texts.trailingAnchor.constraint(equalTo: margins.trailingAnchor).at(999),
        texts.centerYAnchor.constraint(equalTo: margins.centerYAnchor),
        texts.topAnchor.constraint(greaterThanOrEqualTo: margins.topAnchor).at(749),
      ]
  }

  /// The image stands in the middle of a slot, which for a symbol is equally wide in all rows.
  private func imageConstraints(
    in slot: UILayoutGuide, of holder: UIView, by look: UIListContentConfiguration.ImageProperties
  ) -> [NSLayoutConstraint] {
    guard let image = imageView.image else { return [slot.widthAnchor.constraint(equalToConstant: 0)] }
    let own: CGSize = imageView.intrinsicContentSize
    let factor: CGFloat = [(look.maximumSize.width, own.width), (look.maximumSize.height, own.height)]
      .reduce(1) { $1.0 > 0 && $1.1 > 0 ? min($0, $1.0 / $1.1) : $0 }
    let standard: CGFloat = UIFontMetrics(forTextStyle: .body).scaledValue(for: 24)
    let reserved: CGSize = look.reservedLayoutSize
    let width: CGFloat =
      reserved.width > 0 ? reserved.width : reserved.width < 0 || image.isSymbolImage ? standard : own.width * factor
    let height: CGFloat = reserved.height > 0 ? reserved.height : image.isSymbolImage ? 0 : own.height * factor
    return [
      slot.widthAnchor.constraint(equalToConstant: width),
      imageView.widthAnchor.constraint(equalToConstant: own.width * factor),
      imageView.heightAnchor.constraint(equalToConstant: own.height * factor),
      imageView.centerXAnchor.constraint(equalTo: slot.centerXAnchor),
      imageView.centerYAnchor.constraint(equalTo: holder.centerYAnchor),
      holder.heightAnchor.constraint(greaterThanOrEqualToConstant: height + 14).at(749),
    ]
  }

  /// Whether a value stands beside its title. It goes beneath at the accessibility sizes, and where the two would wrap.
  private func standsSideBySide(in holder: UIView, by list: UIListContentConfiguration) -> Bool {
    guard list.prefersSideBySideTextAndSecondaryText,
      !holder.traitCollection.preferredContentSizeCategory.isAccessibilityCategory
    else { return false }
    // The frames are those of the last layout, and there are none before the first.
    guard labels.allSatisfy(\.wraps), holder.bounds.width > 0 else { return true }
    let image: CGFloat = imageView.image == nil ? 0 : imageView.frame.width + list.imageToTextPadding
    let needed: CGFloat = labels.reduce(image + list.textToSecondaryTextHorizontalPadding) {
      $0 + $1.intrinsicContentSize.width
    }
    return needed <= holder.bounds.inset(by: holder.layoutMargins).width
  }

  private func textConstraints(in guide: UILayoutGuide, of holder: UIView, by list: UIListContentConfiguration)
    -> [NSLayoutConstraint]
  {
    guard labels.count == 2 else { return labels.first?.edges(to: guide) ?? [] }
    let (first, second): ([NSLayoutConstraint], [NSLayoutConstraint]) = (
      label.edges(to: guide), secondaryLabel.edges(to: guide)
    )
    guard standsSideBySide(in: holder, by: list) else {
      return first.filter { $0.firstAttribute != .bottom } + second.filter { $0.firstAttribute != .top } + [
        secondaryLabel.topAnchor.constraint(
          equalTo: label.bottomAnchor, constant: list.textToSecondaryTextVerticalPadding)
      ]
    }
    return first.filter { $0.firstAttribute == .leading } + second.filter { $0.firstAttribute == .trailing } + [
      secondaryLabel.leadingAnchor.constraint(
        greaterThanOrEqualTo: label.trailingAnchor, constant: list.textToSecondaryTextHorizontalPadding)
    ]
      + labels.flatMap {
        [
          $0.centerYAnchor.constraint(equalTo: guide.centerYAnchor),
          $0.topAnchor.constraint(greaterThanOrEqualTo: guide.topAnchor),
        ]
      }
  }
}
