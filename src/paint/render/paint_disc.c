/* A disc is a coin seen from nearly above: an elliptical face, the same ellipse swept backwards for its rim, and a
 * shadow. Lengths in the constants are shares of its radius. */
#include "paint/render/quad.h"

#define DISC_LIFT 0.28F /* how much larger it is when it stands on its edge */
#define RESTING_RIM 0.12F
#define FLAT_RESTING_RIM 0.01F /* with no shading, more would make a black disc an egg */
#define STANDING_RIM 0.36F
#define PLAIN_RADIUS 0.6F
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

/* Points of the face with the squash undone. */
typedef struct FacePoint {
    QuadPoint at;
    Quad from_centre;
} FacePoint;

static inline FacePoint unsquash(const Coin *coin, QuadPoint at) {
    const Quad x = at.x * coin->stretch;
    return (FacePoint){{x, at.y}, quad_length(x, at.y)};
}

/* Pixels on the screen for each pixel of `from_centre`, in this point's direction. */
static inline Quad foreshortening(const Coin *coin, FacePoint point) {
    return (point.from_centre + 1e-4F) / (quad_length(point.at.x * coin->stretch, point.at.y) + 1e-4F);
}

static inline Quad cover_face(const Coin *coin, FacePoint point) {
    const Quad beyond = point.from_centre - coin->radius;
    /* Foreshortening is slow to work out, and matters only near the outline. */
    return quad_cover(quad_any(quad_abs(beyond) <= coin->stretch) ? beyond * foreshortening(coin, point) : beyond);
}

/* The face swept back by `share` of the coin's depth. */
static inline Quad cover_rim(const Coin *coin, QuadPoint at, float share) {
    const Quad back = quad_clamp(at.x * coin->depth_gauge.x + at.y * coin->depth_gauge.y, share);
    return cover_face(coin, unsquash(coin, (QuadPoint){at.x - coin->depth.x * back, at.y - coin->depth.y * back}));
}

