import Foundation
import Galley
import UIKitEnvironment

/// A view's corners, border and shadow, or a plain rectangle inside it.
open class CALayer: NSObject {
  open var frame: CGRect = .zero
  open var backgroundColor: CGColor?
  open var cornerRadius: CGFloat = 0
  open var cornerCurve: CALayerCornerCurve = .circular
  open var maskedCorners: CACornerMask = .all
  open var masksToBounds: Bool = false
  open var borderWidth: CGFloat = 0
  open var borderColor: CGColor? = UIColor.black.cgColor
  open var shadowColor: CGColor? = UIColor.black.cgColor
  open var shadowOpacity: Float = 0
  open var shadowOffset = CGSize(width: 0, height: -3)
  open var shadowRadius: CGFloat = 3
  open var opacity: Float = 1
  open var isHidden: Bool = false
  open var zPosition: CGFloat = 0
  open var shouldRasterize: Bool = false
  open var rasterizationScale: CGFloat = 1
  open var name: String?
  public private(set) var sublayers: [CALayer]?
  public private(set) weak var superlayer: CALayer?
  /// The view that this is the layer of. As on a device, it stands among the sublayers of its superview.
  weak var view: UIView?

  open var bounds: CGRect { CGRect(origin: .zero, size: frame.size) }

  open func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

  open func insertSublayer(_ layer: CALayer, at index: UInt32) {
    guard canHold(layer) else { return }
    layer.removeFromSuperlayer()
    var all: [CALayer] = sublayers ?? []
    all.insert(layer, at: min(Int(index), all.count))
    sublayers = all
    layer.superlayer = self
  }

  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    insertSublayer(layer, at: index(of: sibling, without: layer) ?? 0)
  }

  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    insertSublayer(layer, at: index(of: sibling, without: layer).map { $0 + 1 } ?? .max)
  }

  open func removeFromSuperlayer() {
    superlayer?.sublayers?.removeAll { $0 === self }
    superlayer = nil
  }

  open func removeAllAnimations() {}

  /// Whether `layer` can stand inside this one. If it cannot, the cell fails.
  func canHold(_ layer: CALayer) -> Bool {
    let outer: [CALayer] = Array(sequence(first: self, next: \.superlayer))
    guard outer.contains(layer) || outer.count + layer.depth > Limits.nesting else { return true }
    Environment.current.fail(
      GalleyError(
        .invalidValue, key: layer.view == nil ? "addSublayer" : "addSubview",
        "a view or a layer is inside itself, or over \(Limits.nesting) deep"))
    return false
  }

  private var depth: Int { 1 + (sublayers?.map(\.depth).max() ?? 0) }

  private func index(of sibling: CALayer?, without layer: CALayer) -> UInt32? {
    sublayers?.filter { $0 !== layer }.firstIndex { $0 === sibling }.map(UInt32.init)
  }
}

/// The shape of a corner. Galley draws both as a quarter of a circle.
public struct CALayerCornerCurve: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let circular = Self(rawValue: "circular")
  public static let continuous = Self(rawValue: "continuous")
}

/// The corners that are round. Galley rounds all or none.
public struct CACornerMask: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let layerMinXMinYCorner = Self(rawValue: 1)
  public static let layerMaxXMinYCorner = Self(rawValue: 2)
  public static let layerMinXMaxYCorner = Self(rawValue: 4)
  public static let layerMaxXMaxYCorner = Self(rawValue: 8)
  static let all = Self(rawValue: 15)
}
