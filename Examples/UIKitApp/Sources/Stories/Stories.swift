import GalleyBook
import GalleyUIKit

extension CellDecorator: UIKitDecorator {}

public func makeBook() throws -> Book {
  let resources: String = URL(fileURLWithPath: #filePath).appending(path: "../../../Resources").standardized.path
  var traits = Traits()
  traits.strings = try StringCatalog(paths: [resources])
  traits.assets = try AssetCatalog(paths: [resources + "/Assets.xcassets"])
  let variants: [Variant] = [.light, .dark, .contentSize(.ax2)] + ["de", "ru", "ar-EG", "ja"].map(Variant.locale)
  let day = Date(timeIntervalSince1970: 1_773_489_600)

  return Book("UIKit app", variants: variants, traits: traits) {
    Component("Decorators") {
      Story("Friends") { inputs in FriendRequestDecorator(name: inputs.text("Name", "Ana Souza"), otherCount: 3) }
      Story("Birthdate") { BirthdateDecorator(name: "Kenji", date: day) }
      Story("Music") { FavoriteMusicDecorator(genres: ["Jazz", "Fado", "Techno"]) }
    }
    Component("Cells") {
      Story("One label") {
        let cell = DecoratedCell(style: .default, reuseIdentifier: nil)
        cell.show(FriendRequestDecorator(name: "Ana Souza", otherCount: 3))
        return cell
      }
      Story("Order") {
        let cell = OrderCell(style: .default, reuseIdentifier: nil)
        cell.show(Order(item: "Gooseneck kettle with a thermometer", euros: 1_249.5, arrival: day, isShipped: true))
        return cell
      }
    }
  }
}
