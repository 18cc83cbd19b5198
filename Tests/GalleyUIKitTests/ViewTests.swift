import GalleyBook
import GalleyUIKit
import Testing

/// A view with an intrinsic size, so that expected frames follow from arithmetic alone.
final class Block: UIView {
  private let size: CGSize

  init(_ width: CGFloat = UIView.noIntrinsicMetric, _ height: CGFloat = UIView.noIntrinsicMetric) {
    size = CGSize(width: width, height: height)
    super.init(frame: .zero)
    translatesAutoresizingMaskIntoConstraints = false
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { size }
}

/// What the tests of views share.
@MainActor protocol ViewTesting {}

extension ViewTesting {
  /// The height of one line of the system font at 17 points, in whole pixels of a phone.
  var line: CGFloat { 61 / 3 }

  /// Lays `view` out, and draws it with one pixel to a point.
  @discardableResult
  func draw(_ view: UIView, width: Double? = 100, height: Double? = nil, traits: Traits = Traits()) throws -> Bitmap {
    try UIKitView(height: height) { view }.render(width: width, scale: 1, traits: traits)
  }

  func refusal(height: Double? = 50, width: Double = 100, _ make: @escaping @MainActor @Sendable () -> UIView) -> String
  {
    do { _ = try UIKitView(height: height, make).render(width: width) } catch { return "\(error)" }
    return "nothing was thrown"
  }

  /// The error for `view` after `change`.
  func refusal<View: UIView>(of view: View, _ change: @escaping @MainActor @Sendable (View) -> Void) -> String {
    refusal {
      change(view)
      return view
    }
  }

  func holder(_ views: UIView...) -> UIView {
    let view = UIView()
    views.forEach(view.addSubview)
    return view
  }

  func pin(_ view: UIView, to guide: UILayoutGuide) {
    view.translatesAutoresizingMaskIntoConstraints = false
    NSLayoutConstraint.activate([
      view.topAnchor.constraint(equalTo: guide.topAnchor), view.bottomAnchor.constraint(equalTo: guide.bottomAnchor),
      view.leadingAnchor.constraint(equalTo: guide.leadingAnchor),
      view.trailingAnchor.constraint(equalTo: guide.trailingAnchor),
    ])
  }

  func label(_ text: String, lines: Int = 1, size: CGFloat = 17) -> UILabel {
    let label = UILabel()
    (label.text, label.numberOfLines, label.font) = (text, lines, .systemFont(ofSize: size))
    return label
  }

  func patch(_ color: UIColor, _ frame: CGRect) -> UIView {
    let view = UIView(frame: frame)
    view.backgroundColor = color
    return view
  }

  /// A red image of 20 by 10 points.
  func redImage() throws -> UIImage {
    let png: [UInt8] = try draw(patch(.red, .zero), width: 20, height: 10).png()
    return try #require(UIImage(data: Data(png)))
  }

  func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
  }

  /// The box around the pixels of one colour.
  func box(of color: String, in bitmap: Bitmap) -> CGRect {
    (0..<bitmap.width * bitmap.height).map { ($0 % bitmap.width, $0 / bitmap.width) }
      .filter { bitmap[$0, $1]?.description == color }
      .reduce(.null) { $0.union(rect(CGFloat($1.0), CGFloat($1.1), 1, 1)) }
  }
}

/// A view whose hooks are closures.
private final class Hooked: UIView {
  var onLayout, onUpdate, onMove: (Hooked) -> Void

  init(
    layout: @escaping (Hooked) -> Void = { _ in }, update: @escaping (Hooked) -> Void = { _ in },
    move: @escaping (Hooked) -> Void = { _ in }
  ) {
    (onLayout, onUpdate, onMove) = (layout, update, move)
    super.init(frame: .zero)
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() { onLayout(self) }
  override func didMoveToSuperview() { onMove(self) }
  override func updateConstraints() { onUpdate(self) }
}

struct ViewConstraintTests: ViewTesting {
  @Test(arguments: [(Traits(), 10.0), (Traits(locale: "ar"), 35.0)])
  func anchorsPlaceAViewAndOnlyLeadingMirrors(traits: Traits, x: Double) throws {
    let (a, b): (Block, Block) = (Block(), Block(10, 10))
    let root: UIView = holder(a, b)
    NSLayoutConstraint.activate([
      a.leadingAnchor.constraint(equalTo: root.leadingAnchor, constant: 10),
      a.widthAnchor.constraint(equalTo: root.widthAnchor, multiplier: 0.5, constant: 5),
      a.topAnchor.constraint(equalToSystemSpacingBelow: root.topAnchor, multiplier: 1),
      a.heightAnchor.constraint(equalToConstant: 30),
      root.bottomAnchor.constraint(equalTo: a.bottomAnchor, constant: 2),
      b.leftAnchor.constraint(equalTo: root.leftAnchor, constant: 3),
      b.centerYAnchor.constraint(equalTo: a.centerYAnchor),
    ])
    #expect(try draw(root, traits: traits).height == 40)
    #expect([a.frame, b.frame] == [rect(x, 8, 55, 30), rect(3, 18, 10, 10)])
  }

