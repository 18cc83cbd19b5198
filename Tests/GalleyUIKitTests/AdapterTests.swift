import GalleyBook
import GalleyUIKit
import Testing

private class Base {
  var backgroundColor: UIColor? { .secondarySystemBackground }
  var attributedTitle: NSMutableAttributedString { NSMutableAttributedString() }
}

/// It settles everything in its initialiser, so it follows a variant only if it is made for each.
private final class Eager: Base {
  private let title: NSMutableAttributedString

  override init() {
    let traits: UITraitCollection = .current
    let parts: [String] = [
      NSLocalizedString("music.title", comment: ""), traits.userInterfaceStyle == .dark ? "dark" : "light",
      "\(UIFont.preferredFont(forTextStyle: .body).pointSize)",
    ]
    title = NSMutableAttributedString(string: parts.joined(separator: "|"))
  }

  override var attributedTitle: NSMutableAttributedString { title }
}

private struct Padded {
  let backgroundColor: UIColor = .white
  let attributedTitle: NSAttributedString = string("a\nb\nc")
  let insets = UIEdgeInsets(top: 1, left: 30, bottom: 2, right: 5)
  let numberOfLines: Int = 2
}

extension Base: UIKitDecorator {}
extension Padded: UIKitDecorator {}

struct UIKitAdapterTests {
  @Test func eachOfManyParallelVariantsHasItsOwnTraits() async throws {
    let content = AttributedCell(decorator: Eager())
    let base: Traits = try appTraits()
    try await withThrowingTaskGroup { group in
      for index in 0..<60 {
        group.addTask {
          var traits: Traits = base
          traits.locale = ["en", "de", "ja"][index % 3]
          traits.appearance = index % 2 == 0 ? .light : .dark
          traits.contentSize = index % 5 == 0 ? .xxxl : .default
          let title: String = base.strings.keys.contains("music.title") ? traits.localized("music.title").string : ""
          let layout: CellLayout = try content.layout(traits: traits)
          #expect(layout.text.text.string == "\(title)|\(traits.appearance)|\(index % 5 == 0 ? 23.0 : 17.0)")
          #expect(layout.drawing.background.description == (index % 2 == 0 ? "#f2f2f7" : "#1c1c1e"))
        }
      }
      try await group.waitForAll()
    }
  }

  @Test(arguments: [Traits(), .rightToLeft, Traits(locale: "ar")])
  func insetsDoNotMirror(traits: Traits) throws {
    let layout: CellLayout = try AttributedCell(decorator: Padded()).layout(width: 100, traits: traits)
    #expect((layout.text.frame.x, layout.text.frame.maxX) == (30, 95))
    #expect(isClose(layout.size.height, 3 + 34 * systemLine))
  }

  @Test func theRenderersFontsAreSeen() throws {
    let renderer = Renderer(fonts: try FontLibrary(paths: ["/usr/share/fonts/truetype/firacode/FiraCode-Regular.ttf"]))
    let content: AttributedCell = cell { string(UIFont(name: "FiraCode-Regular", size: 10)?.familyName ?? "") }
    #expect(try content.layout(renderer: renderer).text.text.string == "Fira Code")
  }

  @Test func theFontsOwnMetricsCanBeAskedFor() throws {
    var adapter = UIKitAdapter(insets: .zero) { string("Hamburg") }
    adapter.metrics = .font
    #expect(try AttributedCell(decorator: adapter).size(width: nil) == Renderer.shared.prepare("Hamburg").size())
  }
}
