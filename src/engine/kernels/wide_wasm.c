/* The search for boards up to 16x16, with WebAssembly's vectors. */
#include "engine/kernel.h"
#include "engine/thread_pool.h"

#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

#include "engine/kernels/bits_wide.h"
#include "engine/kernels/infer_wasm.h"
#include "engine/kernels/last_wide.h"
#include "engine/kernels/lines_portable.h"

#define KERNEL_NAME KERNEL_WIDE_WASM
#include "engine/search/entry.h"
#endif
