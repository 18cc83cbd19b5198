import Foundation

// How text would be typed. None of it shows in a picture.

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A kind of keyboard.
public enum UIKeyboardType: Int, Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress, decimalPad
  case twitter, webSearch, asciiCapableNumberPad
}

/// What the return key says.
public enum UIReturnKeyType: Int, Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

/// Which letters are capitalised as they are typed.
public enum UITextAutocapitalizationType: Int, Sendable {
  case none, words, sentences, allCharacters
}

/// Whether typing is corrected.
public enum UITextAutocorrectionType: Int, Sendable {
  case `default`, no, yes
}

/// Whether spelling is checked.
public enum UITextSpellCheckingType: Int, Sendable {
  case `default`, no, yes
}

/// What a text view would make links of. Text that may have any of them is an error.
public struct UIDataDetectorTypes: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let phoneNumber = Self(rawValue: 1)
  public static let link = Self(rawValue: 2)
  public static let address = Self(rawValue: 4)
  public static let calendarEvent = Self(rawValue: 8)
  public static let all = Self(rawValue: .max)

  /// Whether a device might find any of these in `text`.
  func mayMatch(_ text: String) -> Bool {
    contains(.link) && text.contains(/:\/\/|\w@\w|\w\.[a-z]{2}/)
      || contains(.phoneNumber) && text.contains(/\d{3}[\d ()-]{4}/)
      || !isDisjoint(with: [.address, .calendarEvent]) && text.contains(where: \.isNumber)
  }
}

/// How a link in a text view was pressed.
public enum UITextItemInteraction: Int, Sendable {
  case invokeDefaultAction, presentActions, preview
}

/// It is never asked anything, so an app's own methods need no requirement.
@preconcurrency @MainActor public protocol UITextViewDelegate: AnyObject {}

/// It is never asked anything, so an app's own methods need no requirement.
@preconcurrency @MainActor public protocol UITextFieldDelegate: AnyObject {}
