/* The link and the QR code by which a friend joins the game in progress, or anyone watches it. */
#include "ui/screens/live/live_screens.h"

#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/kit/qr_code.h"

typedef struct Invitation {
    bool is_for_spectators;
    ShortText link; /* that `code` holds */
    QrCode code;
} Invitation;

static bool has_free_seat(const Ticket *ticket) {
    return ticket->role != ROLE_GUEST && !ticket->has_started;
}

static void choose_link(Invitation *invitation, const Ticket *ticket) {
    LiveLink link = ticket->link;
    invitation->is_for_spectators = invitation->is_for_spectators || !has_free_seat(ticket);
    if (invitation->is_for_spectators) {
        link.invitation = (LiveToken){0};
    }
    const ShortText text = live_link_format(&link);
    if (!text_equals(text.chars, invitation->link.chars)) {
        invitation->link = text;
        qr_code_make(&text, &invitation->code);
    }
}

static const char *describe_use(const Invitation *invitation, const Ticket *ticket) {
    const char *host = ticket->link.server.host.chars;
    if (text_equals(host, "localhost") || text_equals(host, "::1") || span_starts_with(span_of(host), "127.")) {
        return _("This link works only on this computer, because of its address.");
    }
    if (invitation->is_for_spectators) {
        return _("Anyone with this link can watch, but cannot move.");
    }
    return ticket->role == ROLE_HOST ? _("Have your friend join your Wi-Fi and scan this code, or send the link.")
                                     : _("Have your friend scan this code, or send the link.");
}

static void run_link_buttons(ScreenStack *stack, const Invitation *invitation, Rect row) {
    Gui *gui = stack->gui;
    const char *news = _("The link is on the clipboard.");
    /* A plain http:// page has none. The device in use would be no guide: it changes as a button is pressed. */
    const bool has_share_sheet =
        stack->is_web_page && gui->page.is_phone && span_starts_with(span_of(invitation->link.chars), "https:");
    if (has_share_sheet && button_run(gui, rect_cut_right(&row, (row.w - gui->page.gap) / 2, gui->page.gap),
                                      (Button){.label = N_("Share"), .is_main = true})) {
        screen_stack_share(stack, invitation->link.chars, news);
    }
    if (button_run(gui, row, (Button){.label = N_("Copy link"), .icon = "copy", .is_main = !has_share_sheet})) {
        screen_stack_copy(stack, invitation->link.chars);
        notices_add(app_notices(stack->app), NOTICE_NEWS, "%s", news);
    }
}

static void run_other_buttons(ScreenStack *stack, Invitation *invitation, const Ticket *ticket, Rect row) {
    Gui *gui = stack->gui;
    const Button other = {.label = invitation->is_for_spectators ? N_("Friend’s link") : N_("Spectators"),
                          .name = "Other link"};
    if (has_free_seat(ticket) && ticket->has_room &&
        button_run(gui, rect_cut_left(&row, (row.w - gui->page.gap) / 2, gui->page.gap), other)) {
        invitation->is_for_spectators = !invitation->is_for_spectators;
        gui->needs_pass = true;
    }
    if (button_run(gui, row, (Button){.label = N_("Close")})) {
        screen_stack_close(stack);
    }
}

static void run_invitation(ScreenStack *stack, void *state) {
    Invitation *invitation = state;
    Gui *gui = stack->gui;
    const LiveStatus *status = live_status(app_live(stack->app));
    const Ticket *ticket = &status->ticket;
    choose_link(invitation, ticket);
    const float gap = gui->page.gap;
    const bool is_stacked = gui->page.shape == SHAPE_PORTRAIT;
    Rect rest =
        dialog_draw_frame(gui, invitation->is_for_spectators ? _("Invite spectators") : _("Invite a friend"),
                          is_stacked ? 360 : gui_pick(gui, 780, 600), is_stacked ? 520 : gui_pick(gui, 360, 270));
    const float size = is_stacked ? fminf(rest.w, rest.h - 220) : rest.h;
    const Rect place = is_stacked ? rect_cut_top(&rest, size, gap) : rect_cut_left(&rest, size, 1.5F * gap);
    const Rect square = rect_around(rect_centre(place), size, size);
    const Rect others = rect_cut_bottom(&rest, gui->page.row_height, gap);
    const Rect buttons = rect_cut_bottom(&rest, gui->page.row_height, gap);
    const TextStyle style = label_style(FONT_MEDIUM, gui_pick(gui, 20, 15), gui->theme->text, ALIGN_CENTRE);
    if (ticket->has_room && status->line != LINE_ENDED) {
        qr_code_draw(gui->list, square, &invitation->code);
        label_line(gui, rect_cut_bottom(&rest, gui_pick(gui, 30, 22), 0), ticket->link.server.authority.chars,
                   label_style(FONT_BOLD, gui_pick(gui, 17, 14), gui->theme->quiet_text, ALIGN_CENTRE));
        label_paragraph_centred(gui, rest, describe_use(invitation, ticket), style);
        run_link_buttons(stack, invitation, buttons);
    } else {
        panel_draw_well(gui, square);
        label_paragraph_centred(gui, rect_inset(square, gap, gap), join_describe_delay(status).chars, style);
    }
    run_other_buttons(stack, invitation, ticket, others);
}

static const ScreenType INVITATION = {
    .name = "invitation", .state_size = sizeof(Invitation), .run = run_invitation, .is_dialog = true};

void invitation_dialog_open(ScreenStack *stack) {
    const LiveStatus *status = live_status(app_live(stack->app));
    if (status->needs_hosting) {
        invite_offer_to_resume(stack);
    } else if (status->ticket.number == 0) {
        dialog_tell(stack, _("No link for this game"), _("This game is no longer on the server."));
    } else {
        screen_stack_open(stack, &INVITATION);
    }
}
