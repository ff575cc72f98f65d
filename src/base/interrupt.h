/* Ctrl+C as something to ask about, so that long work can stop cleanly. The system remembers the press: there is no
 * handler with a global flag. */
#pragma once

#include "base/common.h"

typedef struct Interrupt Interrupt;

/* Ctrl+C no longer ends the program. Call it before starting any thread, because threads inherit the change. */
Interrupt *interrupt_create(void);

/* Forgets any press, and lets the next one end the program again. */
void interrupt_destroy(Interrupt *interrupt);

/* Whether Ctrl+C has been pressed. Any thread may ask; it costs one system call. */
bool interrupt_was_pressed(const Interrupt *interrupt);
