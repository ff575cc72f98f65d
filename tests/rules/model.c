#include "rules/model.h"

#include <string.h>

/* Brings a column or a row back onto a board that wraps. */
static int fold(const Model *model, int place, int size) {
    return model->variant->edges == EDGES_WRAP ? (place % size + size) % size : place;
}

static Square locate(const Model *model, int column, int row) {
    return square_at(fold(model, column, model->variant->width), fold(model, row, model->variant->height));
}

static bool is_special(const Model *model, Special special, int column, int row) {
    return squares_has(model->variant->special[special], locate(model, column, row));
}

static char cell(const Model *model, int column, int row) {
    column = fold(model, column, model->variant->width);
    row = fold(model, row, model->variant->height);
    const bool is_inside = column >= 0 && column < model->variant->width && row >= 0 && row < model->variant->height;
    return is_inside ? model->grid[row][column] : '#';
}

static int count_cells(const Model *model, char letter) {
    int count = 0;
    for (int row = 0; row < model->variant->height; row++) {
        for (int column = 0; column < model->variant->width; column++) {
            count += model->grid[row][column] == letter;
        }
    }
    return count;
}

static char drawn_cell(const Variant *variant, Square square) {
    if (!squares_has(variant->squares, square)) {
        return '#';
    }
    if (squares_has(variant->drawn[SIDE_BLACK], square)) {
        return 'X';
    }
    return squares_has(variant->drawn[SIDE_WHITE], square) ? 'O' : '-';
}

Model model_start(const Variant *variant) {
    Model model = {.variant = variant, .mover = variant->first == SIDE_BLACK ? 'X' : 'O'};
    for (int row = 0; row < variant->height; row++) {
        for (int column = 0; column < variant->width; column++) {
            model.grid[row][column] = drawn_cell(variant, square_at(column, row));
        }
    }
    if (variant->opening == OPENING_CROSS || variant->opening == OPENING_PARALLEL) {
        const char *centre = variant->opening == OPENING_CROSS ? "OXXO" : "OOXX";
        memcpy(&model.grid[variant->height / 2 - 1][variant->width / 2 - 1], centre, 2);
        memcpy(&model.grid[variant->height / 2][variant->width / 2 - 1], centre + 2, 2);
    }
    model.discs_used[SIDE_BLACK] = count_cells(&model, 'X');
    model.discs_used[SIDE_WHITE] = count_cells(&model, 'O');
    return model;
}

static char opponent(const Model *model) {
    return model->mover == 'X' ? 'O' : 'X';
}

static bool is_setting_up(const Model *model) {
    const Opening opening = model->variant->opening;
    return (opening == OPENING_FREE || opening == OPENING_ANYWHERE) && model->moves_made < 4;
}

static int count_outflanked(const Model *model, int column, int row, int across, int down) {
    int steps = 1;
    while (cell(model, column + steps * across, row + steps * down) == opponent(model)) {
        steps++;
    }
    const char end = cell(model, column + steps * across, row + steps * down);
    const bool is_round =
        end == '-' && locate(model, column + steps * across, row + steps * down) == square_at(column, row);
    return end == model->mover || is_round ? steps - 1 : 0;
}

int model_count_run(const Model *model, int column, int row, int across, int down) {
    const int run = is_setting_up(model) ? 0 : count_outflanked(model, column, row, across, down);
    for (int steps = 1; steps <= run; steps++) {
        if (!is_special(model, SPECIAL_ANCHOR, column + steps * across, row + steps * down)) {
            return run;
        }
    }
    return 0;
}

static bool is_central(int coordinate, int size) {
    return coordinate == size / 2 - 1 || coordinate == size / 2;
}

static bool has_a_disc(const Model *model) {
    const Variant *variant = model->variant;
    return variant->supply == SUPPLY_SHARED ||
           model->discs_used[model->mover == 'O'] < (variant->width * variant->height - count_cells(model, '#')) / 2;
}

static bool is_good_square(const Model *model, int column, int row) {
    if (is_setting_up(model)) {
        return model->variant->opening == OPENING_ANYWHERE ||
               (is_central(column, model->variant->width) && is_central(row, model->variant->height));
    }
    int outflanked = 0;
    for (int i = 0; i < 9; i++) {
        outflanked += model_count_run(model, column, row, i % 3 - 1, i / 3 - 1);
    }
    return outflanked > 0 || model->variant->capture == CAPTURE_OPTIONAL;
}

bool model_allows(const Model *model, int column, int row) {
    return model->grid[row][column] == '-' && is_good_square(model, column, row) && has_a_disc(model);
}

bool model_can_move(const Model *model) {
    for (int i = 0; i < SQUARE_COUNT; i++) {
        if (model_allows(model, i % BOARD_MAX_SIZE, i / BOARD_MAX_SIZE)) {
            return true;
        }
    }
    return false;
}

static void turn(Model *model, int column, int row) {
    if (cell(model, column, row) == opponent(model) && !is_special(model, SPECIAL_ANCHOR, column, row)) {
        model->grid[fold(model, row, model->variant->height)][fold(model, column, model->variant->width)] =
            model->mover;
    }
}

void model_play(Model *model, int column, int row) {
    const Model before = *model;
    for (int i = 0; i < 9 && !is_setting_up(model); i++) {
        const int across = i % 3 - 1;
        const int down = i / 3 - 1;
        for (int steps = count_outflanked(&before, column, row, across, down); steps > 0; steps--) {
            turn(model, column + steps * across, row + steps * down);
        }
        if (is_special(model, SPECIAL_BOMB, column, row)) {
            turn(model, column + across, row + down);
        }
    }
    model->grid[row][column] = model->mover;
    model->discs_used[model->mover == 'O']++;
    model->moves_made++;
    model_pass(model);
}

void model_pass(Model *model) {
    model->mover = opponent(model);
}

static int count_points(const Model *model, char letter) {
    int points = letter == 'O' ? model->variant->komi : 0;
    for (int row = 0; row < model->variant->height; row++) {
        for (int column = 0; column < model->variant->width; column++) {
            points += model->grid[row][column] != letter ? 0 : is_special(model, SPECIAL_GOLD, column, row) ? 3 : 1;
        }
    }
    return points;
}

int model_black_margin(const Model *model) {
    const bool wants_most = model->variant->goal == GOAL_MOST;
    const int good = count_points(model, wants_most ? 'X' : 'O');
    const int bad = count_points(model, wants_most ? 'O' : 'X');
    const int bonus = model->variant->empties == EMPTIES_WINNER ? count_points(model, '-') : 0;
    return good - bad + (good > bad ? bonus : 0) - (bad > good ? bonus : 0);
}
