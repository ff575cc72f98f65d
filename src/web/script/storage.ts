/** The player's files, in localStorage. It is synchronous, so a move is stored before it is drawn, and C can read a
 * file again just before changing it, which is how two tabs keep each other's settings and progress. */
import { packBytes, type StoredFile, unpackBytes, type Volume } from "./file_system";

const PREFIX = "outflank:";
const AUTOSAVE = "/data/outflank/saves/autosave.ini";

/** An item is a line with the time and the writing tab's number, and then the file. */
const HEAD = /^(\d+) (\d+)\n/;

/** Where a tab's game in progress waits, among the saved games, while another tab's is the autosave. */
function sparePath(tab: string): string {
    return AUTOSAVE.replace(".ini", `-${tab}.ini`);
}

/** A browser that refuses storage throws at any touch of it. */
function attempt<Result>(action: () => Result): Result | undefined {
    try {
        return action();
    } catch {
        return undefined;
    }
}

/** A number that this tab keeps when it is reloaded. */
function findTabNumber(): string {
    const key = `${PREFIX}tab`;
    const tab = attempt(() => sessionStorage.getItem(key)) ?? String(100000 + Math.floor(Math.random() * 900000));
    attempt(() => {
        sessionStorage.setItem(key, tab);
    });
    return tab;
}

export class BrowserStorage implements Volume {
    readonly #tab = findTabNumber();
    /** Items that the browser would not take. They are offered again at every change, as room may have been made. */
    readonly #unstored = new Map<string, string>();
    /** The autosave as this tab last knew it. */
    #knownAutosave: string | undefined;
    #onFirstRefusal: (() => void) | undefined;
    #hasAskedToPersist = false;

    constructor(onFirstRefusal: () => void) {
        this.#onFirstRefusal = onFirstRefusal;
    }

    /** After a reload, makes this tab's own game the one in progress again. */
    reclaimGame(): void {
        const own = this.get(sparePath(this.#tab));
        if (own !== undefined) {
            this.set(AUTOSAVE, own);
        }
    }

    #item(path: string): string | undefined {
        return this.#unstored.get(path) ?? attempt(() => localStorage.getItem(PREFIX + path)) ?? undefined;
    }

    get(path: string): StoredFile | undefined {
        const item = this.#item(path);
        if (path === AUTOSAVE) {
            this.#knownAutosave ??= item ?? "";
        }
        const [head = "", modified = "0"] = HEAD.exec(item ?? "") ?? [];
        return item === undefined ? undefined : { bytes: unpackBytes(item.slice(head.length)), modified: +modified };
    }

    set(path: string, file: StoredFile): void {
        const item = `${String(file.modified)} ${this.#tab}\n${packBytes(file.bytes)}`;
        if (path === AUTOSAVE) {
            this.#setOtherTabsGameAside();
            this.#knownAutosave = item;
        }
        this.#unstored.set(path, item);
        this.#flush();
        this.#askToPersist();
    }

    #setOtherTabsGameAside(): void {
        const item = this.#item(AUTOSAVE);
        if (item !== undefined && item !== this.#knownAutosave) {
            this.delete(sparePath(this.#tab));
            this.#unstored.delete(AUTOSAVE);
            this.#unstored.set(sparePath(HEAD.exec(item)?.[2] ?? "0"), item);
        }
    }

    delete(path: string): boolean {
        const exists = this.#item(path) !== undefined;
        this.#unstored.delete(path);
        attempt(() => {
            localStorage.removeItem(PREFIX + path);
        });
        this.#flush();
        return exists;
    }

    keys(): string[] {
        const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
        return [...stored.map((key) => key.slice(PREFIX.length)), ...this.#unstored.keys()];
    }

    /** In order, and no further than the first failure, so that a game is never replaced before its copy is safe. */
    #flush(): void {
        try {
            for (const [path, item] of this.#unstored) {
                localStorage.setItem(PREFIX + path, item);
                this.#unstored.delete(path);
            }
        } catch {
            this.#onFirstRefusal?.();
            this.#onFirstRefusal = undefined;
        }
    }

    /** Not before there is something to keep, because Firefox puts the question to the player. */
    #askToPersist(): void {
        if (!this.#hasAskedToPersist && isSecureContext) {
            this.#hasAskedToPersist = true;
            navigator.storage.persist().catch(() => undefined);
        }
    }
}
