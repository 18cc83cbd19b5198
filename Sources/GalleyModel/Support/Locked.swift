import GalleyPlatform

/// A value that one thread uses at a time.
///
/// On Linux, Thread Sanitizer does not see the standard library's `Mutex`, and would report every use of Galley in a
/// user's own tests as a race.
@usableFromInline
package final class Locked<Value: ~Copyable>: @unchecked Sendable {
  @usableFromInline let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  @usableFromInline var value: Value

  @inlinable
  package init(_ value: consuming Value) {
    self.value = value
    pthread_mutex_init(mutex, nil)
  }

  deinit {
    pthread_mutex_destroy(mutex)
    mutex.deallocate()
  }

  @inlinable
  package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return try body(&value)
  }
}

extension Locked: CustomReflectable where Value: ~Copyable {
  /// An empty mirror. The default one, as `dump` or a failed expectation uses it, would read the value without the
  /// lock, or trap on copying it.
  @usableFromInline
  package var customMirror: Mirror { Mirror(self, children: []) }
}
