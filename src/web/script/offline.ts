/** Has the service worker copy the whole site, so that the game works with no network. */
import { keepTrying } from "./downloads";

async function install(): Promise<void> {
    const { installing } = await navigator.serviceWorker.register("service.js");
    while (installing?.state === "installing") {
        await new Promise((resolve) => {
            installing.addEventListener("statechange", resolve, { once: true });
        });
    }
    if (installing?.state === "redundant") {
        throw new Error("The site could not be copied.");
    }
}

/** There are no service workers on a plain http:// address, nor in some browsers within apps. */
export function installForOfflineUse(): void {
    if ("serviceWorker" in navigator) {
        void keepTrying(() =>
            install().catch((failure: unknown) => {
                // A browser that refuses storage will refuse this again.
                if (!(failure instanceof DOMException)) {
                    throw failure;
                }
            }),
        );
    }
}
