/* Every screen, in each state that lays out differently, and the way to reach it from the title of a new player. */
#pragma once

#include "ui/support/driver.h"

/* Text that holds this belongs to a player, and so may be cut short. */
#define LONG_NAME "Zbigniew Ζωή Александра 山田 of the Very Long Name"
#define LONG_NAME_START "Zb"

typedef struct Scene {
    const char *name;
    const char *screen; /* the name of the screen on top */
    void (*reach)(Driver *driver);
} Scene;

typedef struct SceneList {
    const Scene *scenes;
    size_t count;
} SceneList;

/* Each part of the game lists its scenes in a file of its own. */
extern const SceneList ANALYSIS_SCENES;
extern const SceneList COACH_SCENES;
extern const SceneList FRIENDS_SCENES;
extern const SceneList GAME_SCENES;
extern const SceneList LEARN_SCENES;
extern const SceneList OPENING_SCENES;
extern const SceneList ARCADE_SCENES;
extern const SceneList GAUNTLET_SCENES;
extern const SceneList LIVE_SCENES;

#define ALL_SCENES                                                                                                     \
    {                                                                                                                  \
        &GAME_SCENES, &LEARN_SCENES, &OPENING_SCENES, &COACH_SCENES, &ANALYSIS_SCENES, &ARCADE_SCENES,                 \
            &GAUNTLET_SCENES, &LIVE_SCENES, &FRIENDS_SCENES                                                            \
    }

/* The scenes of all the lists, one after another; NULL after the last. */
const Scene *scenes_find(size_t index);

/* A new driver at that scene, once its transitions have ended. */
Driver *scenes_stack(const Scene *scene);
