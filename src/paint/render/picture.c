#include "paint/render/picture.h"

#include "base/memory.h"
#include "paint/render/shade.h"

#include <stdlib.h>

Picture picture_blank(int width, int height) {
    return (Picture){memory_allocate((size_t)width * (size_t)height, sizeof(uint32_t)), width, height, {0}};
}

void picture_release(Picture *picture) {
    free(picture->pixels);
    picture->pixels = NULL;
}

Lettering lettering_blank(int width, int size_px) {
    Lettering lettering = {
        .width = width + size_px, .height = size_px * 8 / 5, .left = size_px / 2, .baseline = size_px * 6 / 5};
    lettering.coverage = memory_allocate((size_t)lettering.width * (size_t)lettering.height, 1);
    return lettering;
}

void picture_cut_to_circle(Picture *picture) {
    const Point centre = {(float)picture->width / 2, (float)picture->height / 2};
    for (int y = 0; y < picture->height; y++) {
        uint32_t *row = picture_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            const Point at = pixel_centre(x, y, centre);
            const float alpha = (float)(row[x] >> 24) * cover(length_of(at.x, at.y) - lesser(centre.x, centre.y));
            row[x] = (row[x] & 0xFFFFFFU) | (uint32_t)(alpha + 0.5F) << 24;
        }
    }
}

void picture_turn_upside_down(Picture *picture) {
    const size_t count = (size_t)picture->width * (size_t)picture->height;
    for (size_t i = 0; i < count / 2; i++) {
        const uint32_t pixel = picture->pixels[i];
        picture->pixels[i] = picture->pixels[count - 1 - i];
        picture->pixels[count - 1 - i] = pixel;
    }
    picture->solid.x = picture->width - picture->solid.x - picture->solid.w;
    picture->solid.y = picture->height - picture->solid.y - picture->solid.h;
}
