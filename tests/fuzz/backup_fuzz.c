/* A backup of a whole profile. */
#include "app/app.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Span bytes = {(const char *)data, size};
    Error error;
    backup_is_recognised(bytes);
    Backup *backup = app_create_backup(bytes, FUZZ_FILE, &error);
    if (backup == NULL) {
        fuzz_check_error(&error);
    }
    backup_destroy(backup);
    return 0;
}
