/* A disc is a coin seen from nearly above: an elliptical face, the same ellipse swept backwards for its rim, and a
 * shadow. Lengths in the constants are shares of its radius. */
#include "paint/render/shade.h"

#define DISC_LIFT 0.28F /* how much larger it is when it stands on its edge */
#define RESTING_RIM 0.12F
#define FLAT_RESTING_RIM 0.01F /* with no shading, more would make a black disc an egg */
#define STANDING_RIM 0.36F
#define GROOVE_RADIUS 0.68F
#define GLINT_RADIUS 0.84F
#define SHADOW_RADIUS 1.22F
#define SHADOW_DROP 0.17F
#define SHADOW_COLOUR 0x02162099U
#define MIN_DETAILED_RADIUS_PX 12

/* How light plays on each side. The face's own colour comes from the theme. */
static const struct {
    Colour lit, dim, rim, standing_rim, rim_light, groove_dark, groove_light, glint, inlay;
} FINISHES[SIDE_COUNT] = {
    [SIDE_BLACK] = {0x45445FFFU, 0x0B0A14FFU, 0x04040AFFU, 0x14131FFFU, 0xA6A9DCD0U, 0x05050BD0U, 0x77769F58U,
                    0xFFFFFF70U, 0x9A98C8A0U},
    [SIDE_WHITE] = {0xFFFFFFFFU, 0xE2DACBFFU, 0xABA293FFU, 0xD8D0C0FFU, 0xFFFFFFFFU, 0xC9BFA9A0U, 0xFFFFFFF0U,
                    0xFFFFFFFFU, 0xA8997CB0U},
};

typedef struct Coin {
    Turn turn;                  /* from its own axes, with x along the squash, to the picture's */
    float radius;               /* lift included */
    float stretch;              /* the face's height over its width */
    Point face;                 /* the face's centre, in its own axes */
    Point depth;                /* from the face to the back */
    Point depth_gauge;          /* its dot product with a point is the share of the depth at which the rim is nearest */
    Point shadow, shadow_gauge; /* its centre, and one over its radius along each axis */
    bool is_detailed;
    Engraving engraving;
    Shade lit, plain, dim, near_rim, far_rim, rim_light, groove_dark, groove_light, glint, inlay, shadow_shade;
} Coin;

static Coin shape_coin(const DiscLook *disc, float resting_rim) {
    const Turn tilt = turn_by(disc->tilt);
    Coin coin = {.turn = turn_by(disc->angle), .stretch = 1 / greater(tilt.cosine, 0.05F)};
    coin.radius = disc->radius * (1 + DISC_LIFT * tilt.sine);
    const float lying = tilt.cosine * tilt.cosine;
    const Point resting = turn_undo(coin.turn, (Point){0, resting_rim * disc->radius * lying});
    coin.depth = (Point){resting.x + STANDING_RIM * disc->radius * tilt.sine, resting.y};
    const Point unsquashed = {coin.depth.x * coin.stretch, coin.depth.y};
    const float squared = unsquashed.x * unsquashed.x + unsquashed.y * unsquashed.y;
    coin.depth_gauge = (Point){unsquashed.x * coin.stretch / squared, unsquashed.y / squared};
    coin.face = (Point){-coin.depth.x / 2, -coin.depth.y / 2};
    coin.shadow = turn_undo(coin.turn, (Point){0, SHADOW_DROP * disc->radius});
    const float shadow_radius = SHADOW_RADIUS * disc->radius;
    coin.shadow_gauge = (Point){1 / (shadow_radius * (0.35F + 0.65F * tilt.cosine)), 1 / shadow_radius};
    return coin;
}