  @Test func guidesHaveTheirFrames() throws {
    let (inner, half, guide): (Block, Block, UILayoutGuide) = (Block(), Block(), UILayoutGuide())
    let root: UIView = holder(inner, half)
    root.addLayoutGuide(guide)
    pin(inner, to: root.layoutMarginsGuide)
    pin(half, to: guide)
    NSLayoutConstraint.activate([
      guide.leftAnchor.constraint(equalTo: root.centerXAnchor), guide.rightAnchor.constraint(equalTo: root.rightAnchor),
      guide.topAnchor.constraint(equalTo: root.topAnchor), guide.heightAnchor.constraint(equalToConstant: 5),
    ])
    try draw(root, height: 50)
    #expect(
      [inner.frame, half.frame, guide.layoutFrame] == [rect(8, 8, 84, 34), rect(50, 0, 50, 5), rect(50, 0, 50, 5)])
    root.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 0, leading: 30, bottom: 0, trailing: 0)
    try draw(root, height: 50, traits: .rightToLeft)
    #expect(inner.frame == rect(0, 0, 70, 50))
  }

  @Test func marginsAreInheritedWhereTheyOverlap() throws {
    let inner = UIView(frame: rect(5, 0, 50, 20))
    let root: UIView = holder(inner)
    root.layoutMargins = UIEdgeInsets(top: 0, left: 20, bottom: 0, right: 20)
    inner.preservesSuperviewLayoutMargins = true
    try draw(root, height: 50)
    #expect(inner.layoutMargins == UIEdgeInsets(top: 8, left: 15, bottom: 8, right: 8))
  }

  @Test func aHigherPriorityOutweighsManyLowerOnes() {
    let view = Block(-1, 10)
    for (width, priority) in [(40, 600), (70, 599), (70, 599), (70, 599)] as [(CGFloat, Float)] {
      let constraint: NSLayoutConstraint = view.widthAnchor.constraint(equalToConstant: width)
      (constraint.priority, constraint.isActive) = (UILayoutPriority(priority), true)
    }
    #expect(view.systemLayoutSizeFitting(.zero) == CGSize(width: 40, height: 10))
    view.widthAnchor.constraint(greaterThanOrEqualToConstant: 45).isActive = true
    #expect(view.systemLayoutSizeFitting(.zero).width == 45)
  }

  @Test(arguments: [(100.0, 70.0), (40.0, 10.0)])
  func theViewWithTheLowerPriorityStretchesOrShrinks(width: Double, second: Double) throws {
    let (a, b): (Block, Block) = (Block(30, 10), Block(30, 10))
    a.setContentHuggingPriority(.defaultLow + 1, for: .horizontal)
    a.setContentCompressionResistancePriority(.defaultHigh + 1, for: .horizontal)
    try draw(UIStackView(arrangedSubviews: [a, b]), width: width)
    #expect([a.frame, b.frame] == [rect(0, 0, 30, 10), rect(30, 0, second, 10)])
  }

  @Test func aRequiredConstraintOutweighsRequiredResistance() throws {
    let view = Block(30, 10)
    view.setContentCompressionResistancePriority(.required, for: .horizontal)
    view.widthAnchor.constraint(equalToConstant: 20).isActive = true
    #expect(try draw(view, width: nil).width == 20)
  }

  @Test func masksResizeFrames() throws {
    let views: [UIView] = (0..<4).map { _ in UIView(frame: rect(10, 10, 30, 10)) }
    let root = UIView(frame: rect(0, 0, 50, 30))
    let masks: [UIView.AutoresizingMask] = [
      [], [.flexibleWidth, .flexibleHeight], .flexibleLeftMargin, [.flexibleLeftMargin, .flexibleRightMargin],
    ]
    for (view, mask) in zip(views, masks) {
      view.autoresizingMask = mask
      root.addSubview(view)
    }
    try draw(root, height: 40)
    #expect(
      views.map(\.frame) == [rect(10, 10, 30, 10), rect(10, 10, 80, 20), rect(60, 10, 30, 10), rect(35, 10, 30, 10)])
  }

  @Test func constraintsFollowAFrameThatLayoutSubviewsSets() throws {
    let inner = Block()
    let framed: UIView = holder(inner)
    pin(inner, to: framed.layoutMarginsGuide)
    let root = Hooked(layout: { framed.frame = $0.bounds.insetBy(dx: 10, dy: 0) })
    root.addSubview(framed)
    try draw(root, height: 50)
    #expect(inner.convert(inner.bounds, to: root) == rect(18, 8, 64, 34))
  }

  @Test func hooksRunAsOnADevice() throws {
    var (updates, hadSuperview, style): (Int, Bool, UIUserInterfaceStyle) = (0, false, .unspecified)
    let root = Hooked(
      layout: { _ in style = UITraitCollection.current.userInterfaceStyle },
      update: {
        updates += 1
        $0.updateConstraintsIfNeeded()
      }, move: { hadSuperview = $0.superview != nil })
    root.overrideUserInterfaceStyle = .dark
    try draw(root, height: 10)
    #expect((updates, hadSuperview, style) == (1, true, .dark))
  }

  @Test func aRemovedViewTakesItsConstraintsAlong() {
    let inner = Block()
    let root: UIView = holder(inner)
    pin(inner, to: root.layoutMarginsGuide)
    inner.widthAnchor.constraint(equalToConstant: 1).isActive = true
    inner.removeFromSuperview()
    #expect((root.constraints.count, inner.constraints.count) == (0, 1))
  }

  @Test func aLabelFitsItsLines() {
    let one: CGSize = label("Hamburg").intrinsicContentSize
    let three: UILabel = label("Hamburg Hamburg Hamburg", lines: 0)
    #expect(one.height == line)
    #expect(three.sizeThatFits(CGSize(width: 100, height: 0)) == CGSize(width: one.width, height: 61))
    let root: UIView = holder(three)
    pin(three, to: root.layoutMarginsGuide)
    let size: CGSize = root.systemLayoutSizeFitting(
      CGSize(width: 116, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    #expect(size == CGSize(width: 116, height: 77))
    #expect(isClose(root.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize).height, Double(line) + 16))
    (three.numberOfLines, three.preferredMaxLayoutWidth) = (2, 100)
    #expect(isClose(three.intrinsicContentSize.height, 2 * Double(line)))
    #expect(label("").intrinsicContentSize == .zero)
  }
}

struct ViewPaintingTests: ViewTesting {
  @Test(
    arguments: [
      (UIView.ContentMode.scaleToFill, [0, 0, 40, 40]), (.scaleAspectFit, [0, 10, 40, 20]),
      (.scaleAspectFill, [-20, 0, 80, 40]), (.center, [10, 15, 20, 10]), (.top, [10, 0, 20, 10]),
      (.bottom, [10, 30, 20, 10]), (.left, [0, 15, 20, 10]), (.right, [20, 15, 20, 10]), (.topLeft, [0, 0, 20, 10]),
      (.topRight, [20, 0, 20, 10]), (.bottomLeft, [0, 30, 20, 10]), (.bottomRight, [20, 30, 20, 10]),
    ] as [(UIView.ContentMode, [Double])])
  func anImageLiesAsItsContentModeSays(mode: UIView.ContentMode, place: [Double]) throws {
    let view = UIImageView(image: try redImage())
    (view.frame, view.contentMode) = (rect(30, 0, 40, 40), mode)
    #expect(
      box(of: "#ff0000", in: try draw(holder(view), height: 40)) == rect(30 + place[0], place[1], place[2], place[3]))
  }

  @Test func aTemplateAndTheTintColorFollowTheViewsTint() throws {
    let image = UIImageView(image: try redImage().withTintColor(.green, renderingMode: .alwaysTemplate))
    let root: UIView = holder(image, patch(.tintColor, rect(20, 0, 5, 10)))
    root.tintColor = .blue
    #expect(box(of: "#0000ff", in: try draw(root, height: 10)) == rect(0, 0, 25, 10))
  }

  @Test(arguments: [(false, "#0000ff"), (true, "#ffffff")])
  func cornersClipSubviewsOnlyWhereTheLayerMasks(masks: Bool, corner: String) throws {
    let view: UIView = patch(.red, .zero)
    view.addSubview(patch(.blue, rect(0, 0, 10, 10)))
    (view.layer.cornerRadius, view.clipsToBounds) = (20, masks)
    let bitmap: Bitmap = try draw(view, height: 40)
    #expect([bitmap[1, 1], bitmap[98, 1], bitmap[50, 1]].map { $0?.description } == [corner, "#ffffff", "#ff0000"])
  }

  @Test func aBorderLiesInsideTheFrameAndOverTheSubviews() throws {
    let view: UIView = holder(patch(.red, rect(0, 0, 100, 20)))
    (view.layer.borderWidth, view.layer.borderColor) = (3, UIColor.blue.cgColor)
    #expect(box(of: "#ff0000", in: try draw(view, height: 20)) == rect(3, 3, 94, 14))
  }

  @Test func aShadowIsOffsetAndGoesWhereTheLayerMasks() throws {
    let view: UIView = patch(.red, rect(10, 10, 20, 20))
    (view.layer.shadowOpacity, view.layer.shadowRadius) = (1, 0)
    view.layer.shadowOffset = CGSize(width: 30, height: 5)
    #expect(box(of: "#000000", in: try draw(holder(view), height: 50)) == rect(40, 15, 20, 20))
    view.clipsToBounds = true
    #expect(box(of: "#000000", in: try draw(holder(view), height: 50)).isNull)
  }

  @Test func layersAndViewsAreInOneOrder() throws {
    let root: UIView = holder(patch(.red, rect(0, 0, 30, 10)))
    let layer = CALayer()
    (layer.frame, layer.backgroundColor) = (rect(10, 0, 30, 10), UIColor.blue.cgColor)
    root.layer.addSublayer(layer)
    root.addSubview(patch(.green, rect(20, 0, 30, 10)))
    #expect(box(of: "#0000ff", in: try draw(root, height: 10)) == rect(10, 0, 10, 10))
    layer.zPosition = 1
    #expect(box(of: "#0000ff", in: try draw(root, height: 10)) == rect(10, 0, 30, 10))
  }

  @Test func aTransformMovesAndTurnsAndAHiddenViewIsNotDrawn() throws {
    let (moved, turned): (UIView, UIView) = (patch(.red, rect(0, 0, 10, 10)), patch(.blue, rect(40, 10, 30, 10)))
    let hidden: UIView = patch(.black, rect(0, 0, 100, 30))
    (moved.transform, turned.transform) = (.init(translationX: 5, y: 7), .init(rotationAngle: .pi / 2))
    hidden.isHidden = true
    let bitmap: Bitmap = try draw(holder(moved, turned, hidden), height: 30)
    #expect(
      [box(of: "#ff0000", in: bitmap), box(of: "#0000ff", in: bitmap)] == [rect(5, 7, 10, 10), rect(50, 0, 10, 30)])
  }

  @Test func naturalTextFollowsAForcedDirection() throws {
    let (forced, right): (UILabel, UILabel) = (label("Hi"), label("Hi"))
    (forced.semanticContentAttribute, right.textAlignment) = (.forceRightToLeft, .right)
    #expect(try draw(forced) == draw(right))
  }
}

