/** The address bar and the Back button. Each screen above the title has an entry in the history, made while the press
 * that opened it still counts: Back skips an entry that a page adds by itself. */
import type { Game } from "./game";

function readLevel(): number | undefined {
    const state: unknown = history.state;
    return typeof state === "number" ? state : undefined;
}

export class History {
    readonly #game: Game;
    #level = readLevel() ?? 0;
    /** The next change of entry is our own doing. */
    #isTravelling = false;

    constructor(game: Game) {
        this.#game = game;
        addEventListener("popstate", () => {
            const before = this.#level;
            // An entry with no level is new: a link was followed or typed in this tab.
            this.#level = readLevel() ?? before + 1;
            for (let level = before; level > this.#level && !this.#isTravelling; level--) {
                game.send("back");
            }
            this.#isTravelling = false;
            this.openLink();
            game.wake();
        });
    }

    /** The link then leaves the address, so that a reload carries on with the game and does not start it again. */
    openLink(): void {
        const link = location.hash;
        history.replaceState(this.#level, "", location.pathname + location.search);
        if (link !== "") {
            this.#game.send("link", link);
        }
    }

    /** `depth` is how many screens are open above the title. */
    follow(depth: number): void {
        while (!this.#isTravelling && this.#level < depth) {
            history.pushState(++this.#level, "");
        }
        if (!this.#isTravelling && this.#level > depth) {
            this.#isTravelling = true;
            history.go(depth - this.#level);
        }
    }
}