static Coin make_coin(const DiscLook *disc, const Theme *theme) {
    const Side side = disc->side;
    const float standing = unit_clamp(disc->tilt / 20);
    const Shade resting_rim = shade_of(FINISHES[side].rim);
    Coin coin = shape_coin(disc, theme->is_flat ? FLAT_RESTING_RIM : RESTING_RIM);
    coin.is_detailed = disc->radius >= MIN_DETAILED_RADIUS_PX && !theme->is_flat;
    coin.engraving = theme->engraving;
    coin.plain = shade_of(side == SIDE_BLACK ? theme->black_disc : theme->white_disc);
    coin.lit = theme->is_flat ? coin.plain : shade_of(FINISHES[side].lit);
    coin.dim = theme->is_flat ? coin.plain : shade_of(FINISHES[side].dim);
    coin.near_rim = shade_mix(resting_rim, shade_of(FINISHES[side].standing_rim), standing);
    coin.far_rim = shade_mix(resting_rim, shade_of(FINISHES[side_other(side)].standing_rim), standing);
    coin.rim_light = shade_of(FINISHES[side].rim_light);
    coin.groove_dark = shade_of(FINISHES[side].groove_dark);
    coin.groove_light = shade_of(FINISHES[side].groove_light);
    coin.glint = shade_of(FINISHES[side].glint);
    coin.inlay = shade_of(FINISHES[side].inlay);
    coin.shadow_shade = theme->is_flat ? SHADE_NONE : shade_of(SHADOW_COLOUR);
    return coin;
}

/* A point of the face with the squash undone. */
typedef struct FacePoint {
    Point at;
    float from_centre;
} FacePoint;

static inline FacePoint unsquash(const Coin *coin, Point at) {
    const float x = at.x * coin->stretch;
    return (FacePoint){{x, at.y}, length_of(x, at.y)};
}

/* Pixels on the screen for each pixel of `from_centre`, in this point's direction. */
static inline float foreshortening(const Coin *coin, FacePoint point) {
    return (point.from_centre + 1e-4F) / (length_of(point.at.x * coin->stretch, point.at.y) + 1e-4F);
}

static inline float cover_face(const Coin *coin, FacePoint point) {
    const float beyond = point.from_centre - coin->radius;
    /* Foreshortening is slow to work out, and matters only near the outline. */
    return cover(fabsf(beyond) > coin->stretch ? beyond : beyond * foreshortening(coin, point));
}

/* The face swept back by `share` of the coin's depth. */
static inline float cover_rim(const Coin *coin, Point at, float share) {
    const float back = lesser(greater(at.x * coin->depth_gauge.x + at.y * coin->depth_gauge.y, 0), share);
    return cover_face(coin, unsquash(coin, (Point){at.x - coin->depth.x * back, at.y - coin->depth.y * back}));
}

static float cover_glint(const Coin *coin, Point upright, float from_centre, float pixels) {
    const float radius = GLINT_RADIUS * coin->radius;
    /* Folded about the middle of the arc, which points to the upper left, so that both ends are one case. */
    const Point folded = {-0.66F * upright.x - 0.75F * upright.y, fabsf(0.75F * upright.x - 0.66F * upright.y)};
    const Turn end = {0.927F, 0.375F};
    const float distance = folded.y * end.cosine < folded.x * end.sine
                               ? from_centre - radius
                               : length_of(folded.x - radius * end.cosine, folded.y - radius * end.sine);
    return cover_stroke(distance * pixels, 0.075F * coin->radius * pixels);
}

/* How far a point of the face is from the engraved line. Both are in radii. */
static float measure_to_engraving(Engraving engraving, Point at) {
    const float from_centre = length_of(at.x, at.y);
    if (engraving == ENGRAVING_TARGET) {
        return lesser(fabsf(from_centre - 0.44F), greater(from_centre - 0.15F, 0));
    }
    if (engraving == ENGRAVING_GEM) {
        const float diamond = (fabsf(at.x) + fabsf(at.y)) * 0.707F;
        return lesser(fabsf(diamond - 0.45F), fabsf(diamond - 0.2F));
    }
    const float sixth = 1.0472F; /* of a turn: each petal is the first one, turned */
    const float angle = remainderf(atan2f(at.y, at.x), sixth);
    return fabsf(length_of(from_centre * cosf(angle) - 0.36F, from_centre * sinf(angle)) - 0.2F);
}

