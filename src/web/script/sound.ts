/** Plays `speaker.c`'s samples. A browser allows no sound before the first press, so nothing starts until then. */
import type { Address, Flag, Imports, Module } from "./module";

const SAMPLE_RATE = 48000;

/** Music is made in pieces of about a third of a second, three ahead. A piece is a whole number of C's blocks. */
const PIECE_SAMPLES = 128 * 128;
const PIECES_AHEAD = 3;

/** The time constants of changes in level, in seconds. */
const QUICK_FADE = 0.01;
const SLOW_FADE = 0.17;

/** After this long a silence the sound card is let go, so that a quiet game costs no battery. */
const REST_AFTER_MS = 4000;

/** Half volume is 9 dB down, which sounds about half as loud. */
function findGain(volume: number): number {
    return (volume / 100) ** 1.5;
}

class Mixer {
    readonly #module: Module;
    readonly #context = new AudioContext({ sampleRate: SAMPLE_RATE });
    readonly #effects = new GainNode(this.#context);
    readonly #music = new GainNode(this.#context, { gain: 0 });
    readonly #duck = new GainNode(this.#context);
    /** By the address of their samples, which never changes. */
    readonly #clips = new Map<Address, AudioBuffer>();
    #composer: Address = 0;
    #musicVolume = 0;
    #piecesQueued = 0;
    #nextPieceSample = 0;
    #playing = 0;
    #restTimer: number | undefined;

    constructor(module: Module) {
        this.#module = module;
        // A compressor adds gain of its own to make up for what it takes, and the last node takes that off again.
        const limiter = new DynamicsCompressorNode(this.#context, { threshold: -4, knee: 0, ratio: 20, attack: 0 });
        limiter.connect(new GainNode(this.#context, { gain: 0.77 })).connect(this.#context.destination);
        this.#effects.connect(limiter);
        this.#music.connect(this.#duck).connect(limiter);
    }

    /** A phone stops the sound for a call or another app, and only a press may start it again. */
    resume(): void {
        if (this.#context.state !== "running") {
            this.#context.resume().catch(() => undefined);
        }
        this.#restIfSilent();
    }

    #restIfSilent(): void {
        clearTimeout(this.#restTimer);
        if (this.#playing === 0) {
            this.#restTimer = window.setTimeout(() => void this.#context.suspend(), REST_AFTER_MS);
        }
    }

    #start(buffer: AudioBuffer, output: AudioNode, when: number, onEnded?: () => void): void {
        const source = new AudioBufferSourceNode(this.#context, { buffer });
        source.connect(output);
        source.onended = () => {
            this.#playing--;
            onEnded?.();
            this.#restIfSilent();
        };
        source.start(when);
        this.#playing++;
        this.resume();
    }

    setVolumes(effects: number, music: number): void {
        this.#effects.gain.value = findGain(effects);
        if (music !== this.#musicVolume) {
            this.#musicVolume = music;
            this.#music.gain.setTargetAtTime(findGain(music), this.#context.currentTime, SLOW_FADE);
            this.#queueMusic();
        }
    }

    #queueMusic(): void {
        while (this.#musicVolume > 0 && this.#piecesQueued < PIECES_AHEAD) {
            const soonest = Math.ceil((this.#context.currentTime + 0.05) * SAMPLE_RATE);
            const sample = Math.max(this.#nextPieceSample, soonest);
            this.#nextPieceSample = sample + PIECE_SAMPLES;
            this.#piecesQueued++;
            this.#start(this.#writePiece(), this.#music, sample / SAMPLE_RATE, () => {
                this.#piecesQueued--;
                this.#queueMusic();
            });
        }
    }

    #writePiece(): AudioBuffer {
        const { c } = this.#module;
        const piece = this.#context.createBuffer(2, PIECE_SAMPLES, SAMPLE_RATE);
        const [left, right] = [c.allocate(4 * PIECE_SAMPLES), c.allocate(4 * PIECE_SAMPLES)];
        this.#composer ||= c.createMusic();
        c.writeMusic(this.#composer, left, right, PIECE_SAMPLES);
        for (const [channel, samples] of [left, right].entries()) {
            piece.copyToChannel(new Float32Array(this.#module.buffer, samples, PIECE_SAMPLES), channel);
            c.release(samples);
        }
        return piece;
    }

    play(samples: Address, count: number, isBig: boolean): void {
        let clip = this.#clips.get(samples);
        if (clip === undefined) {
            clip = this.#context.createBuffer(1, count, SAMPLE_RATE);
            clip.copyToChannel(
                new Float32Array(new Int16Array(this.#module.buffer, samples, count)).map((level) => level / 32767),
                0,
            );
            this.#clips.set(samples, clip);
        }
        this.#start(clip, this.#effects, 0);
        if (isBig) {
            const now = this.#context.currentTime;
            this.#duck.gain
                .cancelScheduledValues(now)
                .setTargetAtTime(0.5, now, QUICK_FADE)
                .setTargetAtTime(1, now + clip.duration, SLOW_FADE);
        }
    }
}

export function soundImports(module: Module): Imports[string] {
    let mixer: Mixer | undefined;
    let volumes = { effects: 0, music: 0 };
    let isAway = false;
    const applyVolumes = (): void => {
        mixer?.setVolumes(volumes.effects, document.hidden || isAway ? 0 : volumes.music);
    };
    const start = (): void => {
        if (volumes.effects + volumes.music > 0 && "AudioContext" in window) {
            (mixer ??= new Mixer(module)).resume();
            applyVolumes();
        }
    };
    // Ahead of the game's own listeners, so that the first press is heard too. An iPhone counts only touchend.
    for (const type of ["pointerup", "touchend", "keydown", "click"]) {
        addEventListener(type, start, { capture: true });
    }
    document.addEventListener("visibilitychange", applyVolumes);
    for (const type of ["blur", "focus"]) {
        addEventListener(type, () => {
            isAway = type === "blur";
            applyVolumes();
        });
    }
    return {
        setVolumes: (effects: number, music: number) => {
            volumes = { effects, music };
            applyVolumes();
        },
        play: (samples: Address, count: number, isBig: Flag) => mixer?.play(samples, count, isBig === 1),
    };
}
