/* The review's graph, with each side's accuracy. It fills as the review goes on. */
#include "ui/screens/review/review_page.h"

#include "base/translate.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

typedef struct Plot {
    Gui *gui;
    const ReviewSummary *summary;
    Rect rect;  /* the coloured field */
    Rect inner; /* where the curve may go */
    int count;  /* of moves */
} Plot;

static float locate_move(const Plot *plot, int played) {
    return plot->inner.x + plot->inner.w * (float)played / (float)int_max(plot->count, 1);
}

/* Small leads decide games, so the scale is stretched near the middle. It is fixed, and so does not jump as the graph
 * fills. */
static float locate_score(const Plot *plot, int score) {
    const float most = (float)(squares_count(plot->summary->review->record.variant.squares) * SCORE_PER_DISC);
    const float knee = most / 4;
    const float height = (float)score / (fabsf((float)score) + knee) * (most + knee) / most;
    return rect_centre(plot->inner).y - float_clamp(height, -1, 1) * plot->inner.h / 2;
}

/* The lead at which a faint line crosses the graph: 10 discs, more on a large board and fewer on a tiny one. */
static int find_guide_discs(const Plot *plot) {
    const int squares = squares_count(plot->summary->review->record.variant.squares);
    return squares < 36 ? squares / 4 : 10 * int_max(squares / 64, 1);
}

static Standing find_standing(const Plot *plot, int played) {
    return review_find_standing(plot->summary->review, played, plot->summary->hero);
}

static Point locate(const Plot *plot, int played) {
    return (Point){locate_move(plot, played), locate_score(plot, find_standing(plot, played).score)};
}

/* The first position from which every score is proved; past the end if there is none. */
static int find_first_proved(const Plot *plot) {
    int first = plot->count + 1;
    while (first > 0 && find_standing(plot, first - 1).is_exact) {
        first--;
    }
    return first;
}

/* Fills between the curve and the middle, on the side's half. Pieces are counted from the end, so that they keep
 * their pictures as the graph grows, and overlap, so that no seam shows. */
static void fill_lead(const Plot *plot, Side side) {
    enum { PIECE_MOVES = POLYGON_MAX_POINTS - 3 };
    Gui *gui = plot->gui;
    const bool is_above = side == plot->summary->hero;
    const Rect half = rect_cell(plot->rect, 1, 2, 0, is_above ? 0 : 1);
    const float base = is_above ? plot->rect.y + plot->rect.h : plot->rect.y;
    const int first = plot->summary->review->first_judged;
    draw_push_clip(gui->list, half);
    for (int end = plot->count; end > first; end -= PIECE_MOVES - 1) {
        Point points[POLYGON_MAX_POINTS] = {{locate_move(plot, end), base}};
        int count = 1;
        for (int played = end; played >= int_max(end - PIECE_MOVES, first); played--) {
            points[count++] = locate(plot, played);
        }
        points[count] = (Point){points[count - 1].x, base};
        const Colour fill = side == SIDE_BLACK ? gui->theme->black_disc : gui->theme->white_disc;
        draw_polygon(gui->list, points, count + 1, (BoxStyle){.fill = fill});
    }
    draw_pop(gui->list);
}

static void draw_rule(const Plot *plot, Rect rect, Colour colour) {
    draw_box(plot->gui->list, rect, (BoxStyle){.fill = colour});
}

static void draw_field(const Plot *plot, int first_proved) {
    const Theme *theme = plot->gui->theme;
    const Rect rect = plot->rect;
    const float radius = gui_pick(plot->gui, 12, 8);
    draw_box(plot->gui->list, rect, (BoxStyle){.fill = colour_mix(theme->board, theme->frame, 0.2F), .radius = radius});
    if (first_proved < plot->count) {
        const float left = locate_move(plot, first_proved);
        draw_push_clip(plot->gui->list, (Rect){left, rect.y, rect.x + rect.w - left, rect.h});
        draw_box(plot->gui->list, rect,
                 (BoxStyle){.fill = colour_mix(theme->board, theme->frame, 0.5F), .radius = radius});
        draw_pop(plot->gui->list);
    }
    for (int sign = -1; sign <= 1; sign++) {
        const float y = locate_score(plot, sign * find_guide_discs(plot) * SCORE_PER_DISC);
        draw_rule(plot, (Rect){rect.x, y - 0.5F, rect.w, 1}, colour_fade(theme->ink, sign == 0 ? 0.7F : 0.22F));
    }
}

