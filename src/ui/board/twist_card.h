/* The card that explains a game's twists, a sentence for each. */
#pragma once

#include "ui/kit/screen_stack.h"

/* Opens it for the twists that this player has never met, if there are any, and remembers them. */
void twist_card_introduce(ScreenStack *stack, const Variant *variant);

/* Opens it for all of the variant's twists. */
void twist_card_open(ScreenStack *stack, const Variant *variant);
