#include "sdl/typefaces.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <unistr.h>

/* Inter 3 has its tabular digits at these private code points; SDL_ttf cannot switch the feature on. */
enum { TABULAR_ZERO = 0xE071 };

enum { REPLACEMENT_CHARACTER = 0xFFFD, RUN_END_ROOM = 6 /* one more character, a space and the NUL */ };

static const char *const SHIPPED_FONTS[FONT_COUNT] = {[FONT_MEDIUM] = "fonts/Inter-Medium.otf",
                                                      [FONT_BOLD] = "fonts/Inter-Bold.otf",
                                                      [FONT_HEADLINE] = "fonts/Inter-BlackItalic.otf"};

/* Where Debian, Fedora, Arch, macOS and Windows keep fonts that cover many scripts. The first with a character wins. */
static const char *const SYSTEM_FONTS[] = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/nanum/NanumGothicBold.ttf",
    "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Bold.ttf",
    "/usr/share/fonts/truetype/noto/NotoSansThai-Bold.ttf",
    "/usr/share/fonts/truetype/freefont/FreeSerif.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/google-noto-sans-cjk-vf-fonts/NotoSansCJK-VF.ttc",
    "/usr/share/fonts/google-droid-sans-fonts/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/TTF/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Bold.ttc",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "C:/Windows/Fonts/segoeuib.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
    "C:/Windows/Fonts/Nirmala.ttf",
    "C:/Windows/Fonts/LeelawUI.ttf",
    "C:/Windows/Fonts/seguisym.ttf",
};

typedef struct Script {
    const char *code;
    uint32_t first, last;
    bool is_right_to_left;
} Script;

/* Those whose letters join or change places. The last row is for all the others. */
static const Script SCRIPTS[] = {
    {"Hebr", 0x0590, 0x05FF, true},  {"Arab", 0x0600, 0x077F, true},  {"Deva", 0x0900, 0x097F, false},
    {"Beng", 0x0980, 0x09FF, false}, {"Taml", 0x0B80, 0x0BFF, false}, {"Thai", 0x0E00, 0x0E7F, false},
    {"Latn", 0, UINT32_MAX, false},
};

struct Typeface {
    TTF_Font *font; /* NULL if it would not open */
    bool was_tried;
    int size_px;
    int space_width; /* at MEASURING_PX; 0 if it has no space */
};

struct Typefaces {
    Typeface shipped[FONT_COUNT];
    void *shipped_files[FONT_COUNT];
    Typeface system[COUNT_OF(SYSTEM_FONTS)]; /* opened when first needed */
};

static Typeface make_typeface(TTF_Font *font) {
    Typeface typeface = {.font = font, .was_tried = true, .size_px = MEASURING_PX};
    if (font != NULL) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
        if (TTF_GlyphIsProvided32(font, ' ')) {
            TTF_SizeUTF8(font, " ", &typeface.space_width, NULL);
        }
    }
    return typeface;
}

/* From memory, because the glyphs of the first frame alone would take over 5,000 seeks and reads. */
static bool open_shipped(Typefaces *typefaces, const Folders *folders, Font font) {
    size_t size = 0;
    const void *file = typefaces->shipped_files[font] =
        SDL_LoadFile(folders_asset(folders, SHIPPED_FONTS[font]).chars, &size);
    if (file != NULL) {
        typefaces->shipped[font] = make_typeface(TTF_OpenFontRW(SDL_RWFromConstMem(file, (int)size), 1, MEASURING_PX));
    }
    return typefaces->shipped[font].font != NULL;
}

Typefaces *typefaces_create(const Folders *folders, Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, NOWHERE, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    Typefaces *typefaces = memory_allocate(1, sizeof *typefaces);
    for (Font font = 0; font < FONT_COUNT; font++) {
        if (!open_shipped(typefaces, folders, font)) {
            error_set(error, NOWHERE, "cannot load the game's own assets/%s: %s", SHIPPED_FONTS[font], TTF_GetError());
            typefaces_destroy(typefaces);
            return NULL;
        }
    }
    return typefaces;
}

