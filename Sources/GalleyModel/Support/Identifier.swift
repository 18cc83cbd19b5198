import Synchronization

private let issued: Atomic<Int> = Atomic(0)

/// A number above 0 that, unlike an address, is never used again in this process, so caches can keep it.
package func uniqueIdentifier() -> Int { issued.add(1, ordering: .relaxed).newValue }