static Shade add_engraving(const Coin *coin, FacePoint point, Point upright, Shade shade) {
    const float pixels = foreshortening(coin, point) * coin->radius;
    const float distance =
        measure_to_engraving(coin->engraving, (Point){upright.x / coin->radius, upright.y / coin->radius});
    return shade_over(shade, coin->inlay * cover_stroke(distance * pixels, 0.07F * pixels));
}

/* The groove, the rim light and the glint each lie in a band of their own. */
static inline Shade add_details(const Coin *coin, FacePoint point, Point upright, Shade shade) {
    const float radius = coin->radius;
    const float pixels = foreshortening(coin, point);
    const float stroke = 0.05F * radius * pixels;
    const float height = 0.5F - 0.5F * upright.y / point.from_centre;
    if (point.from_centre < 0.8F * radius) {
        const float on_groove = cover_stroke((point.from_centre - GROOVE_RADIUS * radius) * pixels, stroke);
        shade = shade_over(shade, shade_mix(coin->groove_light, coin->groove_dark, height) * on_groove);
    } else {
        const float on_rim = cover((radius - point.from_centre) * pixels - stroke);
        shade = shade_over(shade, coin->rim_light * (on_rim * (0.14F + 0.86F * height * height * height)));
    }
    const bool may_glint = upright.x < 0 && upright.y < 0;
    return may_glint ? shade_over(shade, coin->glint * cover_glint(coin, upright, point.from_centre, pixels)) : shade;
}

static inline Shade shade_face(const Coin *coin, FacePoint point) {
    const float radius = coin->radius;
    const Point upright = turn_apply(coin->turn, point.at);
    const float from_light = length_of(upright.x + 0.3F * radius, upright.y + 0.44F * radius) / (0.78F * radius);
    Shade shade = from_light < 1 ? shade_mix(coin->lit, coin->plain, from_light)
                                 : shade_mix(coin->plain, coin->dim, lesser(from_light - 1, 1));
    if (coin->engraving != ENGRAVING_RING && radius >= MIN_DETAILED_RADIUS_PX) {
        shade = add_engraving(coin, point, upright, shade);
    }
    const bool is_plain = !coin->is_detailed || point.from_centre < (GROOVE_RADIUS - 0.08F) * radius;
    return is_plain ? shade : add_details(coin, point, upright, shade);
}

static inline float cover_shadow(const Coin *coin, Point own) {
    const float share =
        length_of((own.x - coin->shadow.x) * coin->shadow_gauge.x, (own.y - coin->shadow.y) * coin->shadow_gauge.y);
    return share >= 1 ? 0 : fade_out((share - 0.6F) * (1 / 0.46F)) * lesser((1 - share) * 16, 1);
}

static inline uint32_t coin_pixel(const Coin *coin, Point own) {
    const Point on_face = {own.x - coin->face.x, own.y - coin->face.y};
    const float whole = cover_rim(coin, on_face, 1);
    if (whole == 0) {
        const uint32_t alpha = (uint32_t)(cover_shadow(coin, own) * coin->shadow_shade[3] * 255 + 0.5F);
        return alpha << 24 | SHADOW_COLOUR >> 8;
    }
    const FacePoint point = unsquash(coin, on_face);
    const float face = lesser(cover_face(coin, point), whole);
    if (face == 1) {
        return shade_to_opaque_pixel(shade_face(coin, point), 0.49F);
    }
    const float front = lesser(greater(cover_rim(coin, on_face, 0.5F), face), whole);
    const Shade rims = coin->near_rim * (front - face) + coin->far_rim * (whole - front);
    const Shade body = face == 0 ? rims : rims + shade_face(coin, point) * face;
    return shade_to_pixel(shade_over(coin->shadow_shade * cover_shadow(coin, own), body));
}

void picture_paint_disc(Picture *picture, const Look *look, const Theme *theme) {
    const Coin coin = make_coin(&look->disc, theme);
    for (int y = 0; y < picture->height; y++) {
        uint32_t *row = picture_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            row[x] = coin_pixel(&coin, turn_undo(coin.turn, pixel_centre(x, y, look->origin)));
        }
    }
}