static void draw_curve(const Plot *plot) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        fill_lead(plot, side);
    }
    for (int played = plot->summary->review->first_judged; played < plot->count; played++) {
        draw_line(plot->gui->list, locate(plot, played), locate(plot, played + 1), gui_pick(plot->gui, 2.5F, 2),
                  plot->gui->theme->gold);
    }
}

/* The disc is name enough where there is no room for more. */
static void label_side(const Plot *plot, Rect rect, Side side) {
    Gui *gui = plot->gui;
    const ReviewSummary *summary = plot->summary;
    const int accuracy = review_is_complete(summary->review) ? review_measure_accuracy(summary->review, side) : -1;
    const TextStyle bold = label_style(FONT_BOLD, gui_pick(gui, 16, 12), gui->theme->text, ALIGN_LEFT);
    const TextStyle quiet = label_style(FONT_MEDIUM, bold.size, gui->theme->quiet_text, ALIGN_LEFT);
    panel_draw_disc(gui, rect_centre(rect_cut_left(&rect, rect.h, 5)), rect.h, side);
    const ShortText figure = accuracy >= 0 ? text_format(_("%d%% accuracy"), accuracy) : text_short("");
    const char *name = voice_title(&summary->voice, side);
    if (label_width(gui, name, bold) + 6 + label_width(gui, text_format(_("%d%% accuracy"), 100).chars, quiet) <=
            rect.w ||
        accuracy < 0) {
        rect_cut_left(&rect, label_line(gui, rect, name, bold), 6);
    }
    label_line(gui, rect, figure.chars, quiet);
}

static void label_head(const Plot *plot, Rect head, int first_proved) {
    Gui *gui = plot->gui;
    if (gui_is_wide(gui)) {
        const ShortText proof = first_proved < plot->count ? text_format(_("Proved from move %d"), first_proved + 1)
                                                           : text_short(_("All estimated"));
        label_line(gui, rect_cut_right(&head, 164, 4),
                   plot->count > 0 && review_is_complete(plot->summary->review) ? proof.chars : "",
                   label_style(FONT_BOLD, 14, gui->theme->mint, ALIGN_RIGHT));
    }
    label_side(plot, rect_cell(head, 2, 1, 4, 0), plot->summary->hero);
    label_side(plot, rect_cell(head, 2, 1, 4, 1), side_other(plot->summary->hero));
}

static void label_moves(const Plot *plot, Rect axis, TextStyle style) {
    const int step = plot->count > 120 ? 40 : plot->count > 64 ? 20 : plot->count > 16 ? 10 : 4;
    label_line(plot->gui, (Rect){axis.x, axis.y, 50, axis.h}, _("Move"), style);
    style.align = ALIGN_CENTRE;
    for (int played = step; played <= plot->count; played += step) {
        const Point centre = {locate_move(plot, played), rect_centre(axis).y};
        label_line(plot->gui, rect_around(centre, 36, axis.h), text_format("%d", played).chars, style);
    }
}

