/** Keeps the browser's full-screen state and the game's setting in step. */
import type { Game } from "./game";

export class FullScreen {
    #isWanted = false;
    #hasAsked = false;

    constructor(game: Game) {
        document.addEventListener("fullscreenchange", () => {
            if (this.#isWanted && !document.fullscreenElement) {
                game.sendKey("FullScreen");
            }
        });
    }

    /** A browser agrees only just after a press, so a setting from an earlier visit waits for the first one. */
    set(isWanted: boolean, isAfterPress: boolean): void {
        this.#isWanted = isWanted;
        if (!document.fullscreenEnabled || isWanted === this.#hasAsked || !isAfterPress) {
            return;
        }
        this.#hasAsked = isWanted;
        (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => undefined);
    }
}
