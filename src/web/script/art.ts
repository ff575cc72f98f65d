/** The SVG files of assets/art for `display.c`, drawn by the browser at the size needed. */
import type { Address, Imports, Module } from "./module";
import { Scratch } from "./scratch";

/** By file name without ".svg". */
export type Art = ReadonlyMap<string, HTMLImageElement>;

/** An image cannot be waited for in the middle of a frame, so all of them are loaded first. */
export async function loadArt(pack: Readonly<Record<string, string>>): Promise<Art> {
    const art = new Map<string, HTMLImageElement>();
    const loads = Object.entries(pack).map(async ([path, svg]) => {
        const name = /^assets\/art\/(.*)\.svg$/.exec(path)?.[1];
        if (name !== undefined) {
            const image = new Image();
            art.set(name, image);
            await new Promise((resolve, reject) => {
                image.onload = resolve;
                image.onerror = reject;
                // Firefox draws nothing for a picture that does not state a size.
                image.src = `data:image/svg+xml;base64,${btoa(svg.replace(/<svg(?![^>]* width=)/, '<svg width="64" height="64"'))}`;
            });
        }
    });
    await Promise.all(loads);
    return art;
}

export function artImports(module: Module, art: Art): Imports[string] {
    const scratch = new Scratch();
    return {
        draw: (kind: Address, name: Address, out: Address, width: number, height: number) => {
            const image = art.get(`${module.text(kind)}-${module.text(name)}`);
            if (image !== undefined && width > 0 && height > 0) {
                const pixels = scratch.draw(width, height, () => {
                    scratch.context.drawImage(image, 0, 0, width, height);
                });
                module.bytes(out, pixels.length).set(pixels);
            }
        },
    };
}