/* Under the graph: how far the review has got; then the moves, or with less room which part is proved. */
static void label_axis(const Plot *plot, Rect axis, int first_proved) {
    Gui *gui = plot->gui;
    const Review *review = plot->summary->review;
    const TextStyle style = label_style(FONT_MEDIUM, gui_pick(gui, 14, 12), gui->theme->quiet_text, ALIGN_LEFT);
    if (!review_is_complete(review)) {
        const int unchecked = review_count_unchecked(review);
        const ShortText progress =
            review->first_judged > 0
                ? text_format(_("Studying move %d of %d"), review->first_judged, plot->count)
                : text_format(PLURAL("Checking %d move", "Checking %d moves", unchecked), unchecked);
        label_line(gui, axis, progress.chars, style);
    } else if (gui_is_wide(gui)) {
        label_moves(plot, axis, style);
    } else if (plot->count > 0) {
        label_line(gui, rect_cut_left(&axis, 90, 0), first_proved > 0 ? _("Estimated") : "", style);
        label_line(gui, axis,
                   first_proved < plot->count ? text_format(_("Proved from move %d"), first_proved + 1).chars : "",
                   label_style(FONT_BOLD, style.size, gui->theme->mint, ALIGN_RIGHT));
    }
}

void graph_draw_badge(Gui *gui, Point centre, float diameter, const ReviewSummary *summary, int point) {
    const Theme *theme = gui->theme;
    const Side mover = summary->review->judgements[summary->points.moves[point]].position.to_move;
    const Colour fill = point == summary->point ? theme->gold : mover == summary->hero ? theme->coral : theme->mint;
    const Rect circle = rect_around(centre, diameter, diameter);
    draw_box(gui->list, circle,
             (BoxStyle){.fill = fill, .edge = theme->ink, .edge_width = diameter / 12, .radius = diameter / 2});
    draw_text(gui->list, centre, text_format("%d", point + 1).chars,
              label_style(FONT_HEADLINE, fmaxf(diameter * 0.55F, gui->page.smallest_text), theme->ink, ALIGN_CENTRE));
}

static void draw_dot(const Plot *plot, Point centre) {
    const float size = gui_pick(plot->gui, 11, 8);
    const Theme *theme = plot->gui->theme;
    draw_box(plot->gui->list, rect_around(centre, size, size),
             (BoxStyle){.fill = theme->gold, .edge = theme->ink, .edge_width = 2, .radius = size / 2});
}

/* A badge stands on the side that the curve is about to leave, and clear of the badges before and after it. */
static Rect place_badge(const Plot *plot, int point) {
    const ReviewSummary *summary = plot->summary;
    const Rect rect = plot->rect;
    const float size = gui_pick(plot->gui, 30, 20);
    const int index = summary->points.moves[point];
    const Point dot = locate(plot, index);
    const float away = summary->review->judgements[index].position.to_move == summary->hero ? -0.85F : 0.85F;
    const float left = point > 0 ? place_badge(plot, point - 1).x + size : rect.x;
    const float right = rect.x + rect.w - size * (float)(summary->points.count - point);
    return (Rect){float_clamp(dot.x - size / 2, left, right),
                  float_clamp(dot.y + (away - 0.5F) * size, rect.y, rect.y + rect.h - size), size, size};
}

static bool lies_on_white(const Plot *plot, Rect rect) {
    const float middle = rect_centre(plot->inner).y;
    const float y = rect_centre(rect).y;
    for (int played = plot->summary->review->first_judged; played <= plot->count; played++) {
        const Point at = locate(plot, played);
        const bool is_whites_half = (y < middle) == (plot->summary->hero == SIDE_WHITE);
        if (is_whites_half && at.x <= rect.x + rect.w && (y < middle ? at.y < rect.y + rect.h : at.y > rect.y)) {
            return true;
        }
    }
    return false;
}

/* Words on the field give way to the badges, and to White's lead, on which they could not be read. */
static void label_field(const Plot *plot, Point anchor, const char *text, Align align, Colour colour) {
    TextStyle style = label_style(FONT_BOLD, 13, colour, align);
    style.shadow = plot->gui->theme->ink;
    const float width = label_width(plot->gui, text, style) + 1;
    const Rect rect = {align == ALIGN_LEFT ? anchor.x : anchor.x - width, anchor.y - 10, width, 20};
    for (int i = 0; i < plot->summary->points.count; i++) {
        const Rect covered = rect_overlap(rect, place_badge(plot, i));
        if (covered.w > 0 && covered.h > 0) {
            return;
        }
    }
    if (!lies_on_white(plot, rect)) {
        label_line(plot->gui, rect, text, style);
    }
}

