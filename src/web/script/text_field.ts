/** A real input over the game's text field, which brings the system's keyboard, input methods, caret and selection. */
import type { Game } from "./game";
import type { Rect } from "./module";
import { placeOver } from "./screen";

export interface Typing {
    readonly text: string;
    readonly rect: Rect;
    readonly wantsKeyboard: boolean;
    readonly isSelected: boolean;
}

export class TextField {
    readonly #input: HTMLInputElement;
    #isComposing = false;
    #wantedKeyboard = false;

    constructor(input: HTMLInputElement, game: Game) {
        this.#input = input;
        input.addEventListener("compositionstart", () => (this.#isComposing = true));
        input.addEventListener("compositionend", () => {
            this.#isComposing = false;
            game.wake();
        });
        // In the game, letters go to the field whichever button has the focus.
        const takeLetter = (event: KeyboardEvent): void => {
            if (!input.hidden && /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
                input.focus();
                event.stopPropagation();
            }
        };
        addEventListener("keydown", takeLetter, { capture: true });
        input.addEventListener("input", () => {
            game.sendKey("a", { ctrl: true });
            if (input.value === "") {
                game.sendKey("Backspace");
            } else {
                game.send("text", input.value);
            }
        });
    }

    hide(): void {
        this.#input.blur();
        this.#input.hidden = true;
        this.#isComposing = this.#wantedKeyboard = false;
    }

    show({ text, rect, wantsKeyboard, isSelected }: Typing): void {
        const input = this.#input;
        const isNew = input.hidden;
        input.hidden = false;
        placeOver(input, rect);
        input.style.fontSize = `max(16px, ${String(0.36 * rect.height)} * var(--pixel))`;
        // The game has the last word, as on how long a name may be; but a change would upset an input method.
        if (input.value !== text && !this.#isComposing) {
            input.value = text;
        }
        // On a phone, a field that nobody asked to type in must not bring up the keyboard.
        if ((wantsKeyboard && !this.#wantedKeyboard) || (isNew && matchMedia("(pointer: fine)").matches)) {
            input.focus();
            if (isSelected) {
                input.select();
            }
        }
        this.#wantedKeyboard = wantsKeyboard;
    }
}
