/* The entries of one file, and which of them its reader has asked for. */
#include "base/ini.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/ini_syntax.h"
#include "base/memory.h"
#include "base/span.h"
#include "base/spelling.h"

#include <stdlib.h>
#include <string.h>

typedef struct Slot {
    IniEntry entry;
    char *strings; /* owns the entry's */
    bool is_taken;
} Slot;

typedef struct SlotList {
    Slot *slots;
    size_t count, capacity;
} SlotList;

struct Ini {
    LongText name;
    SlotList present; /* sorted by section, key and line */
    SlotList missed;  /* asked for, but not in the file */
};

static void add_slot(void *context, const IniEntry *entry) {
    SlotList *list = context;
    const size_t section_size = strlen(entry->section) + 1;
    const size_t key_size = strlen(entry->key) + 1;
    const size_t value_size = strlen(entry->value) + 1;
    char *strings = memory_allocate(section_size + key_size + value_size, 1);
    const IniEntry copy = {.section = memcpy(strings, entry->section, section_size),
                           .key = memcpy(strings + section_size, entry->key, key_size),
                           .value = memcpy(strings + section_size + key_size, entry->value, value_size),
                           .place = entry->place};
    list->slots = memory_reserve(list->slots, &list->capacity, list->count + 1, sizeof *list->slots);
    list->slots[list->count++] = (Slot){.entry = copy, .strings = strings};
}

static void release_slots(SlotList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->slots[i].strings);
    }
    free(list->slots);
}

/* These three compare entries, or slots, which start with one. */
static int compare_names(const void *a, const void *b) {
    const IniEntry *first = a;
    const IniEntry *second = b;
    const int order = text_compare_ignoring_case(first->section, second->section);
    return order != 0 ? order : text_compare_ignoring_case(first->key, second->key);
}

static int compare_lines(const void *a, const void *b) {
    return ((const IniEntry *)a)->place.line - ((const IniEntry *)b)->place.line;
}

static int compare_names_then_lines(const void *a, const void *b) {
    const int order = compare_names(a, b);
    return order != 0 ? order : compare_lines(a, b);
}

static bool sort_entries(SlotList *list, Error *error) {
    if (list->count > 0) {
        qsort(list->slots, list->count, sizeof *list->slots, compare_names_then_lines);
    }
    for (size_t i = 1; i < list->count; i++) {
        const IniEntry *earlier = &list->slots[i - 1].entry;
        const IniEntry *later = &list->slots[i].entry;
        if (compare_names(earlier, later) == 0) {
            return error_set(error, later->place, "\"%s\" is given twice, here and on line %d; keep only one",
                             span_excerpt(span_of(later->key)).chars, earlier->place.line);
        }
    }
    return true;
}

Ini *ini_create_from_bytes(const char *bytes, size_t length, const char *name, Error *error) {
    if (length > INI_MAX_BYTES) {
        error_set(error, (Place){name, 0}, "the file is larger than the limit of %d MiB", INI_MAX_BYTES >> 20);
        return NULL;
    }
    Ini *ini = memory_allocate(1, sizeof *ini);
    ini->name = text_long(name);
    Buffer text = {0};
    buffer_append(&text, bytes, length);
    const bool is_read = encoding_decode_file(&text, ENCODING_UNDECLARED, name, error) &&
                         ini_syntax_parse(buffer_text(&text), ini->name.chars, add_slot, &ini->present, error) &&
                         sort_entries(&ini->present, error);
    buffer_release(&text);
    if (!is_read) {
        ini_destroy(ini);
        return NULL;
    }
    return ini;
}

Ini *ini_create_from_file(const char *path, Error *error) {
    Buffer bytes = {0};
    Ini *ini = files_read(path, INI_MAX_BYTES, &bytes, error)
                   ? ini_create_from_bytes(bytes.bytes, bytes.length, files_display_name(path), error)
                   : NULL;
    buffer_release(&bytes);
    return ini;
}

