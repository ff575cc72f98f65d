#include "ui/support/scenes.h"

const Scene *scenes_find(size_t index) {
    static const SceneList *const LISTS[] = ALL_SCENES;
    for (size_t list = 0; list < COUNT_OF(LISTS); list++) {
        if (index < LISTS[list]->count) {
            return &LISTS[list]->scenes[index];
        }
        index -= LISTS[list]->count;
    }
    return NULL;
}

Driver *scenes_stack(const Scene *scene) {
    Driver *driver = driver_create();
    scene->reach(driver);
    driver_wait(driver, 1500);
    assert_string_equal(driver_screen(driver), scene->screen);
    return driver;
}
