#include "paint/colour.h"

#include "paint/geometry.h"

static float channel(Colour colour, int shift) {
    return (float)(colour >> shift & 0xFFU);
}

Colour colour_mix(Colour from, Colour to, float amount) {
    const float share = float_clamp(amount, 0, 1);
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        mixed |= (Colour)lroundf(float_mix(channel(from, shift), channel(to, shift), share)) << shift;
    }
    return mixed;
}

Colour colour_fade(Colour colour, float opacity) {
    return (colour & ~0xFFU) | (Colour)lroundf(float_clamp(channel(colour, 0) * opacity, 0, 255));
}

static float linear_light(Colour colour, int shift) {
    const float value = channel(colour, shift) / 255;
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

float colour_luminance(Colour colour) {
    return 0.2126F * linear_light(colour, 24) + 0.7152F * linear_light(colour, 16) + 0.0722F * linear_light(colour, 8);
}

float colour_contrast(Colour a, Colour b) {
    const float ratio = (colour_luminance(a) + 0.05F) / (colour_luminance(b) + 0.05F);
    return fmaxf(ratio, 1 / ratio);
}