Ini *ini_create_from_entries(const IniEntry *entries, size_t count, const char *name) {
    Ini *ini = memory_allocate(1, sizeof *ini);
    ini->name = text_long(name);
    for (size_t i = 0; i < count; i++) {
        add_slot(&ini->present, &entries[i]);
    }
    Error impossible;
    sort_entries(&ini->present, &impossible);
    return ini;
}

void ini_destroy(Ini *ini) {
    if (ini != NULL) {
        release_slots(&ini->present);
        release_slots(&ini->missed);
        free(ini);
    }
}

Place ini_place(const Ini *ini) {
    return (Place){ini->name.chars, 0};
}

const IniEntry *ini_take(Ini *ini, const char *section, const char *key) {
    const IniEntry wanted = {.section = section, .key = key, .value = ""};
    const SlotList *list = &ini->present;
    Slot *slot = list->count > 0 ? bsearch(&wanted, list->slots, list->count, sizeof *slot, compare_names) : NULL;
    if (slot == NULL) {
        add_slot(&ini->missed, &wanted);
        return NULL;
    }
    slot->is_taken = true;
    return &slot->entry;
}

/* The known key that a stray entry was most likely meant to be. */
typedef struct Guess {
    const IniEntry *entry;
    int cost;
    bool is_section_known;
} Guess;

static void weigh_guess(Guess *guess, const IniEntry *stray, const IniEntry *known) {
    const int section_distance = spelling_distance(stray->section, known->section);
    /* A key that is spelt right but stands in the wrong section beats a distant one in the right section. */
    const int cost = 4 * spelling_distance(stray->key, known->key) + int_min(section_distance, 6);
    guess->is_section_known |= section_distance == 0;
    if (guess->entry == NULL || cost < guess->cost) {
        guess->entry = known;
        guess->cost = cost;
    }
}

static Guess guess_meaning(const Ini *ini, const IniEntry *stray) {
    Guess guess = {0};
    for (size_t i = 0; i < ini->missed.count; i++) {
        weigh_guess(&guess, stray, &ini->missed.slots[i].entry);
    }
    for (size_t i = 0; i < ini->present.count; i++) {
        if (ini->present.slots[i].is_taken) {
            weigh_guess(&guess, stray, &ini->present.slots[i].entry);
        }
    }
    return guess;
}

static bool reject_stray(const Ini *ini, const IniEntry *stray, Error *error) {
    const Guess guess = guess_meaning(ini, stray);
    const IniEntry *meant = guess.entry;
    const ShortText key = span_excerpt(span_of(stray->key));
    if (meant == NULL) {
        return error_set(error, stray->place, "unknown key \"%s\"", key.chars);
    }
    if (!guess.is_section_known && stray->section[0] != '\0') {
        return error_set(error, stray->place, "\"%s\" is in the unknown section [%s]; did you mean [%s]?", key.chars,
                         span_excerpt(span_of(stray->section)).chars, meant->section);
    }
    if (text_equals_ignoring_case(stray->key, meant->key)) {
        return error_set(error, stray->place, "\"%s\" belongs under [%s]", key.chars, meant->section);
    }
    return error_set(error, stray->place, "unknown key \"%s\"; did you mean \"%s\", under [%s]?", key.chars, meant->key,
                     meant->section);
}

static Slot *find_first_untaken(const Ini *ini) {
    Slot *first = NULL;
    for (size_t i = 0; i < ini->present.count; i++) {
        Slot *slot = &ini->present.slots[i];
        if (!slot->is_taken && (first == NULL || compare_lines(slot, first) < 0)) {
            first = slot;
        }
    }
    return first;
}

const IniEntry *ini_take_next(Ini *ini) {
    const Slot *slot = find_first_untaken(ini);
    return slot != NULL ? ini_take(ini, slot->entry.section, slot->entry.key) : NULL;
}

bool ini_check_all_taken(const Ini *ini, Error *error) {
    const Slot *stray = find_first_untaken(ini);
    return stray == NULL || reject_stray(ini, &stray->entry, error);
}
