/** The mouse, a pen, or the first finger down. */
import { type Game, NOWHERE } from "./game";

/** How many of a wheel's pixels, lines or pages make a notch. */
const NOTCH = [100, 3, 0.2];

export function listenToPointer(area: HTMLElement, game: Game): void {
    const follow = (
        type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel" | "pointerleave",
        action: (event: PointerEvent, isTouch: boolean) => void,
    ): void => {
        area.addEventListener(type, (event) => {
            if (event.isPrimary && event.button <= 0) {
                action(event, event.pointerType === "touch");
            }
        });
    };
    follow("pointerdown", (event, isTouch) => {
        // The element under the finger may be gone by the next frame, and the mouse may leave the window.
        if (event.isTrusted && !(event.target instanceof HTMLInputElement)) {
            area.setPointerCapture(event.pointerId);
        }
        game.sendPointer("down", event, isTouch);
    });
    follow("pointermove", (event, isTouch) => {
        game.sendPointer("move", event, isTouch);
    });
    follow("pointerup", (event, isTouch) => {
        game.sendPointer("up", event, isTouch);
        game.answerPress();
    });
    follow("pointerleave", (event, isTouch) => {
        game.sendPointer("leave", event, isTouch);
    });
    // The system has taken the finger for a gesture of its own. Letting go away from everything presses nothing.
    follow("pointercancel", (_, isTouch) => {
        game.sendPointer("up", NOWHERE, isTouch);
    });
    area.addEventListener(
        "wheel",
        (event) => {
            event.preventDefault();
            // A pinch on a trackpad comes as the wheel with Ctrl.
            if (!event.ctrlKey) {
                game.sendPointer("wheel", event, false, event.deltaY / (NOTCH[event.deltaMode] ?? 1));
            }
        },
        { passive: false },
    );
    // Left alone, these would take the focus from a text field, open a menu under a held finger, or zoom on an iPhone.
    for (const type of ["mousedown", "contextmenu", "gesturestart"]) {
        area.addEventListener(type, (event) => {
            if (!(event.target instanceof HTMLInputElement)) {
                event.preventDefault();
            }
        });
    }
}
