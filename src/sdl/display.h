/* The window on the desktop, and how frames reach it: through a graphics card if there is one, and otherwise straight
 * from memory, which is faster and far smaller than OpenGL run on the processor. */
#pragma once

#include "sdl/renderer.h"
#include "ui/ui.h"

typedef struct Display Display;

/* Starts SDL's video and opens a window of the remembered size. Fails, saying so, if nobody could see it. */
Display *display_create(const Folders *folders, const Settings *settings, Error *error);
void display_destroy(Display *display);

/* Not part of display_create, so that the first frame need not wait for it. */
void display_set_icon(const Display *display);

Renderer *display_renderer(const Display *display);
Viewport display_viewport(const Display *display);

/* Shows a list of the viewport's size. Returns false if the window already showed it. */
bool display_show(Display *display, const DrawList *list);

/* Give it every event: some mean that pixels or textures were lost. */
void display_handle_event(Display *display, const SDL_Event *event);

/* False while it is minimised or hidden. */
bool display_is_visible(const Display *display);

/* The time between two refreshes of its screen, rounded down. */
int display_frame_ms(const Display *display);

void display_set_full_screen(Display *display, bool is_full_screen);

/* Its last size as an ordinary window, neither maximised nor full screen, in window units. */
SDL_Point display_ordinary_size(const Display *display);
