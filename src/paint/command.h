/* What a draw list holds, for the renderer and for tests. Every length here is in pixels. */
#pragma once

#include "paint/draw.h"

typedef struct PixelRect {
    int x, y, w, h;
} PixelRect;

/* The part that both cover; its width or height is 0 if there is none. */
static inline PixelRect pixel_rect_overlap(PixelRect a, PixelRect b) {
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    return (PixelRect){x, y, int_max(int_min(a.x + a.w, b.x + b.w) - x, 0),
                       int_max(int_min(a.y + a.h, b.y + b.h) - y, 0)};
}

static inline bool pixel_rect_is_empty(PixelRect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

typedef enum LookKind {
    LOOK_BACKDROP,
    LOOK_BOX, /* lines too */
    LOOK_POLYGON,
    LOOK_TEXT,
    LOOK_ICON,
    LOOK_PORTRAIT,
    LOOK_DISC,
    LOOK_BOARD,
} LookKind;

typedef struct BoxLook {
    BoxStyle style;
    float width, height;
} BoxLook;

typedef struct PolygonLook {
    BoxStyle style;
    int count;
    Point points[POLYGON_MAX_POINTS];
} PolygonLook;

typedef struct TextLook {
    TextStyle style; /* its size is whole */
    int width;
    int left, baseline; /* where the pen starts, before the text is turned */
} TextLook;

typedef struct DiscLook {
    float radius;
    Side side;   /* the face that shows */
    float tilt;  /* 0 when it lies flat, 90 when it stands on its edge */
    float angle; /* towards the side on which its rim shows */
} DiscLook;

typedef struct BoardLook {
    SquareSet squares;
    int columns, rows;
    float square_size, frame_width, angle;
    float thickness; /* of the edge that shows below it */
} BoardLook;

/* With the theme and the command's text, all that is needed to paint one picture. */
typedef struct Look {
    LookKind kind;
    int width, height; /* of the picture */
    Point origin;      /* in the picture: a shape's centre, a text's anchor, a polygon's (0, 0), the backdrop's light */
    int is_upside_down; /* the finished picture is turned round. A bool would leave padding, which is hashed */
    union {
        BoxLook box;
        PolygonLook polygon;
        TextLook text;
        DiscLook disc;
        BoardLook board;
    };
} Look;

typedef struct DrawCommand {
    Look look;
    uint64_t look_id; /* equal for commands that can share a picture */
    /* Where the picture goes. If this is larger than the picture, its middle column and row repeat to fill it. */
    PixelRect bounds;
    /* What it stands for in a layout: no glow, shadow or turn, and for text its width by the height of capitals. */
    PixelRect shape;
    PixelRect clip;
    Colour tint; /* multiplies the picture. A look of one colour is painted white, and gets its colour here */
    size_t text_offset;
} DrawCommand;

static inline bool draw_command_shows_in(const DrawCommand *command, PixelRect area) {
    return !pixel_rect_is_empty(pixel_rect_overlap(pixel_rect_overlap(command->bounds, area), command->clip));
}

/* The commands, from back to front. They last until the list next changes. */
const DrawCommand *draw_list_commands(const DrawList *list, size_t *count);

/* A text's words, or the name of an icon or portrait; otherwise "". */
const char *draw_list_text(const DrawList *list, const DrawCommand *command);

/* The whole window. */
PixelRect draw_list_area(const DrawList *list);

/* Equal for commands that put the same pixels in the same place. */
uint64_t draw_command_id(const DrawCommand *command);

/* Proportions on which the list, which makes room for a picture, and the painters must agree. */
#define TEXT_CAPITAL_HEIGHT 0.727F /* of the em */
#define TEXT_THICKNESS 0.05F       /* of the em */
