import { readdirSync } from "node:fs";
import { join } from "node:path";

import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";

import type { BenchOrder, BenchRound } from "./bench_worker";
import { ROOT, SITE } from "./setting";

/** Runs the bench of the very module that the site at `url` serves, in a new worker. */
export async function runEngineBench(page: Page, url: string): Promise<BenchRound> {
    const { outputFiles } = buildSync({
        entryPoints: [join(ROOT, "tests/web/bench_worker.ts")],
        bundle: true,
        write: false,
    });
    const order: BenchOrder = { url, files: readdirSync(SITE) };
    await page.goto(`${url}licences.txt`);
    return page.evaluate(
        ([script, message]) =>
            new Promise<BenchRound>((resolve, reject) => {
                const worker = new Worker(URL.createObjectURL(new Blob([script])));
                worker.onmessage = ({ data }: MessageEvent<BenchRound>) => {
                    worker.terminate();
                    resolve(data);
                };
                worker.onerror = (event) => {
                    reject(new Error(event.message));
                };
                worker.postMessage(message);
            }),
        [outputFiles.map((file) => file.text).join(""), order] as const,
    );
}
