/// A pointer to a value that is stored elsewhere. It is valid only while that storage is neither changed nor freed.
///
/// Reading a field of it copies only that field. Passing the value itself would copy them all, and retain their
/// objects.
@usableFromInline package struct Borrowed<Value>: BitwiseCopyable, @unchecked Sendable {
  @usableFromInline package let address: UnsafePointer<Value>

  @inlinable package init(_ address: UnsafePointer<Value>) { self.address = address }

  @inlinable package var value: Value { unsafeAddress { address } }
}
