// The figures are those of iOS 18, or of iOS 26 for later devices and for keyboards where no other is published.
// A bar with no published height takes 44 points, or 49 and the home indicator's.
extension Device {
  /// iPhone SE (1st generation): 320 × 568 at 2×.
  public static let iPhoneSE1 = Device(
    name: "iphone-se-1", width: 320, height: 568, scale: 2,
    portrait: Metrics(top: 20, sides: 0, bottom: 0, navigationBar: 44, tabBar: 49, keyboard: 254),
    landscape: Metrics(top: 0, sides: 0, bottom: 0, navigationBar: 32, tabBar: 32, keyboard: 200))

  /// iPhone SE (3rd generation): 375 × 667 at 2×.
  public static let iPhoneSE3 = Device(
    name: "iphone-se-3", width: 375, height: 667, scale: 2,
    portrait: Metrics(top: 20, sides: 0, bottom: 0, navigationBar: 44, tabBar: 49, keyboard: 260),
    landscape: Metrics(top: 0, sides: 0, bottom: 0, navigationBar: 32, tabBar: 32, keyboard: 200))

  /// iPhone 8 Plus: 414 × 736 at 3×.
  public static let iPhone8Plus = Device(
    name: "iphone-8-plus", width: 414, height: 736, scale: 3,
    portrait: Metrics(top: 20, sides: 0, bottom: 0, navigationBar: 44, tabBar: 49, keyboard: 271),
    landscape: Metrics(top: 0, sides: 0, bottom: 0, navigationBar: 44, tabBar: 49, keyboard: 200))

  /// iPhone 11: 414 × 896 at 2×.
  public static let iPhone11 = Device(
    name: "iphone-11", width: 414, height: 896, scale: 2,
    portrait: Metrics(top: 48, sides: 0, bottom: 34, navigationBar: 44, tabBar: 83, keyboard: 346),
    landscape: Metrics(top: 0, sides: 48, bottom: 21, navigationBar: 44, tabBar: 70, keyboard: 209))

  /// iPhone 13 mini: 375 × 812 at 3×.
  public static let iPhone13Mini = Device(
    name: "iphone-13-mini", width: 375, height: 812, scale: 3,
    portrait: Metrics(top: 50, sides: 0, bottom: 34, navigationBar: 44, tabBar: 83, keyboard: 336),
    landscape: Metrics(top: 0, sides: 50, bottom: 21, navigationBar: 32, tabBar: 53, keyboard: 209))

  /// iPhone 13: 390 × 844 at 3×.
  public static let iPhone13 = Device(
    name: "iphone-13", width: 390, height: 844, scale: 3,
    portrait: Metrics(top: 47, sides: 0, bottom: 34, navigationBar: 44, tabBar: 83, keyboard: 336),
    landscape: Metrics(top: 0, sides: 47, bottom: 21, navigationBar: 32, tabBar: 53, keyboard: 209))

  /// iPhone 16: 393 × 852 at 3×.
  public static let iPhone16 = Device(
    name: "iphone-16", width: 393, height: 852, scale: 3,
    portrait: Metrics(top: 59, sides: 0, bottom: 34, navigationBar: 44, tabBar: 83, keyboard: 335),
    landscape: Metrics(top: 0, sides: 59, bottom: 21, navigationBar: 44, tabBar: 70, keyboard: 208))

  /// iPhone 16 Pro: 402 × 874 at 3×.
  public static let iPhone16Pro = Device(
    name: "iphone-16-pro", width: 402, height: 874, scale: 3,
    portrait: Metrics(top: 62, sides: 0, bottom: 34, navigationBar: 44, tabBar: 83, keyboard: 335),
    landscape: Metrics(top: 0, sides: 62, bottom: 21, navigationBar: 44, tabBar: 70, keyboard: 208))

  /// iPhone 16 Pro Max: 440 × 956 at 3×.
  public static let iPhone16ProMax = Device(
    name: "iphone-16-pro-max", width: 440, height: 956, scale: 3,
    portrait: Metrics(top: 62, sides: 0, bottom: 34, navigationBar: 44, tabBar: 83, keyboard: 345),
    landscape: Metrics(top: 0, sides: 62, bottom: 21, navigationBar: 44, tabBar: 70, keyboard: 208))

  /// iPhone 17 Pro: 402 × 874 at 3×.
  public static let iPhone17Pro = Device(
    name: "iphone-17-pro", width: 402, height: 874, scale: 3,
    portrait: Metrics(top: 62, sides: 0, bottom: 34, navigationBar: 44, tabBar: 83, keyboard: 335),
    landscape: Metrics(top: 0, sides: 62, bottom: 20, navigationBar: 44, tabBar: 69, keyboard: 208))

  /// iPhone Air: 420 × 912 at 3×.
  public static let iPhoneAir = Device(
    name: "iphone-air", width: 420, height: 912, scale: 3,
    portrait: Metrics(top: 68, sides: 0, bottom: 34, navigationBar: 44, tabBar: 83, keyboard: 345),
    landscape: Metrics(top: 0, sides: 68, bottom: 20, navigationBar: 44, tabBar: 69, keyboard: 208))

  /// iPad mini (8.3-inch): 744 × 1133 at 2×.
  public static let iPadMini = Device(
    name: "ipad-mini-8-3", width: 744, height: 1133, scale: 2,
    portrait: Metrics(top: 24, sides: 0, bottom: 20, navigationBar: 50, tabBar: 65, keyboard: 340),
    landscape: Metrics(top: 24, sides: 0, bottom: 20, navigationBar: 50, tabBar: 65, keyboard: 428))

  /// iPad Air (10.9-inch and 11-inch): 820 × 1180 at 2×.
  public static let iPadAir11 = Device(
    name: "ipad-air-11", width: 820, height: 1180, scale: 2,
    portrait: Metrics(top: 24, sides: 0, bottom: 20, navigationBar: 50, tabBar: 65, keyboard: 337),
    landscape: Metrics(top: 24, sides: 0, bottom: 20, navigationBar: 50, tabBar: 65, keyboard: 422))

  /// iPad Pro 13-inch (M4): 1032 × 1376 at 2×.
  public static let iPadPro13 = Device(
    name: "ipad-pro-13", width: 1032, height: 1376, scale: 2,
    portrait: Metrics(top: 24, sides: 0, bottom: 20, navigationBar: 50, tabBar: 65, keyboard: 403),
    landscape: Metrics(top: 24, sides: 0, bottom: 20, navigationBar: 50, tabBar: 65, keyboard: 498))

  /// Every built-in device, upright.
  ///
  /// The figures are those of iOS 18, or of iOS 26 where no earlier one is published. A bar with no published height
  /// takes 44 points, or 49 and the home indicator's.
  public static let all: [Device] = [
    iPhoneSE1, iPhoneSE3, iPhone8Plus, iPhone11, iPhone13Mini, iPhone13, iPhone16, iPhone16Pro, iPhone16ProMax,
    iPhone17Pro, iPhoneAir, iPadMini, iPadAir11, iPadPro13,
  ]
}

extension Device.Metrics {
  fileprivate init(top: Double, sides: Double, bottom: Double, navigationBar: Double, tabBar: Double, keyboard: Double)
  {
    self.init(
      safeArea: Insets(top: top, leading: sides, bottom: bottom, trailing: sides), navigationBar: navigationBar,
      tabBar: tabBar, keyboard: keyboard)
  }
}
