/** Real elements for screen readers, laid unseen over what the canvas shows. All their text is set as text. */
import type { Game } from "./game";
import type { Address, Flag, Imports, Module, Rect } from "./module";
import { placeOver } from "./screen";

const NO_SQUARE = -1;

/** A button, or a square of the board. */
interface Control {
    readonly widget: number;
    readonly square: number;
    readonly label: string;
    readonly detail: string;
    readonly rect: Rect;
    readonly hasFocus: boolean;
}

interface Outline {
    readonly buttons: Control[];
    readonly rows: Control[][];
    readonly lines: string[];
}

function create(tag: "div" | "p" | "button", role?: string): HTMLElement {
    const element = document.createElement(tag);
    if (role !== undefined) {
        element.setAttribute("role", role);
    }
    return element;
}

/** Moving an element would take the focus and a screen reader's place from it, so those that stay are left alone. */
function setChildren(parent: Element, children: readonly Element[]): void {
    const kept = new Set(children);
    for (const child of [...parent.children].filter((each) => !kept.has(each))) {
        child.remove();
    }
    for (const [index, child] of children.entries()) {
        if (parent.children[index] !== child) {
            parent.insertBefore(child, parent.children[index] ?? null);
        }
    }
}

function setText(element: Element, text: string): void {
    if (element.textContent !== text) {
        element.textContent = text;
    }
}

export interface Regions {
    readonly controls: HTMLElement;
    /** All the other words on the screen, to be read at leisure. */
    readonly words: HTMLElement;
    /** Moves, passes, results and notices. */
    readonly status: HTMLElement;
    /** Words that have just appeared, such as a lesson's next step. */
    readonly news: HTMLElement;
}

export class Elements {
    readonly #game: Game;
    readonly #regions: Regions;
    readonly #grid = create("div", "grid");
    #elements = new Map<string, HTMLElement>();
    readonly #controls = new WeakMap<EventTarget, Control>();
    #lines = new Set<string>();
    #focused: HTMLElement | undefined;

    constructor(game: Game, regions: Regions) {
        this.#game = game;
        this.#regions = regions;
        const send = (kind: "choose" | "activate", target: EventTarget | null): void => {
            const control = target === null ? undefined : this.#controls.get(target);
            if (control !== undefined) {
                game.sendToElement(kind, control.widget, control.square);
            }
        };
        regions.controls.addEventListener("focusin", ({ target }) => {
            if (target !== this.#focused) {
                send("choose", target);
            }
        });
        this.#onActivation((target) => {
            send("activate", target);
            game.answerPress();
        });
    }

    /** A finger or the mouse has reached the game already, as a pointer, and its click must not press again. */
    #onActivation(activate: (target: EventTarget | null) => void): void {
        const { controls } = this.#regions;
        let releasedMs = -Infinity;
        addEventListener("pointerup", ({ timeStamp }) => (releasedMs = timeStamp));
        controls.addEventListener("click", ({ target, timeStamp, detail, isTrusted }) => {
            if (timeStamp - releasedMs > 500 || (detail === 0 && !isTrusted)) {
                activate(target);
            }
        });
        controls.addEventListener("keydown", (event) => {
            if (
                event.key === " " &&
                event.target instanceof HTMLButtonElement &&
                event.target.matches(":focus-visible")
            ) {
                event.preventDefault();
                event.stopPropagation();
                activate(event.target);
            }
        });
    }

    #show({ buttons, rows, lines }: Outline, boardName: string): void {
        const before = this.#elements;
        const news = this.#takeNews(lines);
        let focused: HTMLElement | undefined;
        this.#elements = new Map();
        const find = (key: string, make: () => HTMLElement): HTMLElement => {
            const element = before.get(key) ?? make();
            this.#elements.set(key, element);
            return element;
        };
        const place = (control: Control): HTMLElement => {
            const isButton = control.square === NO_SQUARE;
            const element = find(`${String(control.widget)} ${String(control.square)}`, () =>
                isButton ? create("button") : create("div", "gridcell"),
            );
            // A value that changes under the focus, as a setting's does, would otherwise go unsaid.
            if (element === document.activeElement && this.#controls.get(element)?.detail !== control.detail) {
                news.push(control.detail);
            }
            this.#describe(element, control);
            focused = control.hasFocus ? element : focused;
            return element;
        };
        setChildren(
            this.#grid,
            rows.map((cells, index) => {
                const row = find(`row ${String(index)}`, () => create("div", "row"));
                setChildren(row, cells.map(place));
                return row;
            }),
        );
        this.#grid.setAttribute("aria-label", boardName);
        setChildren(this.#regions.controls, [...(rows.length > 0 ? [this.#grid] : []), ...buttons.map(place)]);
        setText(this.#regions.words, lines.join("\n"));
        if (news.length > 0) {
            setText(this.#regions.news, news.join(" "));
        }
        this.#followFocus(focused);
    }

    /** The lines that are new, leaving out what the status has just said, and counters that have only moved on. */
    #takeNews(lines: readonly string[]): string[] {
        const blur = (line: string): string => line.replace(/\d+/g, "0");
        const before = this.#lines;
        const said = this.#regions.status.textContent;
        this.#lines = new Set(lines.map(blur));
        return lines.filter((line) => /\p{L}{2}/u.test(line) && !before.has(blur(line)) && !said.includes(line));
    }

    #describe(element: HTMLElement, control: Control): void {
        if (JSON.stringify(this.#controls.get(element)) === JSON.stringify(control)) {
            return;
        }
        this.#controls.set(element, control);
        element.classList.toggle("scrolled-away", control.rect.width * control.rect.height === 0);
        element.tabIndex = control.hasFocus || control.square === NO_SQUARE ? 0 : -1;
        setText(element, control.label);
        element.setAttribute("aria-label", control.label);
        element.setAttribute("aria-description", control.detail);
        placeOver(element, control.rect);
    }

    /** A text field keeps the browser's focus, and so a phone's keyboard, unless a key has moved on from it. */
    #followFocus(focused: HTMLElement | undefined): void {
        const before = this.#focused;
        const hasMovedOn = this.#game.isAnsweringPress && before?.isConnected === true;
        this.#focused = focused;
        if (focused !== before && (hasMovedOn || !(document.activeElement instanceof HTMLInputElement))) {
            focused?.focus({ preventScroll: true });
        }
    }

    imports(module: Module): Imports[string] {
        let outline: Outline = { buttons: [], rows: [], lines: [] };
        return {
            add: (
                widget: number,
                square: number,
                row: number,
                label: Address,
                detail: Address,
                rect: Address,
                hasFocus: Flag,
            ) => {
                const list = square === NO_SQUARE ? outline.buttons : (outline.rows[row] ??= []);
                list.push({
                    widget,
                    square,
                    label: module.text(label),
                    detail: module.text(detail),
                    rect: module.rect(rect),
                    hasFocus: hasFocus === 1,
                });
            },
            show: (words: Address, boardName: Address) => {
                outline.lines.push(...module.text(words).split("\n"));
                this.#show(outline, module.text(boardName));
                outline = { buttons: [], rows: [], lines: [] };
            },
            announce: (words: Address) => (this.#regions.status.textContent = module.text(words)),
        };
    }
}
