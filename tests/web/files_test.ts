/** Games on their way in and out. */
import { readFileSync } from "node:fs";

import { expect, test } from "./fixtures";
import { Player } from "./player";
import { readSample } from "./samples";
import { PLAIN_HOST } from "./setting";

async function download(player: Player, button: string): Promise<{ name: string; text: string }> {
    const [file] = await Promise.all([player.page.waitForEvent("download"), player.tap(button)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("a saved game is downloaded, and opens again from the file chooser", async ({ player }) => {
    await player.tap("Two players", "Play");
    await player.play("f5", "d6");
    await player.tap("Menu", "Save game");
    await player.page.getByRole("textbox").fill("Tuesday");
    await player.tap("Save");
    const { name, text } = await download(player, "Download a copy");
    expect(name).toBe("Tuesday.ini");
    await player.tap("Title screen", "Quick play", "Menu", "Title screen", "Saved games");
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Other files")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await player.expectCells("f5, black", "d6, white");
});

test("an export is a download, or goes to a phone's share sheet", async ({ player }) => {
    await player.tap("Two players", "Play");
    await player.play("f5", "d6");
    await player.tap("Menu", "Moves, export", "Export");
    expect((await download(player, "SGF")).text).toMatch(/^\(;.*GM\[2\].*;B\[fe\]\s*;W\[df\]/s);
    const shared: string[] = [];
    await player.page.exposeFunction("share", (text: string) => shared.push(text));
    await player.page.evaluate(
        "navigator.canShare = () => true; navigator.share = async ({ files }) => share(await files[0].text()); 0",
    );
    await player.tap("OK", "Export", "Transcript");
    await expect.poll(() => shared).toEqual(["f5d6\n"]);
});

test("dropped files are read in other encodings, and with their companions", async ({ player }) => {
    await player.dropFiles({ "wide.txt": Buffer.from("\uFEFFｆ５ｄ６", "utf16le") });
    await player.expectCells("f5, black", "d6, white");
    const [shiftJis, latin1] = [
        [0x8e, 0x52, 0x93, 0x63],
        [0x5a, 0x6f, 0xeb],
    ];
    await player.dropFiles({
        "a.sgf": Buffer.from([...Buffer.from("(;GM[2]SZ[8]CA[Shift_JIS]PB["), ...shiftJis, ...Buffer.from("];B[fe])")]),
    });
    await expect(player.words).toContainText("山田");
    await player.dropFiles({
        "b.pgn": Buffer.from([...Buffer.from('[Black "'), ...latin1, ...Buffer.from('"]\n\n1. f5 d6\n')]),
    });
    await expect(player.words).toContainText(/Zoë/i);
    await player.dropFiles(
        Object.fromEntries(["WTHOR.JOU", "club.wtb", "WTHOR.TRN"].map((name) => [name, readSample(name)])),
    );
    await expect(player.button("Game 1")).toHaveAccessibleDescription(/Vauclère/);
});

test("an archive of several megabytes opens", async ({ player }) => {
    await player.tap("Saved games");
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Other files")]);
    await chooser.setFiles({
        name: "big.pgn",
        mimeType: "text/plain",
        buffer: Buffer.from(`${readSample("archive.pgn").toString()}\n`.repeat(5000)),
    });
    await expect(player.button("Game 3")).toBeAttached();
});

test("a link opens on the board, even on a first visit, and the bare address goes on with it", async ({
    page,
    host,
}) => {
    const player = new Player(page);
    await player.open(`${host.url}#moves=f5d6c3`);
    await player.play("d3", "c4");
    await player.open(host.url);
    await player.tap("Continue");
    await player.expectCells("c4, black");
    await page.goto(`${host.url}#moves=d3`);
    await player.expectCells("d3, black", "f5, empty");
});

test("a game is shared as a link to this very page", async ({ player, host }) => {
    const links: string[] = [];
    await player.page.exposeFunction("share", (url: string) => links.push(url));
    await player.page.evaluate("navigator.canShare = () => true; navigator.share = ({ url }) => share(url); 0");
    await player.tap("Two players", "Play");
    await player.play("f5", "d6");
    await player.tap("Menu", "Share a link", "Share");
    await expect.poll(() => links.map((link) => link.replace(/#.*&/, "#"))).toEqual([`${host.url}#moves=f5d6`]);
});

test("a backup brings a game back to a browser that has lost everything", async ({ player }) => {
    await player.tap("Two players", "Play");
    await player.play("f5", "d6");
    await player.tap("Menu", "Settings");
    const { name, text } = await download(player, "Back up");
    await player.page.reload();
    await player.page.evaluate(() => {
        localStorage.clear();
    });
    await player.page.reload();
    await expect(player.button("Quick play")).toBeAttached();
    await expect(player.button("Continue")).toHaveCount(0);
    await player.dropFiles({ [name]: text });
    await expect(player.words).toContainText(/restore this backup/i);
    await player.tap("Restore", "Continue");
    await player.expectCells("f5, black", "d6, white");
});

test("a bad file or link is explained, and the game in progress stays", async ({ player, host }) => {
    await player.tap("Two players", "Play");
    await player.play("f5");
    await player.dropFiles({ "<i>bad.txt": "f5 d6 a1" });
    await expect(player.words).toContainText(/<i>bad\.txt.*a1/);
    await player.tap("OK");
    for (const moves of ["f5a1", "<img src=x>", "f5".repeat(50000)]) {
        await player.page.goto(`${host.url}#moves=${moves}`);
        await expect(player.words).toContainText(/cannot open that link/i);
        await expect(player.page).toHaveURL(host.url);
        await player.tap("OK");
    }
    await player.expectCells("f5, black", "d6, empty, legal");
});

for (const name of ["127.0.0.1", PLAIN_HOST]) {
    test(`a game is copied and pasted at ${name}`, async ({ host, newTab }) => {
        const player = await newTab();
        await player.open(host.url.replace("127.0.0.1", name));
        await player.tap("Two players", "Play");
        await player.play("f5", "d6");
        await player.tap("Menu", "Moves, export", "Copy game", "Close", "Title screen", "Quick play");
        await player.expectCells("f5, empty, legal");
        await player.page.keyboard.press("Control+v");
        await player.expectCells("f5, black", "d6, white");
    });
}
