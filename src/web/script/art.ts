/** The SVG files of assets/art for `display.c`, drawn by the browser at the size needed. An image cannot be waited for
 * in the middle of a frame, and each takes milliseconds to load, however small. So the icons are loaded as one image
 * before the first frame, and the portraits just after it. */
import type { Pack } from "./downloads";
import { packBytes } from "./file_system";
import type { Address, Imports, Module } from "./module";
import { Scratch } from "./scratch";

/** Firefox draws nothing for an image that does not state a size. */
const SIDE = 64;

/** A picture's place in an image that holds a row of them. */
interface Place {
    readonly image: HTMLImageElement;
    readonly index: number;
    readonly count: number;
}

export class Art {
    readonly #pack: Pack;
    /** By path. */
    readonly #places = new Map<string, Place>();
    #wasMissed = false;

    constructor(pack: Pack) {
        this.#pack = pack;
    }

    #list(kind: string): [string, Uint8Array][] {
        return [...this.#pack].filter(([path]) => path.startsWith(`assets/art/${kind}-`));
    }

    async #load(files: readonly [string, Uint8Array][]): Promise<void> {
        const open = (x: number, width: number): string =>
            `<svg x="${String(x * SIDE)}" width="${String(width * SIDE)}" height="${String(SIDE)}"`;
        const row = files.map(([, bytes], index) => packBytes(bytes).replace(/^.*?<svg/s, open(index, 1)));
        const svg = `${open(0, files.length)} xmlns="http://www.w3.org/2000/svg">${row.join("")}</svg>`;
        const image = new Image();
        await new Promise((resolve, reject) => {
            image.onload = resolve;
            image.onerror = () => {
                reject(new Error("The game's art could not be read."));
            };
            image.src = `data:image/svg+xml;base64,${btoa(svg)}`;
        });
        files.forEach(([path], index) => this.#places.set(path, { image, index, count: files.length }));
    }

    loadIcons(): Promise<void> {
        return this.#load(this.#list("icon"));
    }

    /** `redraw` is called if a frame has had to go without one meanwhile. */
    async loadPortraits(redraw: () => void): Promise<void> {
        for (const file of this.#list("portrait")) {
            await this.#load([file]);
        }
        if (this.#wasMissed) {
            redraw();
        }
    }

    imports(module: Module): Imports[string] {
        const scratch = new Scratch();
        return {
            draw: (kind: Address, name: Address, out: Address, width: number, height: number) => {
                const place = this.#places.get(`assets/art/${module.text(kind)}-${module.text(name)}.svg`);
                this.#wasMissed ||= place === undefined;
                if (place !== undefined && width > 0 && height > 0) {
                    const pixels = scratch.draw(width, height, () => {
                        scratch.context.drawImage(place.image, -place.index * width, 0, place.count * width, height);
                    });
                    module.bytes(out, pixels.length).set(pixels);
                }
            },
        };
    }
}
