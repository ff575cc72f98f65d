#include "sdl/audio.h"

#include "base/clock.h"
#include "base/memory.h"
#include "sound/mixer.h"

#include <stdatomic.h>
#include <stdlib.h>

/* 21 ms. Waking for each buffer is all that silence costs, so shorter ones would make an idle game busier. */
enum { DEVICE_FRAMES = 1024 };
enum { QUEUE_SIZE = 64, CLOSING_PATIENCE_MS = 500, REOPENING_REST_MS = 1000 };

typedef struct QueuedCue {
    Cue cue;
    int64_t asked_us;
} QueuedCue;

/* The main thread and the audio thread share only atomics and the queue, so neither ever waits for the other. */
struct Audio {
    Mixer *mixer;             /* NULL if SDL has no audio; the audio thread's while the device is open */
    SDL_AudioDeviceID device; /* 0 while none is open */
    int64_t may_reopen_ms;
    int64_t filled_us; /* when the audio thread last filled a buffer */
    atomic_bool is_closing;
    atomic_int closing_frames; /* played since then, as the sound fades */
    atomic_int effects_volume, music_volume;
    QueuedCue queue[QUEUE_SIZE];
    atomic_uint queued, taken; /* counts that wrap */
};

/* Each cue starts as far into this buffer as it was asked for into the last, so a cascade keeps its rhythm. */
static void fill_buffer(void *context, Uint8 *stream, int byte_count) {
    Audio *audio = context;
    int16_t(*frames)[CHANNEL_COUNT] = (void *)stream;
    const int frame_count = byte_count / (int)sizeof *frames;
    const int64_t now_us = clock_now_us();
    mixer_set_volumes(audio->mixer, (Volumes){audio->effects_volume, audio->music_volume});
    if (audio->is_closing) {
        mixer_stop(audio->mixer);
        audio->closing_frames += frame_count;
    }
    int done = 0;
    for (const unsigned queued = audio->queued; audio->taken != queued; audio->taken++) {
        const QueuedCue *next = &audio->queue[audio->taken % QUEUE_SIZE];
        const int64_t delay = (next->asked_us - audio->filled_us) * SAMPLES_PER_MS / 1000;
        const int start = (int)int64_max(done, int64_min(delay, frame_count - 1));
        mixer_render(audio->mixer, frames[done], start - done);
        mixer_play(audio->mixer, next->cue);
        done = start;
    }
    mixer_render(audio->mixer, frames[done], frame_count - done);
    audio->filled_us = now_us;
}

/* Not for a thread of its own: on Windows, SDL 2.26 can open a device only on the thread that started it. */
static void open_device(Audio *audio) {
    const SDL_AudioSpec format = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNEL_COUNT,
                                  .samples = DEVICE_FRAMES,
                                  .callback = fill_buffer,
                                  .userdata = audio};
    /* No changes are allowed, so SDL converts if the device wants another format. */
    audio->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    SDL_PauseAudioDevice(audio->device, 0);
}

static void close_device(Audio *audio) {
    SDL_CloseAudioDevice(audio->device);
    audio->device = 0;
    audio->taken = audio->queued;
}

Audio *audio_create(void) {
    Audio *audio = memory_allocate(1, sizeof *audio);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        audio->mixer = mixer_create(random_fresh_seed());
        open_device(audio);
    }
    return audio;
}

static void fade_out(Audio *audio) {
    audio->is_closing = true;
    /* A device that has been unplugged may never ask for the rest. */
    const int64_t deadline_ms = clock_now_ms() + CLOSING_PATIENCE_MS;
    while (audio->closing_frames < MIXER_STOP_MS * SAMPLES_PER_MS + DEVICE_FRAMES && clock_now_ms() < deadline_ms) {
        clock_sleep_ms(5);
    }
}

void audio_destroy(Audio *audio) {
    if (audio != NULL && audio->mixer != NULL) {
        if (audio->device != 0) {
            fade_out(audio);
            close_device(audio);
        }
        mixer_destroy(audio->mixer);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio);
}

/* SDL leaves a lost device open and silent for good. */
void audio_handle_event(Audio *audio, const SDL_Event *event, int64_t now_ms) {
    const bool is_added = event->type == SDL_AUDIODEVICEADDED;
    if (audio->mixer == NULL || !(is_added || event->type == SDL_AUDIODEVICEREMOVED) || event->adevice.iscapture != 0) {
        return;
    }
    /* A device that was not in use goes by the number 0. */
    const bool is_lost = !is_added && audio->device != 0 && event->adevice.which != 0;
    if (is_lost) {
        close_device(audio);
    }
    /* One that fails as soon as it opens would otherwise be opened without end. */
    if ((is_lost && now_ms >= audio->may_reopen_ms) || (is_added && audio->device == 0)) {
        audio->may_reopen_ms = now_ms + REOPENING_REST_MS;
        open_device(audio);
    }
}

void audio_play(Audio *audio, Cue cue) {
    /* A cue that cannot play now is dropped: late, it would no longer match the picture. */
    if (audio->device != 0 && audio->queued - audio->taken < QUEUE_SIZE) {
        audio->queue[audio->queued % QUEUE_SIZE] = (QueuedCue){cue, clock_now_us()};
        audio->queued++;
    }
}

void audio_set_volumes(Audio *audio, Volumes volumes) {
    audio->effects_volume = volumes.effects;
    audio->music_volume = volumes.music;
}
