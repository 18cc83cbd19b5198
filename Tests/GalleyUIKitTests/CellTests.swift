import GalleyBook
import GalleyUIKit
import Testing

struct UICellTests: ViewTesting {
  private let row = UITableViewCell(style: .default, reuseIdentifier: nil)

  /// The frames of the labels inside `view`, in its coordinates.
  private func labelFrames(in view: UIView) -> [CGRect] {
    view.subviews.flatMap { inner in
      inner is UILabel
        ? [inner.frame] : labelFrames(in: inner).map { $0.offsetBy(dx: inner.frame.minX, dy: inner.frame.minY) }
    }
  }

  @Test(arguments: [(375.0, 16.0), (414.0, 20.0)])
  func aRowIsAsTallAsItsContentAndItsMargins(width: Double, margin: Double) throws {
    let content = Block(-1, 50)
    row.contentView.addSubview(content)
    pin(content, to: row.contentView.layoutMarginsGuide)
    #expect(try draw(row, width: width).height == 72)
    #expect(content.frame == rect(margin, 11, width - 2 * margin, 50))
    row.layoutMargins = UIEdgeInsets(top: 12, left: 30, bottom: 12, right: 30)
    try draw(row, width: width)
    #expect(content.frame == rect(30, 12, width - 60, 50))
  }

  @Test(arguments: [UITableViewCell.CellStyle.default, .value1])
  func aStandardRowIs44PointsTall(style: UITableViewCell.CellStyle) throws {
    let cell = UITableViewCell(style: style, reuseIdentifier: nil)
    cell.textLabel?.text = "Title"
    cell.detailTextLabel?.text = "Value"
    #expect(try draw(cell, width: 375).height == 44)
    let frames: [CGRect] = labelFrames(in: cell)
    #expect(frames.count == (style == .default ? 1 : 2) && frames.first?.minX == 16)
    #expect(isClose(Double(frames.last?.maxX ?? 0), 359) && frames.allSatisfy { isClose($0.midY, 22, within: 0.34) })
  }

  @Test(arguments: [(Traits(), 319.0, 0.0), (Traits(locale: "ar"), 16.0, 56.0)])
  func anAccessoryViewNarrowsTheContent(traits: Traits, x: Double, contentX: Double) throws {
    row.accessoryView = UIView(frame: rect(0, 0, 40, 20))
    try draw(row, width: 375, traits: traits)
    #expect([row.accessoryView?.frame, row.contentView.frame] == [rect(x, 12, 40, 20), rect(contentX, 0, 319, 44)])
  }

  @Test(arguments: [(375.0, true), (200.0, false)]) func aValueGoesBeneathItsTitleWhereBothDoNotFit(
    width: Double, fits: Bool
  ) throws {
    var list: UIListContentConfiguration = .valueCell()
    (list.text, list.secondaryText) = ("Notifications from", "People you follow")
    row.contentConfiguration = list
    let height: Int = try draw(row, width: width).height
    let frames: [CGRect] = labelFrames(in: row)
    #expect((frames[0].minY == frames[1].minY) == fits && (frames[0].minX == frames[1].minX) != fits)
    #expect(frames[1].maxY + 10 < CGFloat(height))
  }

  @Test func aCellThatEndsInsideAPixelHasItsColourThere() throws {
    row.backgroundColor = .red
    let cell: UIView = row
    let drawing: Drawing = try UIKitView(height: 20.6) { cell }.drawing(width: 9, traits: Traits(), renderer: .shared)
    #expect(drawing.background == RGBA(red: 255, green: 0, blue: 0, alpha: 255))
  }

  @Test func aListConfigurationStacksItsTextsBesideItsImage() throws {
    var list: UIListContentConfiguration = .subtitleCell()
    (list.text, list.secondaryText, list.image) = ("Title", "Subtitle", try redImage())
    (list.imageToTextPadding, list.textToSecondaryTextVerticalPadding) = (10, 5)
    row.contentConfiguration = list
    #expect(box(of: "#ff0000", in: try draw(row, width: 375)).minX == 16)
    let frames: [CGRect] = labelFrames(in: row)
    try #require(frames.map(\.minX) == [46, 46])
    #expect(isClose(frames[1].minY, frames[0].maxY + 5) && isClose(row.frame.height, frames[1].maxY + 11))
  }

