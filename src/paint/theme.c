#include "paint/theme.h"

#include "base/ini.h"

#include <stdlib.h>
#include <string.h>

enum { THEME_VERSION = 1, HEX_DIGITS = 6 };

static const struct {
    const char *key;
    size_t offset;
} ROLES[] = {
    {"backdrop_top", offsetof(Theme, backdrop_top)},
    {"backdrop_bottom", offsetof(Theme, backdrop_bottom)},
    {"backdrop_glow", offsetof(Theme, backdrop_glow)},
    {"backdrop_core", offsetof(Theme, backdrop_core)},
    {"panel", offsetof(Theme, panel)},
    {"button", offsetof(Theme, button)},
    {"ink", offsetof(Theme, ink)},
    {"text", offsetof(Theme, text)},
    {"quiet_text", offsetof(Theme, quiet_text)},
    {"board", offsetof(Theme, board)},
    {"grid", offsetof(Theme, grid)},
    {"frame", offsetof(Theme, frame)},
    {"frame_lit", offsetof(Theme, frame_lit)},
    {"rim", offsetof(Theme, rim)},
    {"coordinates", offsetof(Theme, coordinates)},
    {"black_disc", offsetof(Theme, black_disc)},
    {"white_disc", offsetof(Theme, white_disc)},
    {"legal_ring", offsetof(Theme, legal_ring)},
    {"gold", offsetof(Theme, gold)},
    {"coral", offsetof(Theme, coral)},
    {"mint", offsetof(Theme, mint)},
    {"sky", offsetof(Theme, sky)},
    {"lilac", offsetof(Theme, lilac)},
    {"peach", offsetof(Theme, peach)},
    {"lime", offsetof(Theme, lime)},
    {"pink", offsetof(Theme, pink)},
};

static bool take_colour(Ini *ini, const char *path, const char *key, Colour *out, Error *error) {
    const IniEntry *entry = ini_take(ini, "colours", key);
    if (entry == NULL) {
        return error_set(error, (Place){path, 0}, "[colours] has no \"%s\"", key);
    }
    const char *digits = entry->value + (entry->value[0] == '#');
    if (strlen(digits) != HEX_DIGITS || strspn(digits, "0123456789abcdefABCDEF") != HEX_DIGITS) {
        return error_set(error, entry->place, "\"%s\" is not a colour; write one like #FFD23F", entry->value);
    }
    *out = (Colour)strtoul(digits, NULL, 16) << 8 | 0xFFU;
    return true;
}

static bool take_theme(Ini *ini, const char *path, Theme *theme, Error *error) {
    int version = 0;
    if (ini_take_version(ini, "theme", THEME_VERSION, &version, error) != INI_VERSION_OK) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(ROLES); i++) {
        Colour colour = 0;
        if (!take_colour(ini, path, ROLES[i].key, &colour, error)) {
            return false;
        }
        memcpy((char *)theme + ROLES[i].offset, &colour, sizeof colour);
    }
    return ini_take_bool(ini, "style", "flat", &theme->is_flat, error) && ini_check_all_taken(ini, error);
}

bool theme_read(const char *path, Theme *out, Error *error) {
    Ini *ini = ini_create_from_file(path, error);
    Theme theme = {0};
    const bool is_read = ini != NULL && take_theme(ini, path, &theme, error);
    ini_destroy(ini);
    if (is_read) {
        *out = theme;
    }
    return is_read;
}

Colour theme_accent(const Theme *theme, size_t index) {
    const Colour accents[THEME_ACCENT_COUNT] = {theme->sky,   theme->mint,  theme->gold, theme->lilac,
                                                theme->peach, theme->coral, theme->lime, theme->pink};
    return accents[index % THEME_ACCENT_COUNT];
}