static void label_halves(const Plot *plot) {
    const ReviewSummary *summary = plot->summary;
    const Theme *theme = plot->gui->theme;
    const Rect inside = rect_inset(plot->rect, 10, 14);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Point anchor = {inside.x, side == summary->hero ? inside.y : inside.y + inside.h};
        label_field(plot, anchor,
                    summary->voice.is_reader[side]
                        ? _("You ahead")
                        : text_format(_("%s ahead"), voice_title(&summary->voice, side)).chars,
                    ALIGN_LEFT, theme->text);
    }
    const int discs = find_guide_discs(plot);
    const float guide_y = locate_score(plot, discs * SCORE_PER_DISC);
    label_field(plot, (Point){inside.x, guide_y + 10},
                text_format(summary->voice.counts_points ? PLURAL("by %d point", "by %d points", discs)
                                                         : PLURAL("by %d disc", "by %d discs", discs),
                            discs)
                    .chars,
                ALIGN_LEFT, theme->text);
}

static void draw_marks(const Plot *plot) {
    Gui *gui = plot->gui;
    const ReviewSummary *summary = plot->summary;
    const int viewed = reviewer_viewpoint(summary->reviewer)->shared_count;
    const float x = locate_move(plot, viewed);
    draw_rule(plot, (Rect){x - 2, plot->rect.y, 4, plot->rect.h}, colour_fade(gui->theme->ink, 0.6F));
    draw_rule(plot, (Rect){x - 1, plot->rect.y, 2, plot->rect.h}, gui->theme->text);
    if (find_standing(plot, viewed).is_known) {
        draw_dot(plot, locate(plot, viewed));
    }
    for (int i = 0; i < summary->points.count; i++) {
        const Rect badge = place_badge(plot, i);
        const Point dot = locate(plot, summary->points.moves[i]);
        draw_line(gui->list, dot, rect_centre(badge), 2, gui->theme->ink);
        draw_dot(plot, dot);
        graph_draw_badge(gui, rect_centre(badge), badge.w, summary, i);
    }
}

static int pick_move(const Plot *plot) {
    const Gui *gui = plot->gui;
    for (int i = 0; i < plot->summary->points.count; i++) {
        if (rect_contains(place_badge(plot, i), gui->pointer)) {
            return plot->summary->points.moves[i];
        }
    }
    const float share = float_clamp((gui->pointer.x - plot->inner.x) / plot->inner.w, 0, 1);
    return (int)lroundf(share * (float)plot->count);
}

int graph_run(Gui *gui, Rect rect, const ReviewSummary *summary) {
    const Touch touch = gui_touch(gui, rect, N_("Graph"), WIDGET_SILENT);
    panel_draw(gui, rect, 0);
    if (touch.shows_focus) {
        panel_draw_focus(gui, rect, panel_radius(gui));
    }
    const float padding = gui_pick(gui, 12, 6);
    Plot plot = {gui, summary, rect_inset(rect, padding, padding), .count = summary->review->record.count};
    const Rect head = rect_cut_top(&plot.rect, gui_pick(gui, 24, 16), gui_pick(gui, 8, 3));
    const Rect axis = rect_cut_bottom(&plot.rect, gui_pick(gui, 16, 14), gui_pick(gui, 6, 2));
    plot.inner = rect_inset(plot.rect, gui_pick(gui, 14, 6), 3);
    const int first_proved = find_first_proved(&plot);
    draw_field(&plot, first_proved);
    draw_curve(&plot);
    label_head(&plot, head, first_proved);
    label_axis(&plot, rect_inset(axis, 4, 0), first_proved);
    if (gui_is_wide(gui)) {
        label_halves(&plot);
    }
    draw_marks(&plot);
    return touch.is_pressed ? pick_move(&plot) : -1;
}
