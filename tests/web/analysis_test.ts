import { expect, test } from "./fixtures";

test("an analysis deepens, ends its worker when hidden, and outlasts a reload", async ({ player, host }) => {
    await player.tap("Learn", "Analysis board");
    await player.play("f5", "d6");
    await expect(player.words).toContainText(/Depth \d+…/);
    await expect.poll(() => player.page.workers().length).toBe(2);
    await player.page.evaluate("dispatchEvent(new Event('blur'))");
    await expect.poll(() => player.page.workers().length).toBeLessThan(2);
    await player.tap("Previous move");
    await player.play("f6");
    await expect.poll(() => player.stored("/data/outflank/saves/analysis-1 Othello 8×8.ini")).toContain("line1 = f5f6");

    await player.open(host.url);
    await player.tap("Learn", "Analysis board", "Switch");
    await player.expectCells("f6, white");
    await player.dropFiles({ "ending.sgf": "(;GM[2]SZ[4])" });
    await expect(player.words).toContainText("Depth 12, proved");
});