  @Test func aConfigurationFollowsTheState() throws {
    row.configurationUpdateHandler = { cell, state in
      var background: UIBackgroundConfiguration = .clear()
      (background.backgroundColor, background.strokeWidth) = (state.isSelected ? .red : .green, 2)
      background.backgroundInsets = NSDirectionalEdgeInsets(top: 1, leading: 10, bottom: 1, trailing: 0)
      cell.backgroundConfiguration = background
    }
    (row.isSelected, row.tintColor) = (true, .blue)
    let bitmap: Bitmap = try draw(row)
    #expect(
      [box(of: "#0000ff", in: bitmap), box(of: "#ff0000", in: bitmap)] == [rect(10, 1, 90, 42), rect(12, 3, 86, 38)])
  }

  @Test func whatIsInsideFollowsAContentViewThatItsCellResizes() throws {
    final class Card: UITableViewCell {
      override func layoutSubviews() {
        super.layoutSubviews()
        contentView.frame = contentView.frame.insetBy(dx: 10, dy: 2)
      }
    }
    let (card, content): (Card, UIView) = (Card(style: .default, reuseIdentifier: nil), patch(.red, .zero))
    card.contentView.addSubview(content)
    pin(content, to: card.contentView.safeAreaLayoutGuide)
    #expect(box(of: "#ff0000", in: try draw(card)) == rect(10, 2, 80, 40))
    #expect(
      refusal(of: card) { content.topAnchor.constraint(equalTo: $0.topAnchor).isActive = true }.contains(
        "contentView.frame"))
  }

  @Test func aCollectionsCellHasPlainMarginsAndShowsItsSelectedBackground() throws {
    let (cell, content): (UICollectionViewCell, Block) = (UICollectionViewCell(), Block(30, 20))
    cell.contentView.addSubview(content)
    pin(content, to: cell.contentView.layoutMarginsGuide)
    (cell.backgroundView, cell.selectedBackgroundView) = (patch(.blue, .zero), patch(.red, .zero))
    #expect(box(of: "#0000ff", in: try draw(cell, width: nil)) == rect(0, 0, 46, 36))
    cell.isSelected = true
    #expect(box(of: "#ff0000", in: try draw(cell, width: nil)) == rect(0, 0, 46, 36))
  }

  @Test func aListsAccessoriesStandInTheSystemsOrder() throws {
    let (cell, before, after): (UICollectionViewListCell, Block, Block) = (.init(), Block(20, 20), Block(20, 20))
    var list: UIListContentConfiguration = cell.defaultContentConfiguration()
    list.text = "Title"
    cell.contentConfiguration = list
    cell.accessories = [
      .disclosureIndicator(), .delete(), .customView(configuration: .init(customView: after, placement: .trailing())),
      .customView(configuration: .init(customView: before, placement: .leading())),
    ]
    #expect(try draw(cell, width: 375).height == 44)
    let chevron: UIView = try #require(cell.subviews.last)
    #expect(
      before.frame == rect(16, 12, 20, 20) && isClose(chevron.frame.maxX, 359) && after.frame.maxX < chevron.frame.minX)
    #expect(cell.contentView.frame.minX == 36 && isClose(cell.contentView.frame.maxX, after.frame.minX))
  }

  @Test func aBackgroundsImageDoesNotSizeItsCell() throws {
    row.backgroundView = UIImageView(image: try redImage())
    #expect(box(of: "#ff0000", in: try draw(row)) == rect(0, 0, 100, 44))
  }

  @Test func aHeaderShowsItsConfiguration() throws {
    let header = UITableViewHeaderFooterView(reuseIdentifier: nil)
    var list: UIListContentConfiguration = .groupedHeader()
    (list.text, list.textProperties.font) = ("Title", .systemFont(ofSize: 17))
    list.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 20, leading: 30, bottom: 20, trailing: 30)
    header.contentConfiguration = list
    try draw(header, width: 375)
    #expect(labelFrames(in: header) == [rect(30, 20, 315, line)])
  }

  @Test func whatACellCannotDrawIsNamed() {
    func titled(_ style: UITableViewCell.CellStyle = .default) -> UITableViewCell {
      let cell = UITableViewCell(style: style, reuseIdentifier: nil)
      cell.textLabel?.text = "Title"
      return cell
    }
    struct Other: UIContentConfiguration {
      func makeContentView() -> any UIView & UIContentView { UIListContentView(configuration: .cell()) }
      func updated(for state: any UIConfigurationState) -> Other { self }
    }
    let messages: KeyValuePairs<String, String> = [
      "isEditing": refusal(of: titled()) { $0.isEditing = true },
      "UIListContentView.configuration": refusal(of: UIListContentView(configuration: .cell())) {
        $0.configuration = Other()
      },
      "value2": refusal(of: titled(.value2)) { _ in },
      "indentationLevel": refusal(of: titled()) { $0.indentationLevel = 1 },
      "separatorInset": refusal(of: titled()) { $0.separatorInset.left = 60 },
      "indentationLevel": refusal(of: UICollectionViewListCell()) { $0.indentationLevel = 1 },
      "reorder": refusal(of: UICollectionViewListCell()) { $0.accessories = [.reorder(displayed: .always)] },
    ]
    for (name, message) in messages { #expect(message.contains(name)) }
  }
}
