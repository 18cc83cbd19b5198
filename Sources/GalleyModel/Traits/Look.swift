/// The two traits that semantic colours and assets follow.
package enum Look: Int, CaseIterable, Sendable {
  case light, dark, lightContrast, darkContrast

  package init(_ traits: Traits) {
    let isDark: Bool = traits.appearance == .dark
    self = traits.increasesContrast ? (isDark ? .darkContrast : .lightContrast) : (isDark ? .dark : .light)
  }

  package var isDark: Bool { self == .dark || self == .darkContrast }
  package var increasesContrast: Bool { self == .lightContrast || self == .darkContrast }
}
