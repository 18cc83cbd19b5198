import Dispatch
import GalleyPlatform
import Synchronization

/// Streams a file's cells through some threads, and hands on the results in the file's order.
///
/// A bad cell is reported with its file, line and key, and the others are still done.
package final class Batch<Output: Sendable>: Sendable {
  private struct Chunk {
    var outputs: [Output] = []
    var complaints: [Complaint] = []
    var cellCount: Int = 0
    var fraction: Double?
  }

  private struct Source: ~Copyable {
    var reader: CellReader
    var chunkCount: Int = 0
  }

  private struct Sink {
    var waiting: [Int: Chunk] = [:]
    var next: Int = 0
    var cellCount: Int = 0
    var status: Status = .success
    var failure: (any Error)?
    var log = ComplaintLog()
    var progress: ProgressBar
  }

  private let input: CellInput
  private let namesFiles: Bool
  private let work: @Sendable ([CellJob]) throws -> Output
  private let deliver: @Sendable ([Output]) throws -> Bool
  private let source: Locked<Source>
  private let names: Locked<NameRegistry>
  private let sink: Locked<Sink>
  private let named = Turnstile()
  private let delivered = Turnstile()
  private let isStopped: Atomic<Bool> = Atomic(false)

  /// Runs `work` on the variants of each cell, and `deliver` on the results. It stops once `deliver` returns false.
  ///
  /// Without `namesFiles`, rows of data may give their cells any name, and two rows the same one.
  package static func run(
    _ input: CellInput, namesFiles: Bool = true, showsProgress: Bool = true,
    work: @escaping @Sendable ([CellJob]) throws -> Output,
    deliver: @escaping @Sendable ([Output]) throws -> Bool
  ) throws -> Status {
    let batch = try Batch(input, namesFiles: namesFiles, showsProgress: showsProgress, work: work, deliver: deliver)
    if input.threadCount == 1 {
      batch.drain()
    } else {
      DispatchQueue.concurrentPerform(iterations: input.threadCount) { _ in withDeepStack(batch.drain) }
    }
    return try batch.sink.withLock { sink in
      sink.progress.clear()
      for line in sink.log.summary(of: input.dataName) { Console.complain(line) }
      if let failure = sink.failure { throw failure }
      if sink.cellCount == 0, input.data != nil {
        Console.complain("\(input.dataName): warning: it has no row that makes a cell")
      }
      return sink.status
    }
  }

  private init(
    _ input: CellInput, namesFiles: Bool, showsProgress: Bool, work: @escaping @Sendable ([CellJob]) throws -> Output,
    deliver: @escaping @Sendable ([Output]) throws -> Bool
  ) throws {
    source = Locked(Source(reader: try input.reader()))
    names = Locked(NameRegistry(refusesTwins: namesFiles || input.data == nil))
    self.input = input
    self.namesFiles = namesFiles
    self.work = work
    self.deliver = deliver
    sink = Locked(Sink(progress: ProgressBar(isEnabled: showsProgress)))
  }

  private func drain() {
    while let (number, cells, fraction) = take() {
      let documents: [Result<CellDocument, any Error>] = cells.map { cell in
        Result { try cell.document(assets: input.assets, mayNameFile: namesFiles) }
      }
      // Of two cells with one name the second is the bad one, whichever thread gets there first.
      named.wait(for: number)
      let claims: [Result<String, any Error>] = names.withLock { names in
        zip(cells, documents).map { cell, document in Result { try names.claim(document, for: cell) } }
      }
      named.advance()

      var chunk = Chunk(cellCount: cells.count, fraction: fraction)
      for (index, cell) in cells.enumerated() {
        do {
          chunk.outputs.append(
            try work(input.jobs(for: documents[index].get(), named: claims[index].get(), from: cell)))
        } catch {
          chunk.complaints.append(input.complaint(about: error, in: cell, document: try? documents[index].get()))
        }
      }
      finish(chunk, number: number)
      // One slow cell must not let the results after it pile up.
      delivered.wait(for: number - 8 * input.threadCount)
    }
  }

  private func take() -> (number: Int, cells: [RawCell], fraction: Double?)? {
    source.withLock { source in
      guard !isStopped.load(ordering: .relaxed) else { return nil }
      do {
        // Chunks start small, so that a few heavy cells are shared out too.
        let cells: [RawCell] = try source.reader.next(limit: min(1 + source.chunkCount / 2, 32))
        guard !cells.isEmpty else { return nil }
        source.chunkCount += 1
        return (source.chunkCount - 1, cells, source.reader.fraction)
      } catch {
        sink.withLock { $0.failure = error }
        isStopped.store(true, ordering: .relaxed)
        return nil
      }
    }
  }

  private func finish(_ chunk: Chunk, number: Int) {
    sink.withLock { sink in
      sink.waiting[number] = chunk
      while let ready = sink.waiting.removeValue(forKey: sink.next) {
        sink.next += 1
        defer { delivered.advance() }
        guard !isStopped.load(ordering: .relaxed) else { continue }
        let lines: [String] = ready.complaints.compactMap { sink.log.line(for: $0) }
        if !lines.isEmpty {
          sink.progress.clear()
          Console.complain(lines.joined(separator: "\n"))
          sink.status = .badInput
        }
        do {
          if try !deliver(ready.outputs) { isStopped.store(true, ordering: .relaxed) }
        } catch {
          sink.failure = error
          isStopped.store(true, ordering: .relaxed)
        }
        sink.cellCount += ready.cellCount
        sink.progress.update(cells: sink.cellCount, fraction: ready.fraction)
      }
    }
  }
}
