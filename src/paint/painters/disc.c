/* A disc is a coin seen from nearly above: an elliptical face, the same ellipse swept backwards for its rim, and a
 * shadow. Lengths in the constants are shares of its radius. */
#include "paint/painters/shade.h"

#define RESTING_RIM 0.12F
#define STANDING_RIM 0.36F
#define GROOVE_RADIUS 0.68F
#define GLINT_RADIUS 0.84F
#define SHADOW_RADIUS 1.22F
#define SHADOW_DROP 0.17F
#define SHADOW_COLOUR 0x02162099U
#define MIN_DETAILED_RADIUS_PX 12

/* How light plays on each side. The face's own colour comes from the theme. */
static const struct {
    Colour lit, dim, rim, standing_rim, rim_light, groove_dark, groove_light, glint;
} FINISHES[SIDE_COUNT] = {
    [SIDE_BLACK] = {0x45445FFFU, 0x0B0A14FFU, 0x04040AFFU, 0x14131FFFU, 0xA6A9DCD0U, 0x05050BD0U, 0x77769F58U,
                    0xFFFFFF70U},
    [SIDE_WHITE] = {0xFFFFFFFFU, 0xE2DACBFFU, 0xABA293FFU, 0xD8D0C0FFU, 0xFFFFFFFFU, 0xC9BFA9A0U, 0xFFFFFFF0U,
                    0xFFFFFFFFU},
};

typedef struct Coin {
    Turn turn;    /* from its own axes, with x along the squash, to the picture's */
    float radius; /* lift included */
    float squash; /* the face's width over its height */
    Point face;   /* the face's centre, in its own axes */
    Point depth;  /* from the face to the back */
    float shadow_squash, shadow_radius, shadow_drop;
    bool is_detailed;
    Shade lit, plain, dim, near_rim, far_rim, rim_light, groove_dark, groove_light, glint, shadow;
} Coin;

static Coin shape_coin(const DiscLook *disc) {
    const Turn tilt = turn_by(disc->tilt);
    Coin coin = {.turn = turn_by(disc->angle), .squash = greater(tilt.cosine, 0.05F)};
    coin.radius = disc->radius * (1 + DISC_LIFT * tilt.sine);
    const float lying = tilt.cosine * tilt.cosine;
    const Point resting = turn_undo(coin.turn, (Point){0, RESTING_RIM * disc->radius * lying});
    coin.depth = (Point){resting.x + STANDING_RIM * disc->radius * tilt.sine, resting.y};
    coin.face = (Point){-coin.depth.x / 2, -coin.depth.y / 2};
    coin.shadow_squash = 0.35F + 0.65F * tilt.cosine;
    coin.shadow_radius = SHADOW_RADIUS * disc->radius;
    coin.shadow_drop = SHADOW_DROP * disc->radius;
    return coin;
}

static Coin make_coin(const DiscLook *disc, const Theme *theme) {
    const Side side = disc->side;
    const float standing = unit_clamp(disc->tilt / 20);
    const Shade resting_rim = shade_of(FINISHES[side].rim);
    Coin coin = shape_coin(disc);
    coin.is_detailed = disc->radius >= MIN_DETAILED_RADIUS_PX && !theme->is_flat;
    coin.plain = shade_of(side == SIDE_BLACK ? theme->black_disc : theme->white_disc);
    coin.lit = theme->is_flat ? coin.plain : shade_of(FINISHES[side].lit);
    coin.dim = theme->is_flat ? coin.plain : shade_of(FINISHES[side].dim);
    coin.near_rim = shade_mix(resting_rim, shade_of(FINISHES[side].standing_rim), standing);
    coin.far_rim = shade_mix(resting_rim, shade_of(FINISHES[side_other(side)].standing_rim), standing);
    coin.rim_light = shade_of(FINISHES[side].rim_light);
    coin.groove_dark = shade_of(FINISHES[side].groove_dark);
    coin.groove_light = shade_of(FINISHES[side].groove_light);
    coin.glint = shade_of(FINISHES[side].glint);
    coin.shadow = theme->is_flat ? SHADE_NONE : shade_of(SHADOW_COLOUR);
    return coin;
}

/* A point of the face with the squash undone. */
typedef struct FacePoint {
    Point at;
    float from_centre;
    float pixels; /* on the screen for each pixel of `from_centre`, in this direction */
} FacePoint;

