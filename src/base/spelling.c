#include "base/spelling.h"

#include "base/translate.h"

#include <limits.h>
#include <string.h>

/* Only the front of a longer word is compared, which keeps the cost fixed. */
enum { LONGEST_WORD = 40, MOST_CHOICES_LISTED = 16 };

static bool is_same_letter(char a, char b) {
    return text_lower_ascii(a) == text_lower_ascii(b);
}

int spelling_distance(const char *a, const char *b) {
    const int rows = (int)strnlen(a, LONGEST_WORD);
    const int columns = (int)strnlen(b, LONGEST_WORD);
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int changed = cost[i - 1][j - 1] + !is_same_letter(a[i - 1], b[j - 1]);
            cost[i][j] = int_min(changed, int_min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && is_same_letter(a[i - 1], b[j - 2]) && is_same_letter(a[i - 2], b[j - 1])) {
                cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

static const char *find_nearest(const char *word, const char *const *words, size_t count) {
    const char *nearest = words[0];
    int least = INT_MAX;
    for (size_t i = 0; i < count; i++) {
        const int distance = spelling_distance(word, words[i]);
        if (distance < least) {
            least = distance;
            nearest = words[i];
        }
    }
    return nearest;
}

LongText spelling_suggest(const char *word, const char *const *words, size_t count) {
    const char *nearest = find_nearest(word, words, count);
    if (count == 1 || count > MOST_CHOICES_LISTED) {
        return text_format_long(_("did you mean \"%s\"?"), nearest);
    }
    return text_format_long(_("did you mean \"%s\"? The choices are %s"), nearest, text_join(words, count, ", ").chars);
}

bool spelling_is_slip(const char *typed, const char *word) {
    const size_t length = strlen(typed);
    return (length >= 2 && strncmp(typed, word, length) == 0) ||
           spelling_distance(typed, word) <= (strlen(word) > 5 ? 2 : 1);
}
