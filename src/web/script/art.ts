/** The SVG files of assets/art for `display.c`, drawn by the browser at the size needed. An image cannot be waited for
 * in the middle of a frame, and loading them all would hold up the title. So those of the first frame
 * are loaded before it, and the rest just after. */
import type { Address, Imports, Module } from "./module";
import { Scratch } from "./scratch";

export class Art {
    readonly #pack: Readonly<Record<string, string>>;
    /** Both by path. */
    readonly #loads = new Map<string, Promise<void>>();
    readonly #images = new Map<string, HTMLImageElement>();
    #wasMissed = false;

    constructor(pack: Readonly<Record<string, string>>) {
        this.#pack = pack;
    }

    #load(path: string): void {
        // Firefox draws nothing for a picture that does not state a size.
        const svg = this.#pack[path]?.replace(/<svg(?![^>]* width=)/, '<svg width="64" height="64"');
        if (svg === undefined || this.#loads.has(path)) {
            return;
        }
        const image = new Image();
        const load = new Promise((resolve, reject) => {
            image.onload = resolve;
            image.onerror = reject;
            image.src = `data:image/svg+xml;base64,${btoa(svg)}`;
        });
        this.#loads.set(
            path,
            load.then(() => void this.#images.set(path, image)),
        );
    }

    async awaitRequested(): Promise<void> {
        await Promise.all(this.#loads.values());
    }

    /** `redraw` is called if a frame has had to go without one meanwhile. */
    async loadRest(redraw: () => void): Promise<void> {
        for (const path of Object.keys(this.#pack).filter((each) => each.endsWith(".svg"))) {
            this.#load(path);
            await this.#loads.get(path);
        }
        if (this.#wasMissed) {
            redraw();
        }
    }

    imports(module: Module): Imports[string] {
        const scratch = new Scratch();
        const findPath = (kind: Address, name: Address): string =>
            `assets/art/${module.text(kind)}-${module.text(name)}.svg`;
        return {
            request: (kind: Address, name: Address) => {
                this.#load(findPath(kind, name));
            },
            draw: (kind: Address, name: Address, out: Address, width: number, height: number) => {
                const image = this.#images.get(findPath(kind, name));
                this.#wasMissed ||= image === undefined;
                if (image !== undefined && width > 0 && height > 0) {
                    const pixels = scratch.draw(width, height, () => {
                        scratch.context.drawImage(image, 0, 0, width, height);
                    });
                    module.bytes(out, pixels.length).set(pixels);
                }
            },
        };
    }
}
