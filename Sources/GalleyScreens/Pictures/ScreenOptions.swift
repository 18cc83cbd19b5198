/// What is around a screen in its pictures.
public struct ScreenOptions: Sendable {
  /// The device, unless a variant sets another.
  public var device: Device
  /// The bars and other views around the screen, from the inside out.
  public var containers: [Container]
  /// How the screen was shown, or nil for a root screen.
  public var presentation: Presentation?
  /// Whether the keyboard is up, whatever the view says. The safe area then ends at its top.
  public var showsKeyboard: Bool
  /// Whether what lies outside the device's safe area is tinted.
  public var showsSafeArea: Bool
  /// How long a view may take to be ready.
  public var timeout: Duration

  /// Creates options.
  public init(
    device: Device = .iPhoneSE3, containers: [Container] = [], presentation: Presentation? = nil,
    showsKeyboard: Bool = false, showsSafeArea: Bool = false, timeout: Duration = .seconds(10)
  ) {
    self.device = device
    self.containers = containers
    self.presentation = presentation
    self.showsKeyboard = showsKeyboard
    self.showsSafeArea = showsSafeArea
    self.timeout = timeout
  }
}
