/** Keys. Those that the game has no use for, such as F5 and Ctrl+L, stay the browser's. */
import type { Game } from "./game";

const NAMED_KEYS = /^(Enter|Escape|Tab|Backspace|Delete|Arrow\w+|Page\w+|Home|End|F1)$/;

/** A text field leaves only these to the game. */
const KEYS_BESIDE_FIELD = /^(Enter|Escape|Tab|ArrowUp|ArrowDown|Page\w+|F1)$/;

/** The letters that the game takes with Ctrl or Command. Ctrl+V is not one: it arrives as a paste. */
const SHORTCUTS = /^[acmnosyz]$/;

/** A letter, digit or sign in lower-case ASCII. On a Cyrillic or Greek layout letters go by where the key is, and so
 * do digits on a French one. */
function findCharacter({ key, code }: KeyboardEvent): string | undefined {
    const digit = /^Digit(\d)$/.exec(code)?.[1];
    if (digit !== undefined && key !== "?") {
        return digit;
    }
    return /^[ -~]$/.test(key) ? key.toLowerCase() : /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
}

function findKey(event: KeyboardEvent, ctrl: boolean): string | undefined {
    if (event.altKey) {
        return event.key === "Enter" && !event.repeat ? "FullScreen" : undefined;
    }
    if (event.target instanceof HTMLInputElement) {
        return KEYS_BESIDE_FIELD.test(event.key) && !event.isComposing ? event.key : undefined;
    }
    const key = NAMED_KEYS.test(event.key) ? event.key : findCharacter(event);
    return !ctrl || SHORTCUTS.test(key ?? "") ? key : undefined;
}

export function listenToKeyboard(game: Game): void {
    addEventListener("keydown", (event) => {
        const ctrl = event.ctrlKey || event.metaKey;
        const key = findKey(event, ctrl);
        if (key !== undefined) {
            event.preventDefault();
            game.sendKey(key, { ctrl, shift: event.shiftKey, isRepeat: event.repeat });
            game.answerPress();
        }
    });
    for (const kind of ["blur", "focus"] as const) {
        addEventListener(kind, () => {
            game.send(kind);
        });
    }
}
