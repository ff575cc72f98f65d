/** Live games through a real outflank-server: page against page, and page against the desktop's window. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TlsOptions } from "node:tls";

import { AUTOSAVE, expect, SETTINGS, test as base } from "./fixtures";
import { Cable, Desktop, makeCertificate, RoomServer } from "./live";
import { Player } from "./player";
import { PHONE, PLAIN_HOST } from "./setting";

const QUICK = "[outflank]\nformat = settings\nversion = 2\n[look]\nreduced_motion = yes\n[sound]\nmute = yes\n";
const CARD = "[two_players]\nvariant = tiny\nminutes = 10\n[new_game]\nyour_name = Ana\nfriend_name = Ben\n";
const ROOM = "#room=aaaaabbbbbcccccdddddeeeeef";

interface Fixtures {
    folder: string;
    server: RoomServer;
    desktop: Desktop;
    plugIn: (tls?: TlsOptions) => Promise<{ cable: Cable; port: string }>;
    /** A phone with a browser and a cable of its own, at a plain http:// address. */
    newPhone: (settings: string, fragment?: string) => Promise<{ player: Player; cable: Cable }>;
}

const test = base.extend<Fixtures>({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from its pattern
    folder: async ({}, use) => {
        const folder = mkdtempSync(join(tmpdir(), "outflank-live-"));
        await use(folder);
        rmSync(folder, { recursive: true });
    },
    server: async ({ folder }, use) => {
        const server = new RoomServer(folder);
        await server.start();
        await use(server);
        await server.kill();
    },
    desktop: async ({ folder }, use) => {
        const desktop = new Desktop(folder);
        await use(desktop);
        await desktop.close();
    },
    plugIn: async ({ server }, use) => {
        const cables: Cable[] = [];
        await use(async (tls) => {
            const cable = new Cable(server, tls);
            cables.push(cable);
            return { cable, port: String(await cable.plugIn()) };
        });
        cables.forEach((cable) => {
            cable.remove();
        });
    },
    newPhone: async ({ browser, plugIn }, use) => {
        const errors: string[] = [];
        const players: Player[] = [];
        await use(async (settings, fragment = "") => {
            const context = await browser.newContext(PHONE);
            context.on("weberror", (error) => errors.push(String(error.error().stack)));
            await context.addInitScript(
                ([key, text]) => {
                    if (location.protocol === "http:") {
                        localStorage.setItem(key, localStorage.getItem(key) ?? text);
                    }
                },
                [`outflank:${SETTINGS}`, settings] as const,
            );
            const { cable, port } = await plugIn();
            const player = new Player(await context.newPage());
            players.push(player);
            await player.open(`http://${PLAIN_HOST}:${port}/${fragment}`);
            return { player, cable };
        });
        await Promise.all(players.map((player) => player.page.context().close()));
        expect(errors).toEqual([]);
    },
});

/** Gives the fragment of the link in the QR code, as a camera would find it. */
async function invite(player: Player): Promise<string> {
    await player.tap("Two players", "Invite a friend");
    await expect(player.button("Copy link")).toBeAttached();
    let link = "";
    await expect(async () => {
        const input = await player.page.screenshot();
        link = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input, encoding: "utf8" });
    }).toPass();
    return new URL(link).hash;
}

test("two pages finish a timed game across a lost connection, a hidden tab, a reload and a killed server", async ({
    newPhone,
    server,
}) => {
    const { player: ana } = await newPhone(QUICK + CARD);
    const { player: ben, cable } = await newPhone(QUICK, await invite(ana));
    await expect(ana.words).toContainText("Your friend is here.");
    await ana.play("a2");
    await ben.play("a1");
    await ana.play("b1");

    await ben.expectCells("b1, black");
    cable.cut();
    await expect(ben.words).toContainText("Reconnecting");
    await expect(ana.words).toContainText("Your friend is away.");
    await ben.play("a3");
    cable.mend();
    await ana.expectCells("a3, white");

    await ben.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    });
    await ana.play("b4");
    await expect.poll(() => ben.stored(AUTOSAVE)).toContain("a3 b4");
    await ben.page.reload();
    await ben.play("c1");

    await ana.expectCells("c1, white");
    await server.kill();
    await ana.play("d2");
    await server.start();
    await ben.play("c4");
    await ana.play("d4");
    await expect(ana.words).toContainText("Ben leads 1–0");
    await expect(ben.words).toContainText(/You win/i);
    await expect(ben.words).toContainText(/9:\d\d/);
});

test("a page and the window, over wss, finish a timed game across a lost connection and a killed server", async ({
    newPhone,
    plugIn,
    desktop,
    server,
    folder,
}) => {
    const { player: ana } = await newPhone(QUICK + CARD);
    const certificate = makeCertificate(folder, "localhost");
    const { cable, port } = await plugIn(certificate);
    const answer = async (move: string, reply: string): Promise<void> => {
        await expect.poll(() => desktop.autosave).toMatch(new RegExp(`\\[moves]\nline1 =.* ${move}\n`));
        desktop.play(reply);
        await expect.poll(() => desktop.autosave).toMatch(new RegExp(`\\[moves]\nline1 =.* ${reply}\n`));
    };
    await desktop.launch([`https://localhost:${port}/${await invite(ana)}`], certificate.path);
    await expect(ana.words).toContainText("Your friend is here.");
    await ana.play("a2");
    await answer("a2", "a1");

    await ana.play("b1");
    await expect.poll(() => desktop.autosave).toContain("b1");
    cable.cut();
    await answer("b1", "a3");
    await expect(ana.words).toContainText("Your friend is away.");
    // The window is killed too, with its move still unsent.
    await desktop.launch([], certificate.path);
    cable.mend();
    await ana.play("b4");
    await answer("b4", "c1");

    await ana.expectCells("c1, white");
    await server.kill();
    await ana.play("d2");
    await server.start();
    await answer("d2", "c4");
    await ana.play("d4");
    await expect(ana.words).toContainText("Ben leads 1–0");
    await expect.poll(() => desktop.autosave).toMatch(/result = white wins 9-4\n[^]*clock = 10\n/);
});

test("the window says nothing to a server that is not the one in the link", async ({ plugIn, desktop, folder }) => {
    const [own, other] = [makeCertificate(folder, "localhost"), makeCertificate(folder, "other.example")];
    // Nobody vouches for the first, and the second has another name.
    for (const shown of [own, other]) {
        const { cable, port } = await plugIn(shown);
        await desktop.launch([`https://localhost:${port}/${ROOM}`], other.path);
        await expect.poll(() => cable.rejections + cable.uses).toBeGreaterThan(0);
        expect(cable.uses).toBe(0);
    }

    const { cable, port } = await plugIn();
    let calls = 0;
    const redirector = createServer((request, response) => {
        calls++;
        response.writeHead(302, { Location: `http://127.0.0.1:${port}${request.url ?? ""}` }).end();
    });
    await once(redirector.listen(0, "127.0.0.1"), "listening");
    await desktop.launch([`127.0.0.1:${String((redirector.address() as AddressInfo).port)}/${ROOM}`]);
    await expect.poll(() => calls + cable.uses).toBeGreaterThan(1);
    redirector.close();
    expect(cable.uses).toBe(0);
});

test("a page on a static host offers play by link instead", async ({ player }) => {
    await player.tap("Two players", "Invite a friend", "Play by link");
    await player.play("f5");
    await expect(player.button("Send")).toBeAttached();
});
