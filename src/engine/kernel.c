#include "engine/kernel.h"

const char *const KERNEL_CHOICE_NAMES[KERNEL_CHOICE_COUNT] = {[KERNEL_FASTEST] = "fastest",
                                                              [KERNEL_PORTABLE] = "portable",
                                                              [KERNEL_WIDE] = "wide",
                                                              [KERNEL_WIDE_AND_PORTABLE] = "wide-portable"};

const Kernel *kernel_choose(KernelChoice choice, const Variant *variant) {
    const bool is_narrow = board_fits_narrow(variant) && (choice == KERNEL_FASTEST || choice == KERNEL_PORTABLE);
#ifdef __wasm_simd128__
    return is_narrow ? &KERNEL_NARROW_WASM : &KERNEL_WIDE_WASM;
#else
#if KERNELS_HAVE_AVX2
    if ((choice == KERNEL_FASTEST || choice == KERNEL_WIDE) && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        return is_narrow ? &KERNEL_NARROW_AVX2 : &KERNEL_WIDE_AVX2;
    }
#endif
    return is_narrow ? &KERNEL_NARROW_PORTABLE : &KERNEL_WIDE_PORTABLE;
#endif
}
