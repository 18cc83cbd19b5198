import Galley
import UIKitEnvironment

extension GalleyError {
  /// The error for something of UIKit's that Galley would not draw as a device does.
  static func unsupported(_ name: String, _ advice: String? = nil) -> GalleyError {
    GalleyError(.unavailable, key: name, "Galley cannot draw this as UIKit does" + (advice.map { "; \($0)" } ?? ""))
  }
}

extension Environment {
  /// Makes the cell fail for something that Galley would not draw as a device does.
  func refuse(_ name: String, _ advice: String? = nil) { fail(GalleyError.unsupported(name, advice)) }
}
