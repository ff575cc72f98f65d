#define SDL_MAIN_HANDLED

#include "base/clock.h"
#include "base/files.h"
#include "base/path.h"
#include "sdl/audio.h"
#include "support/check.h"
#include "support/fixture.h"

#include <SDL.h>
#include <stdlib.h>

enum { CEILING = 23198 /* -3 dBFS */, PATIENCE_MS = 20000, MAX_RECORDING_BYTES = 1 << 24 };

typedef struct Recording {
    int peak;
    int last; /* the size of the final sample */
} Recording;

/* The file is missing until the device has opened. */
static Recording read_recording(const char *path) {
    Recording recording = {0};
    Buffer bytes = {0};
    Error error;
    if (files_read(path, MAX_RECORDING_BYTES, &bytes, &error)) {
        for (size_t at = 0; at + sizeof(int16_t) <= bytes.length; at += sizeof(int16_t)) {
            int16_t sample = 0;
            memcpy(&sample, bytes.bytes + at, sizeof sample);
            recording.last = abs(sample);
            recording.peak = int_max(recording.peak, recording.last);
        }
    }
    buffer_release(&bytes);
    return recording;
}

static void play_everything(Audio *audio, int times) {
    for (int step = 0; step < times; step++) {
        for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
            audio_play(audio, (Cue){sound, step});
        }
    }
}

static void a_flood_of_cues_reaches_the_device_loud_but_limited(void **state) {
    (void)state;
    const Folders folders = fixture_create_folders();
    Error error;
    assert_true(files_make_folder(folders.data.chars, &error));
    const LongText path = path_join(folders.data.chars, "sound.raw");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path.chars, 1);
    Audio *audio = audio_create();
    audio_set_volumes(audio, (Volumes){100, 100});
    const int64_t deadline_ms = clock_now_ms() + PATIENCE_MS;
    while (read_recording(path.chars).peak < CEILING * 9 / 10 && clock_now_ms() < deadline_ms) {
        play_everything(audio, 10);
        clock_sleep_ms(50);
    }
    audio_destroy(audio);
    const Recording recording = read_recording(path.chars);
    fixture_remove_folders(&folders);
    assert_in_range(recording.peak, CEILING * 9 / 10, CEILING);
    assert_int_equal(recording.last, 0);
}

static void it_survives_having_no_device_or_no_time_to_open_one(void **state) {
    (void)state;
    static const char *const DRIVERS[] = {"no-such-driver", "dummy"};
    for (size_t i = 0; i < COUNT_OF(DRIVERS); i++) {
        SDL_setenv("SDL_AUDIODRIVER", DRIVERS[i], 1);
        Audio *audio = audio_create();
        assert_non_null(audio);
        audio_set_volumes(audio, (Volumes){100, 100});
        play_everything(audio, 10);
        audio_destroy(audio);
        assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_of_cues_reaches_the_device_loud_but_limited),
        cmocka_unit_test(it_survives_having_no_device_or_no_time_to_open_one),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
