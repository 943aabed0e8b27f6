import CSearchKernels

extension Bool {
    /// One or zero, for arithmetic in place of a branch that the processor could not foresee.
    @inline(__always) var bit: Int { searchKernelConceal(self ? 1 : 0) }
}
