import GalleyPlatform

/// Lets threads through in the order of their numbers, from 0.
final class Turnstile: @unchecked Sendable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private let condition: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)
  private var turn: Int = 0

  init() {
    pthread_mutex_init(mutex, nil)
    pthread_cond_init(condition, nil)
  }

  deinit {
    pthread_cond_destroy(condition)
    pthread_mutex_destroy(mutex)
    condition.deallocate()
    mutex.deallocate()
  }

  /// Waits until `advance` has been called at least `number` times.
  func wait(for number: Int) {
    pthread_mutex_lock(mutex)
    while turn < number { pthread_cond_wait(condition, mutex) }
    pthread_mutex_unlock(mutex)
  }

  func advance() {
    pthread_mutex_lock(mutex)
    turn += 1
    pthread_cond_broadcast(condition)
    pthread_mutex_unlock(mutex)
  }
}
