#include "formats/export.h"

static ShortText find_obstacle(const Record *record, const Reach *reach) {
    const Variant *variant = &record->variant;
    if (!squares_is_empty(variant_holes(variant))) {
        return text_short("a board with squares missing");
    }
    if (!reach->holds_size(variant->width, variant->height)) {
        return text_format("a board of %dx%d", variant->width, variant->height);
    }
    if (record->start.setup_left > 0) {
        return text_short("an opening in which the players place the first four discs");
    }
    if (variant->supply == SUPPLY_SPLIT) {
        return text_short("a separate supply of discs for each player");
    }
    if (variant->goal == GOAL_FEWEST && !reach->holds_fewest_wins) {
        return text_short("the rule that fewest discs wins");
    }
    return text_short(variant->empties == EMPTIES_NOBODY ? "the rule that empty squares count for nobody" : "");
}

bool export_check(const Record *record, const Reach *reach, Error *error) {
    const ShortText obstacle = find_obstacle(record, reach);
    return obstacle.chars[0] == '\0' ||
           error_set(error, NOWHERE, "%s cannot hold the variant \"%s\", which has %s; write a save (.ini) instead",
                     reach->format, record->variant.name.chars, obstacle.chars);
}

bool export_has_standard_start(const Record *record) {
    const Variant standard = variant_standard(record->variant.width, record->variant.height);
    const Position start = position_start(&standard);
    return position_equals(&record->start, &start);
}
