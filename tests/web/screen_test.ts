/** The picture, the sound, and keeping still. */
import type { Page } from "@playwright/test";

import { expect, test } from "./fixtures";
import { addProbes, setHidden, takeActivity, watchActivity } from "./probes";
import { Player } from "./player";

const STILL = { frames: [], timers: 0, peaks: [] };

/** The red, green, blue and alpha bytes of a part of the screen. */
async function look(page: Page, clip: { x: number; y: number; width: number; height: number }): Promise<number[]> {
    const picture = await page.screenshot({ clip });
    return page.evaluate(
        async (bytes) => {
            const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
            const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
            context?.drawImage(bitmap, 0, 0);
            return [...(context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [])];
        },
        [...picture],
    );
}

/** Of the middle of a square. */
async function findColour(player: Player, square: string): Promise<string> {
    const { x = 0, y = 0, width = 0, height = 0 } = (await player.cell(square).boundingBox()) ?? {};
    const [red = 0, green = 0, blue = 0] = await look(player.page, {
        x: x + width / 2,
        y: y + height / 2,
        width: 1,
        height: 1,
    });
    if (red < 60 && green > 100 && blue > green) {
        return "teal";
    }
    return Math.max(red, green, blue) < 90 ? "black" : red > 200 && red > blue ? "white" : String([red, green, blue]);
}

async function expectOpening(player: Player): Promise<void> {
    for (const [square, colour] of Object.entries({ b2: "teal", d5: "black", d4: "white" })) {
        await expect.poll(() => findColour(player, square)).toBe(colour);
    }
}

test("drawing with a graphics card gives the same picture, even after the card was lost", async ({ host, newTab }) => {
    const player = await newTab();
    const show = async (way: string): Promise<void> => {
        await player.open(`${host.url}?draw=${way}`);
        await player.tap("Two players", "Play");
        await expectOpening(player);
        await expect.poll(() => watchActivity(player.page, 300)).toEqual(STILL);
    };
    const strip = { x: 0, y: 0, width: 90, height: 844 };
    await addProbes(player.page);
    await show("memory");
    const expected = await look(player.page, strip);
    await show("card");
    await player.page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
        const card = canvas.getContext("webgl")?.getExtension("WEBGL_lose_context");
        await new Promise((resolve) => {
            canvas.addEventListener("webglcontextlost", () => setTimeout(resolve));
            card?.loseContext();
        });
        card?.restoreContext();
    });
    await expectOpening(player);
    const found = await look(player.page, strip);
    expect(found.filter((level, index) => Math.abs(level - Number(expected[index])) > 6)).toHaveLength(0);
});

test.describe("on a dense screen", () => {
    test.use({ deviceScaleFactor: 3 });

    test("the canvas has every pixel, upright and sideways, and keeps clear of a notch", async ({
        player,
        context,
    }) => {
        const canvas = player.page.locator("canvas");
        const measure = (): Promise<number[]> =>
            canvas.evaluate(({ width, height }: HTMLCanvasElement) => [width, height]);
        await player.tap("Two players", "Play");
        expect(await measure()).toEqual([1170, 2532]);
        await player.page.setViewportSize({ width: 844, height: 390 });
        const session = await context.newCDPSession(player.page);
        await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
        await expect.poll(measure).toEqual([2250, 1107]);
        expect(await canvas.boundingBox()).toEqual({ x: 47, y: 0, width: 750, height: 369 });
        await expectOpening(player);
        await player.play("f5");
    });
});

test("fingers neither zoom, scroll nor select", async ({ player, context }) => {
    await player.tap("Two players", "Play");
    const session = await context.newCDPSession(player.page);
    const gesture = { x: 195, y: 300, gestureSourceType: "touch" } as const;
    await session.send("Input.synthesizePinchGesture", { ...gesture, scaleFactor: 2 });
    await session.send("Input.synthesizeScrollGesture", { ...gesture, yDistance: -150 });
    await session.send("Input.synthesizeTapGesture", { ...gesture, tapCount: 2 });
    await session.send("Input.synthesizeTapGesture", { ...gesture, duration: 800 });
    expect(await player.page.evaluate(() => [visualViewport?.scale, scrollY, String(getSelection())])).toEqual([
        1,
        0,
        "",
    ]);
});

test("sound starts with the first touch, and a hidden page does nothing", async ({ page, host }) => {
    const player = new Player(page);
    await addProbes(page);
    await player.open(host.url);
    expect((await watchActivity(page, 300)).peaks).toEqual([]);
    await player.tap("Two players", "Play");
    await player.play("f5");
    await expect.poll(() => page.evaluate(() => window.activity.peaks.length)).toBeGreaterThan(8);
    const loudest = Math.max(...(await takeActivity(page)).peaks);
    expect(loudest).toBeGreaterThan(0.05);
    expect(loudest).toBeLessThan(1);
    await setHidden(page, true);
    await expect.poll(() => watchActivity(page, 1500)).toEqual(STILL);
    await setHidden(page, false);
    await player.play("d6");
});

test("waiting for a move makes no frames", async ({ host, newTab }) => {
    const player = await newTab();
    await addProbes(player.page);
    await player.open(host.url);
    await player.tap("Two players", "Play");
    await player.play("f5");
    expect((await takeActivity(player.page)).frames).not.toEqual([]);
    await expect.poll(() => watchActivity(player.page, 1500)).toEqual(STILL);
});
