/* A renderer on the shipped assets, and lists for it to draw. */
#pragma once

#include "sdl/renderer.h"

enum { SCENE_WIDTH = 320, SCENE_HEIGHT = 200 };

typedef struct Scene {
    Renderer *renderer;
    DrawList *list;
    Theme theme;
    Picture window;
} Scene;

/* Its list is begun, and empty. */
Scene *scene_create(void);
void scene_destroy(Scene *scene);

void scene_begin(Scene *scene, float scale);

/* Brings the window up to date, and returns how many pixels were redrawn. */
int scene_render(Scene *scene);

Colour scene_colour_at(const Scene *scene, int x, int y);

/* One thing of any kind, decided by the seed, sometimes clipped or faded. */
void scene_draw_something(DrawList *list, uint64_t seed);

/* Makes SDL use no real screen or speaker. Call it before starting SDL. */
void scene_go_headless(void);
