#include "base/translate.h"

#include <locale.h>

void translate_start(const Folders *folders) {
    /* Only the messages: numbers and letter case in files must not depend on the locale. */
    setlocale(LC_MESSAGES, "");
    bindtextdomain(TEXT_DOMAIN, folders_asset(folders, "locale").chars);
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
}
