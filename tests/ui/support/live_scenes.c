#include "ui/support/pretend_server.h"
#include "ui/support/scenes.h"

static void offer_hosting(Driver *driver) {
    pretend_server()->page_folder = "";
    driver_click(driver, "Two players");
    driver_click(driver, "Invite a friend");
}

static void join_in_vain(Driver *driver) {
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = PRETEND_LINK});
    pretend_send(driver, "something else");
}

static void play_before_spectators(Driver *driver) {
    pretend_join(driver, "f5");
    pretend_server()->room.spectators = 12;
    pretend_show_room(driver);
}

static void choose_emote(Driver *driver) {
    pretend_join(driver, "f5");
    driver_click(driver, "Say");
}

static void be_asked_for_rematch(Driver *driver) {
    pretend_join(driver, LINE_TO_A_CLOSE_FINISH);
    pretend_server()->room.wants_rematch[SIDE_BLACK] = true;
    pretend_show_room(driver);
}

static void lose_room(Driver *driver) {
    pretend_join(driver, "f5");
    pretend_report(driver, &(Report){.kind = REPORT_REFUSAL, .refusal = REFUSAL_NO_ROOM});
}

static const Scene SCENES[] = {
    {"live-offer", "invite", offer_hosting},   {"live-invitation", "invitation", pretend_host},
    {"live-joining", "joining", join_in_vain}, {"live-play", "play", play_before_spectators},
    {"live-emotes", "emotes", choose_emote},   {"live-rematch", "play", be_asked_for_rematch},
    {"live-room-gone", "play", lose_room},
};

const SceneList LIVE_SCENES = {SCENES, COUNT_OF(SCENES)};
