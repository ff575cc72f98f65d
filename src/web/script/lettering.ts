/** Text for `display.c`, drawn by the browser, which has every script and emoji of its system. */
import type { Address, Imports, Module } from "./module";
import { Scratch } from "./scratch";

/** Inter has its tabular digits at these private code points, and a canvas cannot switch the feature on. */
const TABULAR_ZERO = 0xe071;

/** In the order of C's Font. Each also gives the weight and slant in which the system's fonts stand in for Inter. */
const FACES = [
    { style: "normal", weight: "500" },
    { style: "normal", weight: "700" },
    { style: "italic", weight: "900" },
] as const;

export async function loadFonts(names: readonly string[]): Promise<void> {
    const faces = names.map((name, font) => new FontFace("Outflank Inter", `url(${name})`, FACES[font]));
    for (const face of await Promise.all(faces.map((each) => each.load()))) {
        document.fonts.add(face);
    }
}

export function letteringImports(module: Module): Imports[string] {
    const scratch = new Scratch();
    const { context } = scratch;
    const prepare = (font: number, size: number, text: Address): string => {
        const { style, weight } = FACES[font] ?? FACES[0];
        context.font = `${style} ${weight} ${String(size)}px "Outflank Inter", system-ui, sans-serif`;
        context.textRendering = "geometricPrecision";
        context.fillStyle = "white";
        return module.text(text).replace(/\d/g, (digit) => String.fromCharCode(TABULAR_ZERO + Number(digit)));
    };
    return {
        measure: (font: number, size: number, text: Address) =>
            Math.round(context.measureText(prepare(font, size, text)).width),
        draw: (
            font: number,
            size: number,
            text: Address,
            left: number,
            baseline: number,
            out: Address,
            width: number,
            height: number,
        ) => {
            const pixels = scratch.draw(width, height, () => {
                context.fillText(prepare(font, size, text), left, baseline);
            });
            module.bytes(out, pixels.length).set(pixels);
        },
    };
}
