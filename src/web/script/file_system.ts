/** The files that C sees, through `platform/files.c`: the game's own in /game, the player's in /data and /config, and
 * those that were opened or dropped, under their bare names. */
import type { Address, Imports, Module } from "./module";

export interface StoredFile {
    readonly bytes: Uint8Array;
    /** In Unix seconds. */
    readonly modified: number;
}

/** Files by path. A Map is one. */
export interface Volume {
    get(path: string): StoredFile | undefined;
    set(path: string, file: StoredFile): void;
    delete(path: string): boolean;
    keys(): Iterable<string>;
}

/** A name that starts with a dot is a file still being written. It is stored in one step, when it is renamed.
 * A backup is only on its way out, and must not need room beside all that it holds. */
const PLAYERS_FILE = /^\/(data|config)\/(?!outflank\/backups\/)(.*\/)?[^./][^/]*$/s;

/** Well within the number of arguments that a call may have. */
const PACKING_STEP = 8192;

/** One character for each byte, which is how the browser's storage can hold any file. */
export function packBytes(bytes: Uint8Array): string {
    let packed = "";
    for (let at = 0; at < bytes.length; at += PACKING_STEP) {
        packed += String.fromCharCode(...bytes.subarray(at, at + PACKING_STEP));
    }
    return packed;
}

export function unpackBytes(packed: string): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(packed.length);
    for (let i = 0; i < packed.length; i++) {
        bytes[i] = packed.charCodeAt(i);
    }
    return bytes;
}

export class FileSystem {
    readonly #memory: Volume = new Map<string, StoredFile>();
    readonly #folders = new Set(["."]);
    readonly #players: Volume;

    constructor(players: Volume = new Map<string, StoredFile>()) {
        this.#players = players;
    }

    #volume(path: string): Volume {
        return PLAYERS_FILE.test(path) ? this.#players : this.#memory;
    }

    read(path: string): StoredFile | undefined {
        return this.#volume(path).get(path);
    }

    write(path: string, bytes: Uint8Array): void {
        this.#volume(path).set(path, { bytes, modified: Math.floor(Date.now() / 1000) });
    }

    remove(path: string): boolean {
        return this.#volume(path).delete(path);
    }

    #append(path: string, more: Uint8Array): void {
        const old = this.read(path)?.bytes ?? new Uint8Array();
        const bytes = new Uint8Array(old.length + more.length);
        bytes.set(old);
        bytes.set(more, old.length);
        this.write(path, bytes);
    }

    #rename(from: string, to: string): boolean {
        const file = this.read(from);
        if (file !== undefined) {
            this.remove(from);
            this.#volume(to).set(to, file);
        }
        return file !== undefined;
    }

    #list(folder: string): string[] {
        const prefix = folder === "." ? "" : folder.replace(/\/?$/, "/");
        const names = [...this.#memory.keys(), ...this.#players.keys(), ...this.#folders]
            .filter((path) => path.startsWith(prefix))
            .map((path) => path.slice(prefix.length).replace(/\/.*/s, ""));
        return [...new Set(names)].filter((name) => name !== "");
    }

    /** `onMissing` hears of each file that C looks for in vain. */
    imports(module: Module, onMissing?: (path: string) => void): Imports[string] {
        const pathAt = (address: Address): string => module.text(address).replace(/^\.\//, "");
        return {
            size: (path: Address) => {
                const file = this.read(pathAt(path));
                if (file === undefined) {
                    onMissing?.(pathAt(path));
                }
                return file?.bytes.length ?? -1;
            },
            modified: (path: Address) => this.read(pathAt(path))?.modified ?? 0,
            read: (path: Address, offset: number, out: Address, room: number) => {
                const part = this.read(pathAt(path))?.bytes.subarray(offset, offset + room) ?? [];
                module.bytes(out, room).set(part);
                return part.length;
            },
            append: (path: Address, bytes: Address, length: number) => {
                this.#append(pathAt(path), module.bytes(bytes, length));
            },
            rename: (from: Address, to: Address) => this.#rename(pathAt(from), pathAt(to)),
            remove: (path: Address) => this.remove(pathAt(path)),
            isFolder: (path: Address) =>
                pathAt(path) !== "" && (this.#folders.has(pathAt(path)) || this.#list(pathAt(path)).length > 0),
            makeFolder: (path: Address) => this.#folders.add(pathAt(path)),
            list: (path: Address) => module.give(this.#list(pathAt(path)).join("/")),
        };
    }
}
