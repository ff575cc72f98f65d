#include "web/speaker.h"

#include "base/memory.h"
#include "base/random.h"
#include "sound/effects.h"

#include <string.h>

IMPORT(sound, setVolumes) void page_set_volumes(int effects, int music);
IMPORT(sound, play) void page_play_clip(const int16_t *samples, int count, bool is_big);

struct Speaker {
    Effects *effects; /* made for the first cue, so that the title does not wait for them */
};

Speaker *speaker_create(void) {
    return memory_allocate(1, sizeof(Speaker));
}

void speaker_play(Speaker *speaker, const Frame *frame) {
    page_set_volumes(frame->volumes.effects, frame->volumes.music);
    for (int i = 0; i < frame->cue_count && frame->volumes.effects > 0; i++) {
        speaker->effects = speaker->effects != NULL ? speaker->effects : effects_create();
        const Clip clip = effects_find(speaker->effects, frame->cues[i]);
        page_play_clip(clip.samples, clip.count, clip.is_big);
    }
}

Music *speaker_create_music(void) {
    return music_create(random_fresh_seed());
}

void speaker_write_music(Music *music, float *left, float *right, int count) {
    for (int done = 0; done < count; done += BLOCK_FRAMES) {
        const Block block = music_play_block(music);
        memcpy(left + done, block.samples[0], sizeof block.samples[0]);
        memcpy(right + done, block.samples[1], sizeof block.samples[1]);
    }
}
