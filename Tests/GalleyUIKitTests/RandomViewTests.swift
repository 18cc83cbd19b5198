import GalleyBook
import GalleyUIKit
import Testing

/// Views with seeded, and often absurd, numbers and constraints must give a picture or a `GalleyError`. A trap ends the
/// whole run.
struct RandomViewTests {
  private struct Generator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return state ^ state >> 29
    }

    mutating func pick<Value>(_ values: [Value]) -> Value { values[Int.random(in: values.indices, using: &self)] }

    mutating func number() -> CGFloat {
      pick(
        pick([true, false, false, false, false])
          ? [.nan, .infinity, -.infinity, 1e300, -1e9, 1e-9] : [0, 1, -3, 8, 44, 300])
    }
  }

  @MainActor private static func cell(seed: UInt64) -> UIView {
    var random = Generator(state: seed)
    let cell = UITableViewCell(style: .subtitle, reuseIdentifier: nil)
    var views: [UIView] = [cell.contentView]
    for _ in 0..<3 {
      let (label, button, stack): (UILabel, UIButton, UIStackView) = (
        UILabel(), UIButton(configuration: .filled()), UIStackView()
      )
      (label.text, label.numberOfLines) = ("Seven quiet otters", random.pick([0, 1, -1, .max]))
      button.configuration?.title = "Go"
      let view: UIView = random.pick([
        label, button, stack, UIImageView(image: UIImage(systemName: "star")), UITextView(), UITextField(), UISwitch(),
      ])
      let parent: UIView = random.pick(views)
      if let outer = parent as? UIStackView { outer.addArrangedSubview(view) } else { parent.addSubview(view) }
      views.append(view)
      let (a, b): (CGFloat, CGFloat) = (random.number(), random.number())
      switch random.pick(Array(0...11)) {
      case 0: view.frame = CGRect(x: a, y: b, width: b, height: a)
      case 1: (view.layer.cornerRadius, view.layer.borderWidth) = (a, b)
      case 2: (view.layer.shadowOpacity, view.layer.shadowRadius, view.alpha) = (1, a, b)
      case 3: view.layoutMargins = UIEdgeInsets(top: a, left: b, bottom: b, right: a)
      case 4: (stack.spacing, label.preferredMaxLayoutWidth) = (a, b)
      case 5:
        (label.font, label.adjustsFontSizeToFitWidth, label.minimumScaleFactor) = (.systemFont(ofSize: a), true, b)
      case 6:
        view.transform = random.pick([CGAffineTransform(rotationAngle: a), CGAffineTransform(translationX: a, y: b)])
      case 7: view.setContentHuggingPriority(UILayoutPriority(Float(a)), for: .vertical)
      case 8: button.configuration?.contentInsets = NSDirectionalEdgeInsets(top: a, leading: b, bottom: 0, trailing: 0)
      default:
        view.translatesAutoresizingMaskIntoConstraints = false
        let attribute: NSLayoutConstraint.Attribute = random.pick([
          .leading, .top, .width, .height, .centerY, .lastBaseline, .trailingMargin,
        ])
        let constraint = NSLayoutConstraint(
          item: view, attribute: attribute, relatedBy: random.pick([.equal, .lessThanOrEqual, .greaterThanOrEqual]),
          toItem: random.pick(views), attribute: attribute, multiplier: random.pick([1, 1, a]), constant: b)
        constraint.priority = UILayoutPriority(random.pick([1_000, 750, Float(a)]))
        constraint.isActive = true
      }
    }
    return cell
  }

  @Test func nothingTraps() {
    let rounds: UInt64 =
      ProcessInfo.processInfo.environment["GALLEY_SEEDS"].flatMap { UInt64($0) }.map { 10 * $0 } ?? 200
    var drawn: UInt64 = 0
    for seed in 0..<rounds {
      do {
        let bitmap: Bitmap = try UIKitView(height: 60) { RandomViewTests.cell(seed: seed) }.render(width: 120, scale: 1)
        #expect(bitmap.width == 120, "seed \(seed)")
        drawn += 1
      } catch {
        #expect((error as? GalleyError)?.message.isEmpty == false, "seed \(seed): \(error)")
      }
    }
    #expect(drawn > rounds / 4 && drawn < rounds)
  }
}
