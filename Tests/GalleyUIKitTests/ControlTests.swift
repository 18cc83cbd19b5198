import GalleyBook
import GalleyUIKit
import Testing

struct UIControlTests: ViewTesting {
  private func button(_ configuration: UIButton.Configuration) -> UIButton {
    let button = UIButton(configuration: configuration)
    button.configuration?.title = "Hamburg"
    return button
  }

  @Test func aPlainButtonPutsItsImageBeforeItsTitle() throws {
    let button = UIButton()
    button.setTitle("Hamburg", for: .normal)
    button.setImage(try redImage(), for: .normal)
    button.contentEdgeInsets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
    let text: CGSize = label("Hamburg", size: 18).intrinsicContentSize
    #expect(isClose(button.intrinsicContentSize.width, 26 + text.width))
    #expect(isClose(button.intrinsicContentSize.height, 4 + text.height))
    button.contentHorizontalAlignment = .leading
    try draw(button, width: 200)
    #expect((button.imageView?.frame.minX, button.titleLabel?.frame.minX) == (2, 22))
    try draw(button, width: 200, traits: .rightToLeft)
    #expect(isClose(try #require(button.imageView).frame.maxX, 196))
  }

  @Test func aStateFallsBackOnTheNormalOne() throws {
    let button = UIButton()
    button.setTitle("Follow", for: .normal)
    button.setTitle("Following", for: .selected)
    button.setTitleColor(.red, for: .normal)
    button.isSelected = true
    try draw(button)
    #expect(button.titleLabel?.text == "Following" && button.titleLabel?.textColor == .red)
  }

  @Test func aBackgroundImageSizesAndFillsAButton() throws {
    let button = UIButton()
    button.setBackgroundImage(try redImage(), for: .normal)
    #expect(button.intrinsicContentSize == CGSize(width: 20, height: 10))
    #expect(box(of: "#ff0000", in: try draw(button)) == rect(0, 0, 100, 10))
  }

  @Test func aConfigurationAddsItsInsetsAndItsPadding() throws {
    let button: UIButton = button(.plain())
    let width: CGFloat = label("Hamburg").intrinsicContentSize.width
    button.configuration?.contentInsets = NSDirectionalEdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4)
    (button.configuration!.image, button.configuration!.imagePadding) = (try redImage(), 5)
    #expect(isClose(button.intrinsicContentSize.width, 6 + 25 + width))
    button.configuration?.imagePlacement = .top
    #expect(isClose(button.intrinsicContentSize.width, 6 + width))
    #expect(isClose(button.intrinsicContentSize.height, 4 + 15 + line))
  }

  @Test func aFilledCapsuleTakesTheColourThatItsHandlerGives() throws {
    let button: UIButton = button(.filled())
    button.configuration?.cornerStyle = .capsule
    button.configurationUpdateHandler = {
      $0.configuration?.baseBackgroundColor = .red
      _ = $0.sizeThatFits(.zero)
    }
    let bitmap: Bitmap = try draw(button, width: 200, height: 40)
    #expect([bitmap[3, 3], bitmap[3, 20], bitmap[25, 1]].map { $0?.description } == ["#ffffff", "#ff0000", "#ff0000"])
  }

  @Test func aTextViewHasItsInsetsAndItsPadding() throws {
    let view = UITextView()
    (view.text, view.font) = ("Hamburg Hamburg Hamburg", .systemFont(ofSize: 17))
    #expect(view.intrinsicContentSize.height == UIView.noIntrinsicMetric)
    view.isScrollEnabled = false
    #expect(try draw(view).height == 61 + 16)
    view.text = "Hamburg"
    #expect(isClose(view.intrinsicContentSize.width, label("Hamburg").intrinsicContentSize.width + 10))
  }

  @Test func aTextViewsLinkTakesItsTintAndALaterAlignmentApplies() throws {
    let (linked, plain): (UITextView, UITextView) = (UITextView(), UITextView())
    linked.attributedText = string("Hi", [.link: "app:hi", .paragraphStyle: NSParagraphStyle.default])
    (linked.tintColor, linked.textAlignment) = (.red, .right)
    (plain.text, plain.textColor, plain.textAlignment) = ("Hi", .red, .right)
    #expect(try draw(linked, height: 30) == draw(plain, height: 30))
  }

  @Test func aFieldShowsItsPlaceholderOrItsText() throws {
    let field = UITextField()
    let same: UILabel = label("Name")
    (field.placeholder, same.textColor) = ("Name", .placeholderText)
    #expect(try draw(field, height: 30) == draw(same, height: 30))
    (field.text, field.isSecureTextEntry) = ("abc", true)
    #expect(try draw(field, height: 30) == draw(label("•••"), height: 30))
  }

  @Test func aRoundFieldIsFilledAndMakesRoomForItsSideView() throws {
    let (field, side): (UITextField, Block) = (UITextField(), Block(20, 10))
    (field.borderStyle, field.rightView, field.rightViewMode) = (.roundedRect, side, .always)
    #expect(try draw(field).height == 34)
    #expect(side.frame == rect(80, 12, 20, 10) && field.textRect(forBounds: field.bounds).maxX <= 80)
    let root: UIView = patch(.red, .zero)
    root.addSubview(field)
    #expect(try draw(root, height: 34)[50, 17]?.description == "#ffffff")
  }

  @Test func aSwitchHasItsSizeAndItsColour() throws {
    let toggle = UISwitch()
    (toggle.isOn, toggle.onTintColor) = (true, .red)
    let bitmap: Bitmap = try draw(toggle, width: nil)
    #expect((bitmap.width, bitmap.height) == (51, 31))
    #expect([bitmap[8, 15], bitmap[36, 15]].map { $0?.description } == ["#ff0000", "#ffffff"])
  }

  @Test func whatAControlCannotDrawIsNamed() {
    let messages: KeyValuePairs<String, String> = [
      "contactAdd": refusal { UIButton(type: .contactAdd) },
      "showsActivityIndicator": refusal(of: button(.plain())) { $0.configuration?.showsActivityIndicator = true },
      "imagePlacement": refusal(of: button(.plain())) { $0.configuration?.imagePlacement = .all },
      "contentHorizontalAlignment": refusal(of: button(.plain())) { $0.contentHorizontalAlignment = .fill },
      "isHighlighted": refusal(of: button(.filled())) { $0.isHighlighted = true },
      "isSelected": refusal(of: UIButton(type: .system)) { $0.isSelected = true },
      "adjustsImageWhenDisabled": refusal(of: UIButton()) {
        $0.setImage(UIImage(systemName: "star"), for: .normal)
        $0.isEnabled = false
      },
      "borderStyle": refusal(of: UITextField()) { $0.borderStyle = .bezel },
      "clearButtonMode": refusal(of: UITextField()) { ($0.text, $0.clearButtonMode) = ("a", .always) },
      "contentVerticalAlignment": refusal(of: UITextField()) { $0.contentVerticalAlignment = .top },
      "dataDetectorTypes": refusal(of: UITextView()) {
        ($0.text, $0.isEditable, $0.dataDetectorTypes) = ("example.com", false, .link)
      },
    ]
    for (name, message) in messages { #expect(message.contains(name)) }
  }
}
