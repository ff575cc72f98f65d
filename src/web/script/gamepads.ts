/** Gamepads. A browser has no events for their buttons, so they are read at each refresh while one is connected. */
import type { Game } from "./game";

/** By their numbers in the standard layout. */
const BUTTON_KEYS: Readonly<Record<number, string>> = {
    0: "Enter",
    1: "Escape",
    2: "PadX",
    3: "PadY",
    4: "PageUp",
    5: "PageDown",
    8: "F1",
    9: "PadStart",
    12: "ArrowUp",
    13: "ArrowDown",
    14: "ArrowLeft",
    15: "ArrowRight",
};

/** A stick lets go nearer the centre than it presses, so that a shaky thumb does not press twice. */
const STICK_PRESS = 0.55;
const STICK_RELEASE = 0.34;

const FIRST_REPEAT_MS = 360;
const REPEAT_MS = 100;

/** When each key that is down will next repeat. */
type Held = ReadonlyMap<string, number>;

function readKeys(pad: Gamepad, held: Held): string[] {
    const [x = 0, y = 0] = pad.axes;
    const stick = Math.abs(x) > Math.abs(y) ? (x < 0 ? "ArrowLeft" : "ArrowRight") : y < 0 ? "ArrowUp" : "ArrowDown";
    const isTilted = Math.max(Math.abs(x), Math.abs(y)) > (held.has(stick) ? STICK_RELEASE : STICK_PRESS);
    const buttons = pad.buttons.flatMap((button, number) => (button.pressed ? (BUTTON_KEYS[number] ?? []) : []));
    return isTilted ? [...buttons, stick] : buttons;
}

function sendKeys(game: Game, keys: ReadonlySet<string>, held: Held, nowMs: number): Held {
    const next = new Map<string, number>();
    for (const key of keys) {
        const repeatMs = held.get(key);
        const isRepeat = repeatMs !== undefined;
        const isDue = !isRepeat || (nowMs >= repeatMs && /^(Arrow|Page)/.test(key));
        if (isDue) {
            game.sendKey(key, { isGamepad: true, isRepeat });
        }
        next.set(key, isDue ? nowMs + (isRepeat ? REPEAT_MS : FIRST_REPEAT_MS) : repeatMs);
    }
    return next;
}

export function listenToGamepads(game: Game): void {
    let isPolling = false;
    const poll = (held: Held): void => {
        const pads = navigator.getGamepads().filter((pad) => pad !== null);
        const next = sendKeys(game, new Set(pads.flatMap((pad) => readKeys(pad, held))), held, performance.now());
        isPolling = pads.length > 0;
        if (isPolling) {
            requestAnimationFrame(() => {
                poll(next);
            });
        }
    };
    addEventListener("gamepadconnected", () => {
        if (!isPolling) {
            poll(new Map());
        }
    });
}
