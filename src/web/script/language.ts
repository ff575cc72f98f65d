/** The player's language. C gets its words from a catalogue, and the page's own come from the same one. */
import type { Language, Site } from "./site";

/** Puts the page into the first of the browser's languages that the game speaks. Undefined stands for English. */
export function chooseLanguage(languages: Site["languages"]): Language | undefined {
    const find = (name: string): Language | undefined => languages.find((each) => each.name === name);
    const wanted = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.replace(/-.*/, "")]);
    const language = find(wanted.find((name) => name === "en" || find(name) !== undefined) ?? "en");
    document.documentElement.lang = language?.name.replace("_", "-") ?? "en";
    for (const element of document.querySelectorAll("[translate=yes]")) {
        element.textContent = language?.words[element.textContent] ?? element.textContent;
    }
    return language;
}
