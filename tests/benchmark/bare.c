/* The least that an SDL program can do: one white window, until it is told to end. */
#include <SDL.h>

int main(void) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(1280, 800, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    SDL_Event event = {0};
    while (event.type != SDL_QUIT && SDL_WaitEvent(&event) != 0) {
    }
    SDL_Quit();
    return 0;
}
