/** Where things are, and the browser in which the tests and the benchmark run. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = process.env.OUTFLANK_BUILD_DIR ?? join(ROOT, "build");
export const PROGRAMS = process.env.OUTFLANK_PROGRAMS_DIR ?? BUILD;
export const SITE = join(BUILD, "web");

/** Chromium takes this name to the loopback address, and does not count it as a secure context. */
export const PLAIN_HOST = "outflank.test";

export const LAUNCH_OPTIONS = {
    executablePath:
        process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: "en-GB" };
