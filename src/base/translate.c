#include "base/translate.h"

#include <locale.h>

void translate_start(const char *folder) {
    /* Only the messages: numbers and letter case in files must not depend on the locale. */
    setlocale(LC_MESSAGES, "");
    bindtextdomain(TEXT_DOMAIN, folder);
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
}
