/** Each test has a host, a browser profile of its own, and a player. Any error in any of its pages fails it. */
import { expect, test as base } from "@playwright/test";

import { Host } from "./host";
import { Player } from "./player";

export const SETTINGS = "/config/outflank/settings.ini";
export const AUTOSAVE = "/data/outflank/saves/autosave.ini";

const QUICK_SETTINGS = `[outflank]
format = settings
version = 1
[look]
animation_speed = fast
reduced_motion = yes
[board]
reply_delay_ms = 0
[sound]
mute = yes
`;

interface Fixtures {
    /** Whether the player has already chosen quick, silent play. */
    isQuick: boolean;
    host: Host;
    /** At the title screen. */
    player: Player;
    /** Another tab, with nothing in it yet. */
    newTab: () => Promise<Player>;
}

export const test = base.extend<Fixtures>({
    isQuick: [true, { option: true }],
    host: async ({ context }, use) => {
        const host = new Host();
        const errors: string[] = [];
        context.on("weberror", (error) => errors.push(String(error.error().stack)));
        await host.start();
        await use(host);
        host.stop();
        expect(errors).toEqual([]);
    },
    newTab: async ({ context, isQuick }, use) => {
        if (isQuick) {
            await context.addInitScript(
                ([key, text]) => {
                    if (location.protocol === "http:" && localStorage.getItem(key) === null) {
                        localStorage.setItem(key, text);
                    }
                },
                [`outflank:${SETTINGS}`, QUICK_SETTINGS] as const,
            );
        }
        await use(async () => new Player(await context.newPage()));
    },
    player: async ({ host, newTab }, use) => {
        const player = await newTab();
        await player.open(host.url);
        await use(player);
    },
});

export { expect };