static inline FacePoint unsquash(const Coin *coin, Point at) {
    const float x = at.x / coin->squash;
    const float from_centre = length_of(x, at.y);
    return (FacePoint){{x, at.y}, from_centre, (from_centre + 1e-4F) / (length_of(x / coin->squash, at.y) + 1e-4F)};
}

/* The distance to the face's outline swept back by `share` of the coin's depth. */
static inline float distance_to_rim(const Coin *coin, Point at, float share) {
    const Point depth = {coin->depth.x / coin->squash, coin->depth.y};
    const float along = (at.x / coin->squash * depth.x + at.y * depth.y) / (depth.x * depth.x + depth.y * depth.y);
    const float back = lesser(greater(along, 0), share);
    const FacePoint point = unsquash(coin, (Point){at.x - coin->depth.x * back, at.y - coin->depth.y * back});
    return (point.from_centre - coin->radius) * point.pixels;
}

static float cover_glint(const Coin *coin, Point upright, FacePoint point) {
    const float radius = GLINT_RADIUS * coin->radius;
    /* Folded about the middle of the arc, which points to the upper left, so that both ends are one case. */
    const Point folded = {-0.66F * upright.x - 0.75F * upright.y, fabsf(0.75F * upright.x - 0.66F * upright.y)};
    const Turn end = {0.927F, 0.375F};
    const float distance = folded.y * end.cosine < folded.x * end.sine
                               ? point.from_centre - radius
                               : length_of(folded.x - radius * end.cosine, folded.y - radius * end.sine);
    return cover_stroke(distance * point.pixels, 0.075F * coin->radius * point.pixels);
}

static Shade shade_face(const Coin *coin, FacePoint point) {
    const float radius = coin->radius;
    const Point upright = turn_apply(coin->turn, point.at);
    const float from_light = length_of(upright.x + 0.3F * radius, upright.y + 0.44F * radius) / (0.78F * radius);
    Shade shade = from_light < 1 ? shade_mix(coin->lit, coin->plain, from_light)
                                 : shade_mix(coin->plain, coin->dim, unit_clamp(from_light - 1));
    if (!coin->is_detailed || point.from_centre < (GROOVE_RADIUS - 0.1F) * radius) {
        return shade;
    }
    const float stroke = 0.05F * radius * point.pixels;
    const float height = 0.5F - 0.5F * upright.y / point.from_centre;
    const float on_groove = cover_stroke((point.from_centre - GROOVE_RADIUS * radius) * point.pixels, stroke);
    const float on_rim = cover((radius - point.from_centre) * point.pixels - stroke);
    shade = shade_over(shade, shade_mix(coin->groove_light, coin->groove_dark, height) * on_groove);
    shade = shade_over(shade, coin->rim_light * (on_rim * (0.14F + 0.86F * height * height * height)));
    return shade_over(shade, coin->glint * cover_glint(coin, upright, point));
}

static Shade shade_shadow(const Coin *coin, Point at) {
    const Point own = turn_undo(coin->turn, (Point){at.x, at.y - coin->shadow_drop});
    const float share = length_of(own.x / coin->shadow_squash, own.y) / coin->shadow_radius;
    return coin->shadow * fade_out((share - 0.6F) / 0.46F) * unit_clamp((1 - share) * 16);
}

static Shade shade_coin(const Coin *coin, Point at) {
    const Point own = turn_undo(coin->turn, at);
    const Point on_face = {own.x - coin->face.x, own.y - coin->face.y};
    const FacePoint point = unsquash(coin, on_face);
    const float face = cover((point.from_centre - coin->radius) * point.pixels);
    if (face == 1) {
        return shade_face(coin, point);
    }
    const float whole = greater(cover(distance_to_rim(coin, on_face, 1)), face);
    if (whole == 0) {
        return shade_shadow(coin, at);
    }
    const float near = lesser(greater(cover(distance_to_rim(coin, on_face, 0.5F)), face), whole);
    const Shade body = shade_face(coin, point) * face + coin->near_rim * (near - face) + coin->far_rim * (whole - near);
    return shade_over(shade_shadow(coin, at), body);
}

void picture_paint_disc(Picture *picture, const Look *look, const Theme *theme) {
    const Coin coin = make_coin(&look->disc, theme);
    for (int y = 0; y < picture->height; y++) {
        uint32_t *row = picture_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            row[x] = shade_to_pixel(shade_coin(&coin, pixel_centre(x, y, look->origin)));
        }
    }
}
