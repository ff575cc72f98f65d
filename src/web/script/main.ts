/** Downloads the game, connects it to the browser, and starts it. */
import { Art } from "./art";
import { clockImports } from "./clock";
import { decodingImports } from "./decoding";
import { chooseCache, downloadCode, downloadPack, keepTrying, type Pack, Weights } from "./downloads";
import { Elements } from "./elements";
import { FileSystem } from "./file_system";
import { Game } from "./game";
import { listenToGamepads } from "./gamepads";
import { History } from "./history";
import { listenToKeyboard } from "./keyboard";
import { jobImports } from "./lanes";
import { chooseLanguage } from "./language";
import { letteringImports, loadFonts } from "./lettering";
import { Module } from "./module";
import { networkImports } from "./network";
import { installForOfflineUse } from "./offline";
import { findElement, pageImports } from "./page";
import { listenToPointer } from "./pointer";
import { Screen } from "./screen";
import type { Site } from "./site";
import { soundImports } from "./sound";
import { BrowserStorage } from "./storage";

declare const SITE: Site;

/** The copy for offline use is four times the size of the page, and must not slow the player's first steps. */
const INSTALL_AFTER_MS = 2000;

async function addArt(pack: Pack): Promise<[Pack, Art]> {
    const art = new Art(pack);
    await art.loadIcons();
    return [pack, art];
}

function unpack(pack: Pack, files: FileSystem): void {
    for (const [path, contents] of pack) {
        files.write(`/game/${path}`, contents);
    }
}

function createFiles(pack: Pack, game: Game): FileSystem {
    const storage = new BrowserStorage(() => {
        game.report("storage");
    });
    storage.reclaimGame();
    const files = new FileSystem(storage);
    unpack(pack, files);
    return files;
}

async function loadPuzzles(files: FileSystem, game: Game): Promise<void> {
    unpack(await keepTrying((failures) => downloadPack(SITE.puzzles, undefined, chooseCache(failures))), files);
    game.redraw();
}

async function start(): Promise<void> {
    const language = chooseLanguage(SITE.languages);
    const loading = Promise.all([
        downloadCode(SITE.code),
        downloadPack(SITE.pack, language).then(addArt),
        loadFonts(SITE.fonts),
    ]);
    // All that can be done without the code is done while it arrives.
    const screen = new Screen(findElement("canvas", HTMLCanvasElement));
    const module = new Module();
    const game = new Game(module, screen.canvas);
    screen.fit();
    const drawing = screen.imports(module, game.redraw.bind(game));
    const [code, [pack, art]] = await loading;
    const files = createFiles(pack, game);
    const history = new History(game);
    const region = (id: string): HTMLElement => findElement(id, HTMLElement);
    const elements = new Elements(game, {
        controls: region("controls"),
        words: region("words"),
        status: region("status"),
        news: region("news"),
    });
    const weights = new Weights(SITE.weights, game.report.bind(game, "download"));
    const script = URL.createObjectURL(new Blob([SITE.engineScript], { type: "text/javascript" }));
    await module.start(
        code,
        {
            ...drawing,
            art: art.imports(module),
            clock: clockImports(module),
            decoding: decodingImports(module),
            elements: elements.imports(module),
            files: files.imports(module),
            jobs: jobImports({ module, code, script, weights, onNews: game.wake.bind(game) }),
            lettering: letteringImports(module),
            network: networkImports(module, game.hearNetwork.bind(game)),
            page: pageImports(module, game, screen, files, history),
            sound: soundImports(module),
        },
        language?.name,
    );
    screen.fit();
    game.start(screen.hasCard);
    history.openLink();
    listenToPointer(region("game"), game);
    listenToKeyboard(game);
    listenToGamepads(game);
    game.redraw();
    region("loading").remove();
    screen.watch(game.redraw.bind(game));
    setTimeout(installForOfflineUse, INSTALL_AFTER_MS);
    // The title reaches the screen first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    void loadPuzzles(files, game);
    await art.loadPortraits(game.redraw.bind(game));
}

function showFailure(failure: unknown): void {
    findElement("cause", HTMLElement).textContent = String(failure);
    findElement("game", HTMLElement).inert = true;
    findElement("failure", HTMLElement).hidden = false;
    const retry = findElement("retry", HTMLButtonElement);
    retry.onclick = () => {
        location.reload();
    };
    retry.focus();
    // The keys are no longer the game's.
    document.addEventListener("keydown", (event) => {
        event.stopPropagation();
    });
}

// After a trap, the module's memory cannot be trusted. The game is in storage, so a reload carries on with it.
addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
        showFailure(error);
    }
});
start().catch(showFailure);
