import Foundation

/// The base of the classes that stand in for UIKit's.
///
/// To compare two attributes, Foundation on Linux takes an object's first word for a Core Foundation type, and stops
/// the process if that is 0. With any other type, it finds a Swift class and asks `isEqual(_:)`.
open class UIKitObject: NSObject {
  private let firstWord: UInt64 = 1 << 8
}
