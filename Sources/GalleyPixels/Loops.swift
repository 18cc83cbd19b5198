import PixelKernels

/// Which form of its loops the rasteriser runs. All give the same pixels.
@usableFromInline package enum Loops: CaseIterable, Sendable {
  /// A pixel at a time. These loops define what the other forms must compute.
  case scalar
  /// Swift's SIMD types, which every CPU has.
  case vectors
  /// AVX2, from `PixelKernels`.
  case kernels

  package static let fastest: Loops = galley_has_kernels() ? .kernels : .vectors
}