struct ViewErrorTests: ViewTesting {
  @Test func aConflictNamesItsConstraints() {
    let message: String = refusal(of: Block()) { view in
      view.accessibilityIdentifier = "badge"
      for width in [10.0, 20] { view.widthAnchor.constraint(equalToConstant: width).isActive = true }
    }
    #expect(message.contains(#"Block("badge").width == 10"#) && message.contains(#"Block("badge").width == 20"#))
  }

  @Test(arguments: [nil, 50] as [Double?])
  func aForgottenMaskIsNamed(height: Double?) {
    let message: String = refusal(height: height) {
      let inner = UIView()
      let root: UIView = holder(inner)
      pin(inner, to: root.safeAreaLayoutGuide)
      inner.translatesAutoresizingMaskIntoConstraints = true
      inner.heightAnchor.constraint(equalToConstant: 50).isActive = true
      return root
    }
    #expect(message.contains("translatesAutoresizingMaskIntoConstraints"))
  }

  @Test func aViewWithNoSizeSaysWhichSideItLacks() {
    #expect(refusal(height: nil) { UIView() }.hasPrefix("UIView: nothing gives it a height"))
    #expect(refusal(height: .nan) { UIView() }.hasPrefix("height"))
  }

  @Test func whatCannotBeDrawnIsNamed() {
    let changes: KeyValuePairs<String, @MainActor @Sendable (UIView) -> Void> = [
      "maskedCorners": { ($0.layer.cornerRadius, $0.layer.maskedCorners) = (4, .layerMinXMinYCorner) },
      "transform": { $0.transform = CGAffineTransform(scaleX: 2, y: 2) },
      "transform": { $0.transform = CGAffineTransform(translationX: .nan, y: 0) },
      "bounds.origin": { $0.bounds.origin.x = 1 },
      "cornerRadius": { $0.layer.cornerRadius = .nan },
      "shadowRadius": { $0.layer.shadowRadius = .infinity },
      "opacity": { $0.alpha = .nan },
      "frame": { $0.addSubview(UIView(frame: CGRect(x: CGFloat.nan, y: 0, width: 1, height: 1))) },
      "intrinsicContentSize": { $0.addSubview(Block(.infinity, 1)) },
      "inside itself": { $0.addSubview($0) },
      "inside itself": { $0.layer.addSublayer($0.layer) },
      "128 deep": { $0.addSubview((0..<200).reduce(UIView()) { inner, _ in holder(inner) }) },
      "common ancestor": { $0.topAnchor.constraint(equalTo: UIView().topAnchor).isActive = true },
      "left or right": { $0.leadingAnchor.constraint(equalTo: $0.leftAnchor).isActive = true },
      "only to a place": {
        NSLayoutConstraint(
          item: $0, attribute: .top, relatedBy: .equal, toItem: nil, attribute: .top, multiplier: 1, constant: 0
        )
        .isActive = true
      },
      "priority": {
        let constraint: NSLayoutConstraint = $0.widthAnchor.constraint(equalToConstant: 1)
        (constraint.priority, constraint.isActive) = (.required + 1, true)
      },
      "equalToSystemSpacingBelow": {
        _ = $0.firstBaselineAnchor.constraint(equalToSystemSpacingBelow: $0.topAnchor, multiplier: 1)
      },
    ]
    for (name, change) in changes { #expect(refusal(of: UIView(), change).contains(name), "\(name)") }
  }

  @Test func otherViewsNameWhatTheyCannotDraw() {
    #expect(refusal(of: UIScrollView()) { $0.addSubview(Block()) }.contains("UIScrollView"))
    let inset: String = refusal(of: UIScrollView()) {
      $0.contentInset.top = 1
      $0.addSubview(UIView())
    }
    #expect(inset.contains("contentInset"))
    let tight: String = refusal(of: label("Hamburg Hamburg Hamburg")) { $0.allowsDefaultTighteningForTruncation = true }
    #expect(tight.contains("allowsDefaultTighteningForTruncation"))
    let scaled: String = refusal(of: UIImageView(image: UIImage(systemName: "star"))) {
      ($0.adjustsImageSizeForAccessibilityContentSizeCategory, $0.minimumContentSizeCategory) = (
        true, .accessibilityLarge
      )
    }
    #expect(scaled.contains("adjustsImageSizeForAccessibilityContentSizeCategory"))
    let wide: String = refusal(width: 1_000) {
      let root: UIView = holder(Block())
      pin(root.subviews[0], to: root.readableContentGuide)
      return root
    }
    #expect(wide.contains("readableContentGuide"))
  }

  @Test func overridesThatAreNotHonouredAreNamed() {
    final class Notched: UIView {
      override var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(top: 1, left: 0, bottom: 0, right: 0) }
    }
    final class Circular: UIView { override var intrinsicContentSize: CGSize { systemLayoutSizeFitting(.zero) } }
    final class Narrowed: UIView {
      override var frame: CGRect {
        get { super.frame }
        set { super.frame = newValue.insetBy(dx: 5, dy: 0) }
      }
    }
    #expect(refusal { Notched() }.contains("safeAreaInsets"))
    #expect(refusal { Circular() }.contains("Circular: its size is asked for"))
    #expect(refusal { Narrowed() }.contains("Narrowed.frame"))
    #expect(refusal { Hooked(layout: { $0.addSubview(UIView()) }) }.contains("layoutSubviews"))
    let pinned: String = refusal {
      Hooked(move: { view in view.superview.map { pin(view, to: $0.safeAreaLayoutGuide) } })
    }
    #expect(pinned.contains("draw a view that holds Hooked"))
  }
}