static void close_all(const Typeface *typefaces, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (typefaces[i].font != NULL) {
            TTF_CloseFont(typefaces[i].font);
        }
    }
}

void typefaces_destroy(Typefaces *typefaces) {
    if (typefaces != NULL) {
        close_all(typefaces->shipped, COUNT_OF(typefaces->shipped));
        close_all(typefaces->system, COUNT_OF(typefaces->system));
        for (Font font = 0; font < FONT_COUNT; font++) {
            SDL_free(typefaces->shipped_files[font]);
        }
        free(typefaces);
        TTF_Quit();
    }
}

/* The character to draw for the one at `text`. Returns how many bytes it took. */
static size_t read_character(const char *text, uint32_t *out) {
    const size_t length = (size_t)int_max(u8_strmbtouc(out, (const uint8_t *)text), 0);
    if (length == 0) {
        *out = REPLACEMENT_CHARACTER;
    } else if (*out < ' ') {
        *out = ' ';
    } else if (*out >= '0' && *out <= '9') {
        *out += TABULAR_ZERO - '0';
    }
    return length == 0 ? 1 : length;
}

static Typeface *find_typeface(Typefaces *typefaces, Font font, uint32_t character) {
    Typeface *own = &typefaces->shipped[font];
    if (character < 0x7F || TTF_GlyphIsProvided32(own->font, character)) {
        return own;
    }
    for (size_t i = 0; i < COUNT_OF(SYSTEM_FONTS); i++) {
        Typeface *other = &typefaces->system[i];
        if (!other->was_tried) {
            *other = make_typeface(TTF_OpenFont(SYSTEM_FONTS[i], MEASURING_PX));
        }
        if (other->font != NULL && TTF_GlyphIsProvided32(other->font, character)) {
            return other;
        }
    }
    return own;
}

static const Script *find_script(uint32_t character) {
    const Script *script = SCRIPTS;
    while (character < script->first || character > script->last) {
        script++;
    }
    return script;
}

/* A space between two words of one run belongs to it, so that words which read from the right keep their order. */
static bool continues_run(Typefaces *typefaces, Font font, const Run *run, const char *text) {
    uint32_t character = 0;
    read_character(text[0] == ' ' && run->margin > 0 && text[1] != '\0' ? text + 1 : text, &character);
    const bool is_own_space = text[0] == ' ' && run->typeface == &typefaces->shipped[font];
    return is_own_space ||
           (find_typeface(typefaces, font, character) == run->typeface && find_script(character)->code == run->script);
}

bool typefaces_take_run(Typefaces *typefaces, Font font, const char **text, Run *out) {
    if (**text == '\0') {
        return false;
    }
    uint32_t character = 0;
    read_character(*text, &character);
    out->typeface = find_typeface(typefaces, font, character);
    out->script = find_script(character)->code;
    out->is_right_to_left = find_script(character)->is_right_to_left;
    out->margin = out->typeface->space_width;
    size_t length = out->margin > 0 ? (size_t)u8_uctomb((uint8_t *)out->text, ' ', 4) : 0;
    do {
        *text += read_character(*text, &character);
        length += (size_t)u8_uctomb((uint8_t *)out->text + length, character, 4);
    } while (**text != '\0' && length + RUN_END_ROOM <= RUN_SIZE && continues_run(typefaces, font, out, *text));
    length += out->margin > 0 ? (size_t)u8_uctomb((uint8_t *)out->text + length, ' ', 4) : 0;
    out->text[length] = '\0';
    return true;
}

TTF_Font *run_prepare(const Run *run, int size_px) {
    Typeface *typeface = run->typeface;
    if (typeface->size_px != size_px) {
        TTF_SetFontSize(typeface->font, size_px);
        typeface->size_px = size_px;
    }
    /* Both fail, harmlessly, where SDL_ttf was built without HarfBuzz. */
    TTF_SetFontScriptName(typeface->font, run->script);
    TTF_SetFontDirection(typeface->font, run->is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return typeface->font;
}
