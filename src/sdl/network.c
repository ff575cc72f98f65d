#include "sdl/network.h"

#include "base/files.h"

#include <SDL.h>

const Network *network_load(Error *error) {
    char *folder = SDL_GetBasePath();
    LongText path = text_format_long("%s" OUTFLANK_NETWORK_MODULE, folder != NULL ? folder : "/");
    if (folder != NULL && !files_inspect(path.chars).exists) {
        path = text_format_long("%s../lib/outflank/" OUTFLANK_NETWORK_MODULE, folder);
    }
    SDL_free(folder);
    /* It is never unloaded, since one of its threads may still be looking a name up. */
    void *module = SDL_LoadObject(path.chars);
    const Network *network = module != NULL ? SDL_LoadFunction(module, "OUTFLANK_NETWORK") : NULL;
    if (network == NULL) {
        error_set(error, NOWHERE, "The part of Outflank that plays live could not be loaded. %s", SDL_GetError());
    }
    return network;
}
