/** Games on their way in and out: chosen, dropped and pasted files, the clipboard, downloads and the share sheet. */
import type { FileSystem } from "./file_system";
import type { Game } from "./game";

/** Past any file that the game reads, so its own message names the limit; but short of what would end the tab. */
const LARGEST_FILE_BYTES = 256 << 20;

/** A WTHOR archive has the players' and tournaments' names in files beside it. */
const COMPANION = /\.(jou|trn)$/i;

/** Text pasted in a text field is taken for a game if no name looks like it. */
const LONGEST_NAME = 64;

/** `otherwise` is for when there is no share sheet for such a thing, but not for when the player closes it. */
function share(data: ShareData, otherwise: () => void): void {
    if (!("canShare" in navigator && navigator.canShare(data))) {
        otherwise();
        return;
    }
    navigator.share(data).catch((refusal: unknown) => {
        if (!(refusal instanceof DOMException && refusal.name === "AbortError")) {
            otherwise();
        }
    });
}

export class Transfer {
    readonly #game: Game;
    readonly #files: FileSystem;
    readonly #chooser: HTMLInputElement;
    #opened: string[] = [];

    constructor(game: Game, files: FileSystem, chooser: HTMLInputElement) {
        this.#game = game;
        this.#files = files;
        this.#chooser = chooser;
        chooser.addEventListener("change", () => {
            void this.#open([...(chooser.files ?? [])]);
            chooser.value = "";
        });
        addEventListener("dragover", (event) => {
            event.preventDefault();
        });
        addEventListener("drop", (event) => {
            this.#take(event, event.dataTransfer);
        });
        addEventListener("paste", (event) => {
            const text = event.clipboardData?.getData("text/plain").trim() ?? "";
            if (!(event.target instanceof HTMLInputElement) || text.length > LONGEST_NAME || text.includes("\n")) {
                this.#take(event, event.clipboardData);
            }
        });
    }

    #take(event: Event, data: DataTransfer | null): void {
        event.preventDefault();
        if (data !== null && data.files.length > 0) {
            void this.#open([...data.files]);
        } else {
            this.#game.send("paste", data?.getData("text/plain"));
        }
    }

    async #open(files: readonly File[]): Promise<void> {
        const main = files.find((file) => !COMPANION.test(file.name)) ?? files[0];
        if (main === undefined) {
            return;
        }
        this.#opened.forEach((name) => this.#files.remove(name));
        this.#opened = [];
        for (const file of files.filter((each) => each === main || COMPANION.test(each.name))) {
            const bytes = file.size > LARGEST_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
            if (bytes === undefined) {
                this.#game.report("file");
                return;
            }
            this.#files.write(file.name, new Uint8Array(bytes));
            this.#opened.push(file.name);
        }
        this.#game.send("drop", main.name);
    }

    async paste(): Promise<void> {
        try {
            this.#game.send("paste", await navigator.clipboard.readText());
        } catch {
            this.#game.report("clipboard");
        }
    }

    chooseFile(): void {
        this.#chooser.click();
    }

    /** A phone gets its share sheet, where that takes such a file. Everything else gets a download. */
    offerFile(name: string, bytes: Uint8Array<ArrayBuffer>): void {
        const file = new File([bytes], name, {
            type: name.endsWith(".txt") ? "text/plain" : "application/octet-stream",
        });
        const save = (): void => {
            const href = URL.createObjectURL(file);
            Object.assign(document.createElement("a"), { href, download: name }).click();
            setTimeout(() => {
                URL.revokeObjectURL(href);
            }, 60000);
        };
        if (matchMedia("(pointer: coarse)").matches) {
            share({ files: [file] }, save);
        } else {
            save();
        }
    }

    /** A link is one line, and a result is several. */
    shareText(text: string): void {
        share(text.includes("\n") ? { text } : { url: text }, () => {
            this.#game.report("share");
            this.copyText(text);
        });
    }

    copyText(text: string): void {
        const onCopy = (event: ClipboardEvent): void => {
            event.preventDefault();
            event.clipboardData?.setData("text/plain", text);
        };
        if (isSecureContext) {
            navigator.clipboard.writeText(text).catch(() => {
                this.#game.report("clipboard");
            });
            return;
        }
        addEventListener("copy", onCopy);
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- a plain http:// address has no other way
        if (!document.execCommand("copy")) {
            this.#game.report("clipboard");
        }
        removeEventListener("copy", onCopy);
    }
}
