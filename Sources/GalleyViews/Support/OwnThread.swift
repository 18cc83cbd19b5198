import Dispatch

/// Runs a task or an actor outside Swift's small shared pool of threads, where it may block without starving others.
package final class OwnThread: SerialExecutor, TaskExecutor {
  private let queue = DispatchQueue(label: "Galley")

  package init() {}

  package func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    queue.async {
      job.runSynchronously(isolatedTo: self.asUnownedSerialExecutor(), taskExecutor: self.asUnownedTaskExecutor())
    }
  }
}
