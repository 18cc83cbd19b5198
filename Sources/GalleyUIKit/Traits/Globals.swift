import Foundation
import Galley
import UIKitEnvironment

/// The app, as far as text asks about it.
public final class UIApplication: Sendable {
  public static let shared = UIApplication()
  public static let openSettingsURLString: String = "app-settings:"
  public static let openNotificationSettingsURLString: String = "app-settings:notifications"

  public func canOpenURL(_ url: URL) -> Bool { false }
  /// Opens nothing.
  public func open(_ url: URL, options: [String: Any] = [:], completionHandler: ((Bool) -> Void)? = nil) {}

  public var preferredContentSizeCategory: UIContentSizeCategory {
    UITraitCollection.current.preferredContentSizeCategory
  }

  public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    Environment.current.traits.isRightToLeft ? .rightToLeft : .leftToRight
  }
}

/// The screen, as far as text asks about it.
public final class UIScreen: Sendable {
  public static let main = UIScreen()

  public var bounds: CGRect { CGRect(x: 0, y: 0, width: 375, height: 812) }
  public var scale: CGFloat { UITraitCollection.phoneScale }
  public var nativeScale: CGFloat { scale }
  public var traitCollection: UITraitCollection { .current }
}

/// The device, which is a phone.
public final class UIDevice: Sendable {
  public static let current = UIDevice()

  public var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }
}

/// The reader's settings.
public enum UIAccessibility {
  public static var isBoldTextEnabled: Bool { false }
  public static var isVoiceOverRunning: Bool { false }
  public static var isReduceMotionEnabled: Bool { false }
  public static var isReduceTransparencyEnabled: Bool { false }
  public static var isDarkerSystemColorsEnabled: Bool { Environment.current.traits.increasesContrast }
}
