/* The games under way by link, each one press from its board. */
#pragma once

#include "ui/kit/screen_stack.h"
#include "ui/kit/scroll.h"

typedef struct LinkList {
    LinkGames under_way;
    Scroll scroll;
    int id_to_forget; /* while the player is asked about it */
} LinkList;

void link_list_run(ScreenStack *stack, LinkList *list, Rect rect);