static inline Quad cover_glint(const Coin *coin, QuadPoint upright, Quad from_centre, Quad pixels) {
    const float radius = GLINT_RADIUS * coin->radius;
    /* Folded about the middle of the arc, which points to the upper left, so that both ends are one case. */
    const QuadPoint folded = {-0.66F * upright.x - 0.75F * upright.y, quad_abs(0.75F * upright.x - 0.66F * upright.y)};
    const Turn end = {0.927F, 0.375F};
    const Quad distance = quad_choose(folded.y * end.cosine < folded.x * end.sine, from_centre - radius,
                                      quad_length(folded.x - radius * end.cosine, folded.y - radius * end.sine));
    return quad_cover_stroke(distance * pixels, 0.075F * coin->radius * pixels);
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

static Quad cover_engraving(const Coin *coin, FacePoint point, QuadPoint upright) {
    const Quad pixels = foreshortening(coin, point) * coin->radius;
    Quad distance = {0};
    for (int i = 0; i < QUAD; i++) {
        distance[i] =
            measure_to_engraving(coin->engraving, (Point){upright.x[i] / coin->radius, upright.y[i] / coin->radius});
    }
    return quad_cover_stroke(distance * pixels, 0.07F * pixels);
}

/* The groove, the rim light and the glint each lie in a band of their own. */
static inline QuadShade add_details(const Coin *coin, FacePoint point, QuadPoint upright, QuadShade shade) {
    const float radius = coin->radius;
    const Quad pixels = foreshortening(coin, point);
    const Quad stroke = 0.05F * radius * pixels;
    const Quad height = 0.5F - 0.5F * upright.y / (point.from_centre + 1e-4F);
    const QuadMask is_inner = point.from_centre < 0.8F * radius;
    const QuadMask is_groove = is_inner & (point.from_centre >= PLAIN_RADIUS * radius);
    if (quad_any(is_groove)) {
        const Quad on_groove = quad_cover_stroke((point.from_centre - GROOVE_RADIUS * radius) * pixels, stroke);
        const QuadShade groove = quad_mix(coin->groove_light, coin->groove_dark, height);
        shade = quad_over(shade, quad_scale(groove, quad_choose(is_groove, on_groove, quad_of(0))));
    }
    if (quad_any(~is_inner)) {
        const Quad on_rim = quad_cover((radius - point.from_centre) * pixels - stroke);
        const Quad light = on_rim * (0.14F + 0.86F * height * height * height);
        shade = quad_over(shade, quad_shade(coin->rim_light, quad_choose(is_inner, quad_of(0), light)));
    }
    if (quad_any((upright.x < 0) & (upright.y < 0))) {
        shade = quad_over(shade, quad_shade(coin->glint, cover_glint(coin, upright, point.from_centre, pixels)));
    }
    return shade;
}

static inline QuadShade shade_face(const Coin *coin, FacePoint point) {
    const float radius = coin->radius;
    const QuadPoint upright = quad_turn(coin->turn, point.at);
    const Quad from_light = quad_length(upright.x + 0.3F * radius, upright.y + 0.44F * radius) * (1 / (0.78F * radius));
    QuadShade shade = quad_add(quad_mix(coin->lit, coin->plain, quad_clamp(from_light, 1)),
                               quad_shade(coin->dim - coin->plain, quad_clamp(from_light - 1, 1)));
    if (coin->engraving != ENGRAVING_RING && radius >= MIN_DETAILED_RADIUS_PX) {
        shade = quad_over(shade, quad_shade(coin->inlay, cover_engraving(coin, point, upright)));
    }
    const bool is_plain = !coin->is_detailed || !quad_any(point.from_centre >= PLAIN_RADIUS * radius);
    return is_plain ? shade : add_details(coin, point, upright, shade);
}

static inline Quad cover_shadow(const Coin *coin, QuadPoint own) {
    const Quad share =
        quad_length((own.x - coin->shadow.x) * coin->shadow_gauge.x, (own.y - coin->shadow.y) * coin->shadow_gauge.y);
    return quad_fade_out((share - 0.6F) * (1 / 0.46F)) * quad_clamp((1 - share) * 16, 1);
}

static inline QuadPixels coin_pixels(const Coin *coin, QuadPoint own) {
    const QuadPoint on_face = {own.x - coin->face.x, own.y - coin->face.y};
    const Quad whole = cover_rim(coin, on_face, 1);
    if (!quad_any(whole > 0)) {
        return quad_round(cover_shadow(coin, own) * (coin->shadow_shade[3] * 255)) << 24 | SHADOW_COLOUR >> 8;
    }
    const FacePoint point = unsquash(coin, on_face);
    const Quad face = quad_lesser(cover_face(coin, point), whole);
    QuadShade body = {{0}, {0}, {0}, {0}};
    if (quad_any(face > 0)) {
        body = quad_scale(shade_face(coin, point), face);
    }
    if (quad_any(face < 1)) {
        const Quad front = quad_lesser(quad_greater(cover_rim(coin, on_face, 0.5F), face), whole);
        const QuadShade rims =
            quad_add(quad_shade(coin->near_rim, front - face), quad_shade(coin->far_rim, whole - front));
        body = quad_over(quad_shade(coin->shadow_shade, cover_shadow(coin, own)), quad_add(rims, body));
    }
    return quad_to_pixels(body);
}

ROW_PAINTER static void paint_row(uint32_t *restrict row, int y, const Look *look, const Coin *coin) {
    for (int x = 0; x < look->width; x += QUAD) {
        quad_store(row, x, look->width, coin_pixels(coin, quad_locate(x, y, look->origin, coin->turn)));
    }
}

void picture_paint_disc(Picture *picture, const Look *look, const Theme *theme) {
    const Coin coin = make_coin(&look->disc, theme);
    for (int y = 0; y < picture->height; y++) {
        paint_row(picture_row(picture, y), y, look, &coin);
    }
}
