import Foundation

// Many cells only keep a set of these for whoever fills them. Nothing that would make one is here: Combine's publishers
// and key-value observing do not compile.

/// Combine's token, which runs a closure once when it is cancelled or freed.
public final class AnyCancellable: NSObject {
  private var onCancel: (() -> Void)?

  /// Creates a token that runs `cancel`.
  public init(_ cancel: @escaping () -> Void) { onCancel = cancel }

  deinit { cancel() }

  /// Runs the closure, unless it has run.
  public func cancel() { onCancel.take()?() }
  /// Keeps the token in a set.
  public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }
}

/// An observation of a property, of which there never is one.
public final class NSKeyValueObservation: NSObject {
  public func invalidate() {}
}
