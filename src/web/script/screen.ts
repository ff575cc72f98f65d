/** The canvas, which has one pixel for each of the screen's, and the colours and full-screen state around it. */
import { Card, hasGraphicsCard } from "./card";
import type { Imports, Module, Rect } from "./module";

/** Puts an element over a part of the canvas. */
export function placeOver(element: HTMLElement, { x, y, width, height }: Rect): void {
    const length = (pixels: number): string => `calc(${String(pixels)} * var(--pixel))`;
    Object.assign(element.style, { left: length(x), top: length(y), width: length(width), height: length(height) });
}

export class Screen {
    readonly canvas: HTMLCanvasElement;
    /** `?draw=card` and `?draw=memory` overrule the choice. */
    readonly hasCard: boolean;
    #colours = "";

    constructor(canvas: HTMLCanvasElement) {
        const asked = new URLSearchParams(location.search).get("draw");
        this.canvas = canvas;
        this.hasCard = asked === "card" || (asked !== "memory" && hasGraphicsCard());
    }

    /** `onBlank` is called when the canvas has lost its picture. */
    imports(module: Module, onBlank: () => void): Imports {
        if (this.hasCard) {
            return { card: new Card(this.canvas, onBlank).imports(module) };
        }
        const context = this.canvas.getContext("2d", { alpha: false });
        this.canvas.addEventListener("contextrestored", onBlank);
        const put = (pixels: number, x: number, y: number, width: number, height: number): void => {
            context?.putImageData(
                new ImageData(new Uint8ClampedArray(module.buffer, pixels, 4 * width * height), width),
                x,
                y,
            );
        };
        return { canvas: { put } };
    }

    /** Fits the canvas to its box, and returns whether that changed it. `exact` is the box in the screen's pixels, if
     * the browser tells that. It is not believed where an emulator gives it in the real screen's. */
    fit(exact?: ResizeObserverSize): boolean {
        const box = this.canvas.getBoundingClientRect();
        const choose = (length: number, told = 0): number =>
            Math.max(Math.abs(told - length * devicePixelRatio) <= 1 ? told : Math.round(length * devicePixelRatio), 1);
        const [width, height] = [choose(box.width, exact?.inlineSize), choose(box.height, exact?.blockSize)];
        const hasChanged = width !== this.canvas.width || height !== this.canvas.height;
        if (hasChanged) {
            Object.assign(this.canvas, { width, height });
        }
        document.documentElement.style.setProperty("--pixel", `${String(box.width / width)}px`);
        return hasChanged;
    }

    /** Calls back, before the browser paints, whenever the window's size or its density has changed the canvas. */
    watch(onResized: () => void): void {
        const refit = (exact?: ResizeObserverSize): void => {
            if (this.fit(exact)) {
                onResized();
            }
        };
        const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
        new ResizeObserver(([entry]) => {
            refit(isExact ? entry?.devicePixelContentBoxSize[0] : undefined);
        }).observe(this.canvas, { box: isExact ? "device-pixel-content-box" : "content-box" });
        const watchDensity = (): void => {
            const onChange = (): void => {
                refit();
                watchDensity();
            };
            matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", onChange, {
                once: true,
            });
        };
        watchDensity();
    }

    /** The theme's colours, for what shows beside a notch, for the browser's own bars and for the text field. */
    setColours(colours: Record<"top" | "bottom" | "ink" | "text", number>): void {
        if (JSON.stringify(colours) === this.#colours) {
            return;
        }
        this.#colours = JSON.stringify(colours);
        const toCss = (colour: number): string => `#${(colour >>> 8).toString(16).padStart(6, "0")}`;
        for (const [name, colour] of Object.entries(colours)) {
            document.documentElement.style.setProperty(`--${name}`, toCss(colour));
        }
        document.querySelector("meta[name=theme-color]")?.setAttribute("content", toCss(colours.top));
    }
}
