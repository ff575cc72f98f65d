/** What a frame asks of the page, beside its picture and its sound: the script's side of `tab.c`. */
import type { FileSystem } from "./file_system";
import { FullScreen } from "./full_screen";
import type { Game } from "./game";
import type { History } from "./history";
import type { Address, Flag, Imports, Module } from "./module";
import type { Screen } from "./screen";
import { TextField } from "./text_field";
import { Transfer } from "./transfer";

/** One of the elements of index.html. */
export function findElement<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const element = document.getElementById(id);
    if (!(element instanceof kind)) {
        throw new Error(`The page has no "${id}".`);
    }
    return element;
}

export function pageImports(
    module: Module,
    game: Game,
    screen: Screen,
    files: FileSystem,
    history: History,
): Imports[string] {
    const fullScreen = new FullScreen(game);
    const field = new TextField(findElement("field", HTMLInputElement), game);
    const transfer = new Transfer(game, files, findElement("chooser", HTMLInputElement));
    return {
        fail: (message: Address) => {
            throw new Error(module.text(message));
        },
        setColours: (top: number, bottom: number, ink: number, text: number) => {
            screen.setColours({ top, bottom, ink, text });
        },
        setFullScreen: (isWanted: Flag) => {
            fullScreen.set(isWanted === 1, game.isAnsweringPress);
        },
        setDepth: (depth: number) => {
            history.follow(depth);
        },
        showField: (text: Address, rect: Address, wantsKeyboard: Flag, isSelected: Flag) => {
            if (text === 0) {
                field.hide();
            } else {
                field.show({
                    text: module.text(text),
                    rect: module.rect(rect),
                    wantsKeyboard: wantsKeyboard === 1,
                    isSelected: isSelected === 1,
                });
            }
        },
        copyText: (text: Address) => {
            transfer.copyText(module.text(text));
        },
        shareLink: (link: Address) => {
            transfer.shareText(module.text(link));
        },
        paste: () => {
            void transfer.paste();
        },
        chooseFile: () => {
            transfer.chooseFile();
        },
        offerFile: (name: Address, bytes: Address, length: number) => {
            transfer.offerFile(module.text(name), module.bytes(bytes, length).slice());
        },
    };
}
