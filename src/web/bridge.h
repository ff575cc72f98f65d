/* The marks on functions that cross between C and the page's script. Only numbers cross, and addresses in the module's
 * memory, which are borrowed for the call. script/module.ts has the script's side. */
#pragma once

#include "base/common.h"

/* The script supplies this function, as `name` in the object `group` of the module's imports. */
#define IMPORT(group, name) __attribute__((import_module(#group), import_name(#name)))

/* The script calls this function by `name`. */
#define EXPORT(name) __attribute__((export_name(#name)))

/* Where the script puts assets/, variants/ and saves/. */
#define SHIPPED_FOLDER "/game"

/* For what the script hands to C. The memory is zeroed. */
EXPORT(allocate) void *bridge_allocate(size_t size);
EXPORT(release) void bridge_release(void *memory);
