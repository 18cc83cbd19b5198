import GalleyBook
import UIKitEnvironment

/// Runs an app's code on the main actor, and waits for it.
func onMainActor<Value: Sendable>(_ body: @escaping @MainActor @Sendable () throws -> Value) throws -> Value {
  try Environment.pausing { try MainThread.run(body) }
}
