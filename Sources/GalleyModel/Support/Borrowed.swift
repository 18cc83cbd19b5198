/// A value where it is stored, for as long as that stays as it is.
///
/// Reading a field of it copies only that field. Passing the value itself would copy them all, and retain their
/// objects.
@usableFromInline package struct Borrowed<Value>: BitwiseCopyable, @unchecked Sendable {
  @usableFromInline package let address: UnsafePointer<Value>

  @inlinable package init(_ address: UnsafePointer<Value>) { self.address = address }

  @inlinable package var value: Value { unsafeAddress { address } }
}
