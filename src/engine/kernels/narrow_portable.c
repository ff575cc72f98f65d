/* The search for boards up to 8x8, on any processor. */
#include "engine/kernel.h"
#include "engine/thread_pool.h"

#include <string.h>

#include "engine/kernels/bits_narrow.h"
#include "engine/kernels/last_narrow.h"
#ifdef __wasm_simd128__
#include "engine/kernels/infer_wasm.h"
#include "engine/kernels/lines_wasm.h"
#else
#include "engine/kernels/infer_portable.h"
#include "engine/kernels/lines_portable.h"
#endif

#include "engine/kernels/rules_plain.h"

#define KERNEL_NAME KERNEL_NARROW_PORTABLE
#include "engine/search/entry.h"
