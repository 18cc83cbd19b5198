import GalleyBook
import GalleyUIKit
import Testing

struct UIStackViewTests: ViewTesting {
  private let views: [Block] = [Block(10, 10), Block(20, 20), Block(30, 30)]

  @Test func labelsWrapBeforeASwitchBesideThemIsSqueezed() throws {
    let labels: [UILabel] = [UILabel(), UILabel()]
    for label in labels { (label.text, label.numberOfLines) = (String(repeating: "seven otters ", count: 8), 0) }
    let (column, toggle): (UIStackView, UISwitch) = (UIStackView(arrangedSubviews: labels), UISwitch())
    column.axis = .vertical
    let row = UIStackView(arrangedSubviews: [column, toggle])
    row.alignment = .center
    try draw(row, width: 300)
    #expect([column.frame.width, toggle.frame.width] == [249, 51])
    #expect(labels.allSatisfy { $0.frame.height == $0.sizeThatFits(CGSize(width: 249, height: 0)).height })
  }

  @Test(
    arguments: [
      (UIStackView.Distribution.fill, [0, 70, 90], [70, 20, 30]), (.fillEqually, [0, 40, 80], [40, 40, 40]),
      (.fillProportionally, [0, 20, 60], [20, 40, 60]), (.equalSpacing, [0, 40, 90], [10, 20, 30]),
      (.equalCentering, [0, 45, 90], [10, 20, 30]),
    ] as [(UIStackView.Distribution, [CGFloat], [CGFloat])])
  func eachDistributionSharesTheLength(distribution: UIStackView.Distribution, starts: [CGFloat], lengths: [CGFloat])
    throws
  {
    let stack = UIStackView(arrangedSubviews: views)
    stack.distribution = distribution
    views[0].setContentHuggingPriority(.defaultLow - 1, for: .horizontal)
    views[0].setContentHuggingPriority(.defaultLow - 1, for: .vertical)
    try draw(stack, width: 120)
    #expect((views.map(\.frame.minX), views.map(\.frame.width)) == (starts, lengths))
    try draw(stack, width: 120, traits: .rightToLeft)
    #expect(views.map { 120 - $0.frame.maxX } == starts)
    stack.axis = .vertical
    try draw(stack, height: 120)
    #expect((views.map(\.frame.minY), views.map(\.frame.height)) == (starts, lengths))
  }

  @Test(
    arguments: [
      (UIStackView.Alignment.fill, [0, 0, 0], [30, 30, 30]), (.leading, [0, 0, 0], [10, 20, 30]),
      (.center, [10, 5, 0], [10, 20, 30]), (.trailing, [20, 10, 0], [10, 20, 30]),
    ] as [(UIStackView.Alignment, [CGFloat], [CGFloat])])
  func eachAlignmentPlacesViewsAcross(alignment: UIStackView.Alignment, starts: [CGFloat], lengths: [CGFloat]) throws {
    let stack = UIStackView(arrangedSubviews: views)
    stack.alignment = alignment
    try draw(stack, width: nil)
    #expect((views.map(\.frame.minY), views.map(\.frame.height)) == (starts, lengths))
    stack.axis = .vertical
    try draw(stack, width: nil, traits: .rightToLeft)
    #expect((views.map { 30 - $0.frame.maxX }, views.map(\.frame.width)) == (starts, lengths))
  }

  @Test func baselinesLineUp() throws {
    let (large, small): (UILabel, UILabel) = (label("A", size: 40), label("b\nc", lines: 0, size: 10))
    let stack = UIStackView(arrangedSubviews: [large, small])
    stack.alignment = .firstBaseline
    try draw(stack)
    #expect(isClose(small.frame.minY - large.frame.minY, 30 * systemAscent, within: 0.5))
    stack.alignment = .lastBaseline
    try draw(stack)
    #expect(isClose(large.frame.maxY - small.frame.maxY, 30 * systemDescent, within: 0.5))
    (stack.axis, stack.alignment, stack.isBaselineRelativeArrangement, stack.spacing) = (.vertical, .fill, true, 30)
    try draw(stack)
    #expect(isClose(small.frame.minY, 30 + 30 * systemAscent, within: 0.5))
    #expect(refusal(of: stack) { $0.spacing = UIStackView.spacingUseSystem }.contains("spacingUseSystem"))
  }

  @Test func spacingMarginsAndHiddenViews() throws {
    let stack = UIStackView(arrangedSubviews: views)
    (stack.axis, stack.spacing) = (.vertical, 4)
    stack.layoutMargins = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
    #expect(try draw(stack).height == 68)
    stack.isLayoutMarginsRelativeArrangement = true
    stack.setCustomSpacing(9, after: views[1])
    try draw(stack)
    #expect(views[2].frame == rect(2, 1 + 10 + 4 + 20 + 9, 94, 30))
    views[1].isHidden = true
    #expect(try draw(stack).height == 1 + 10 + 4 + 30 + 3)
    views[0].removeFromSuperview()
    #expect(try draw(stack).height == 1 + 30 + 3)
    #expect(stack.arrangedSubviews == [views[1], views[2]])
  }

  @Test func aLabelWrapsInWhatAnIconLeaves() throws {
    let text: UILabel = label("Hamburg Hamburg Hamburg", lines: 0)
    let stack = UIStackView(arrangedSubviews: [views[1], text])
    (stack.alignment, stack.spacing) = (.top, 10)
    try draw(stack, width: 130)
    #expect([views[1].frame, text.frame] == [rect(0, 0, 20, 20), rect(30, 0, 100, 61)])
  }

  @Test func labelsThatWrapShareARow() throws {
    let labels: [UILabel] = [3, 6].map { label(String(repeating: "Hamburg ", count: $0), lines: 0) }
    let stack = UIStackView(arrangedSubviews: labels)
    stack.spacing = 10
    try draw(stack, width: 210)
    #expect(labels.map(\.frame.width) == [100, 100])
  }
}
