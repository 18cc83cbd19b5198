/// A screen's size and scale, with its safe area and the heights of its bars and keyboard.
public struct Device: Hashable, Sendable {
  /// Which way up a device is held.
  public enum Orientation: String, CaseIterable, Sendable {
    /// Upright.
    case portrait
    /// On its side.
    case landscape
  }

  /// What changes with the orientation, in points.
  public struct Metrics: Hashable, Sendable {
    /// The status bar, sensor housing and home indicator.
    public var safeArea: Insets
    /// The navigation bar's height, below the safe area's top.
    public var navigationBar: Double
    /// The tab bar's height, from the bottom edge.
    public var tabBar: Double
    /// The keyboard's height, from the bottom edge.
    public var keyboard: Double

    /// Creates metrics.
    public init(safeArea: Insets = .zero, navigationBar: Double = 44, tabBar: Double = 49, keyboard: Double = 260) {
      self.safeArea = safeArea
      self.navigationBar = navigationBar
      self.tabBar = tabBar
      self.keyboard = keyboard
    }
  }

  /// The name in the names of goldens.
  public var name: String
  /// Pixels to a point.
  public var scale: Double
  /// Which way up the device is held.
  public var orientation: Orientation = .portrait
  private let upright: Size
  private let portrait: Metrics
  private let landscape: Metrics

  /// Creates a device of any size, which is given upright. Its name is by default that size, as in `800x600`.
  public init(
    name: String? = nil, width: Double, height: Double, scale: Double = 2, portrait: Metrics = Metrics(),
    landscape: Metrics? = nil
  ) {
    self.name = name ?? "\(width.plain)x\(height.plain)"
    self.scale = scale
    upright = Size(width: width, height: height)
    self.portrait = portrait
    self.landscape = landscape ?? portrait
  }

  /// The size in points, as the device is held.
  public var size: Size { orientation == .portrait ? upright : Size(width: upright.height, height: upright.width) }
  /// The safe area, bars and keyboard, as the device is held.
  public var metrics: Metrics { orientation == .portrait ? portrait : landscape }

  func checked() throws -> Device {
    _ = try metrics.safeArea.checked(key: "device.safeArea")
    let lengths: KeyValuePairs<String, Double> = [
      "navigationBar": metrics.navigationBar, "tabBar": metrics.tabBar, "keyboard": metrics.keyboard,
    ]
    for (name, length) in lengths { try length.checked(in: Limits.extent, key: "device.\(name)") }
    return self
  }

  /// This device held one way up.
  public func held(_ orientation: Orientation) -> Device {
    var device: Device = self
    device.orientation = orientation
    return device
  }
}

extension Variant {
  /// A screen on a device, at the device's scale. It is named as in `iphone-16` or `iphone-16-landscape`.
  public static func device(_ device: Device) -> Variant {
    .setting(
      .device, to: device, name: device.name + (device.orientation == .portrait ? "" : "-landscape"),
      device: (device.size.width, device.scale))
  }

  /// A screen made so tall that its scroll views and tables show all of their content.
  public static let wholeContent: Variant = .setting(.showsWholeContent, to: true, name: "whole")

  /// Each device in each orientation and, with `addsWholeContent`, each of those again as `wholeContent`.
  public static func devices(
    _ devices: [Device], orientations: [Device.Orientation] = [.portrait], addsWholeContent: Bool = false
  ) -> [Variant] {
    devices.flatMap { orientations.map($0.held) }.map(device).flatMap {
      addsWholeContent ? [$0, $0.combined(with: .wholeContent)] : [$0]
    }
  }
}

extension Traits {
  /// The device that a screen is being pictured on, for a view that adapts to it.
  public var device: Device? { extras[.device] }
}

extension TraitKey<Device> {
  static var device: Self { Self("device") }
}

extension TraitKey<Bool> {
  static var showsWholeContent: Self { Self("showsWholeContent") }
}
