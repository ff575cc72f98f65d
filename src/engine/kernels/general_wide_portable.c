/* The search for variants with twists, on boards up to 16x16, on any processor. */
#include "engine/kernel.h"
#include "engine/thread_pool.h"

#include <string.h>

#include "engine/kernels/bits_wide.h"
#include "engine/kernels/last_wide.h"
#ifdef __wasm_simd128__
#include "engine/kernels/infer_wasm.h"
#else
#include "engine/kernels/infer_portable.h"
#endif

#include "engine/kernels/rules_general.h"

#define KERNEL_NAME KERNEL_GENERAL_WIDE_PORTABLE
#include "engine/search/entry.h"
