/// What a tap, or the selection of a row, sets off.
public typealias Interaction = @Sendable () async throws -> Void

/// The target of a region that can be tapped.
package struct Tap: Sendable {
  private let interaction: Interaction

  package init?(_ interaction: Interaction?) {
    guard let interaction else { return nil }
    self.interaction = interaction
  }

  /// Runs the interaction at `point`, and returns false if there is none.
  package static func run(at point: Point, in drawing: Drawing) async throws -> Bool {
    guard let tap = drawing.region(at: point)?.target as? Tap else { return false }
    try await tap.interaction()
    return true
  }
}
