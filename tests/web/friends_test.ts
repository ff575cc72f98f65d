import { type Page } from "@playwright/test";

import { expect, test } from "./fixtures";
import { Player } from "./player";

/** Presses Send, and gives what reached the share sheet. */
async function send(player: Player): Promise<string> {
    await player.page.evaluate(
        "navigator.canShare = () => true; navigator.share = async ({ url }) => { sent = url }; 0",
    );
    await player.tap("Send");
    await expect(player.button("Resend")).toBeAttached();
    return player.page.evaluate<string>("sent");
}

async function follow(page: Page, link: string): Promise<Player> {
    const player = new Player(page);
    await player.open(link);
    return player;
}

test("two browsers play by link, and an old tab or an old link changes nothing", async ({
    player: ann,
    host,
    browser,
    context,
}) => {
    await ann.tap("Two players", "By link");
    await ann.play("f5");
    const first = await send(ann);
    expect(first).toMatch(new RegExp(`^${host.url}#.*moves=f5$`));

    const elsewhere = await browser.newContext();
    const ben = await follow(await elsewhere.newPage(), first);
    await ben.expectCells("f5, black");
    await ben.play("d6");
    const answer = await send(ben);
    await ben.page.goto(first);
    await expect(ben.words).toContainText(/an old link/i);
    await elsewhere.close();

    const annAgain = await follow(await context.newPage(), answer);
    await annAgain.play("c3");
    await annAgain.page.close();
    await ann.page.evaluate("dispatchEvent(new Event('focus'))");
    await ann.expectCells("d6, white", "c3, black");
    expect(await send(ann)).toMatch(/moves=f5d6c3$/);
});
