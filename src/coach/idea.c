#include "coach/idea.h"

#include "base/translate.h"

const IdeaLabel IDEAS[IDEA_COUNT] = {
    [IDEA_NONE] = {"", "", ""},
    [IDEA_CORNERS] = {"corners", N_("Corners"), "corners"},
    [IDEA_BESIDE_CORNER] = {"beside-corner", N_("Beside a corner"), "danger"},
    [IDEA_STABLE_DISCS] = {"stable-discs", N_("Stable discs"), "stable"},
    [IDEA_EDGES] = {"edges", N_("Edges"), "edges"},
    [IDEA_MOBILITY] = {"mobility", N_("Mobility"), "mobility"},
    [IDEA_QUIET_MOVES] = {"quiet-moves", N_("Quiet moves"), "mobility"},
    [IDEA_LOOKING_AHEAD] = {"looking-ahead", N_("Looking ahead"), "ahead"},
    [IDEA_PARITY] = {"parity", N_("Parity"), "parity"},
    [IDEA_WEDGE] = {"wedge", N_("Wedges"), "wedge"},
    [IDEA_UNBALANCED_EDGE] = {"unbalanced-edge", N_("Unbalanced edges"), "unbalanced"},
    [IDEA_SACRIFICE] = {"sacrifice", N_("Corner sacrifices"), "sacrifice"},
    [IDEA_TEMPO] = {"tempo", N_("Tempo"), "tempo"},
    [IDEA_DIAGONAL] = {"diagonal", N_("Diagonals"), "diagonal"},
    [IDEA_STONER_TRAP] = {"stoner-trap", N_("Stoner traps"), "stoner"},
    [IDEA_SWINDLE] = {"swindle", N_("Swindles"), "swindle"},
    [IDEA_LAST_MOVE] = {"last-move", N_("The last move"), "last-move"},
    [IDEA_FORCED_CORNER] = {"forced-corner", N_("Forced corners"), "forced-corner"},
    [IDEA_SHEDDING] = {"shedding", N_("Shedding discs"), "shedding"},
    [IDEA_DODGING_LAST_MOVE] = {"dodging-last-move", N_("Dodging the end"), "dodging"},
};

static const Idea IDEAS_BY_REASON[REASON_KIND_COUNT] = {
    [REASON_WIPES_OUT] = IDEA_LOOKING_AHEAD,
    [REASON_WIPED_OUT] = IDEA_LOOKING_AHEAD,
    [REASON_GIVES_KEY_SQUARE] = IDEA_LOOKING_AHEAD,
    [REASON_BIG_REPLY] = IDEA_LOOKING_AHEAD,
    [REASON_TAKES_CORNER] = IDEA_CORNERS,
    [REASON_WINS_CORNER] = IDEA_CORNERS,
    [REASON_DENIES_CORNER] = IDEA_CORNERS,
    [REASON_SAFE_MOVE] = IDEA_CORNERS,
    [REASON_GIVES_CORNER] = IDEA_CORNERS,
    [REASON_MISSES_CORNER] = IDEA_CORNERS,
    [REASON_LEAVES_CORNER] = IDEA_CORNERS,
    [REASON_MISSES_TRAP] = IDEA_CORNERS,
    [REASON_LOSES_CORNER] = IDEA_CORNERS,
    [REASON_NEXT_TO_CORNER] = IDEA_BESIDE_CORNER,
    [REASON_TAKES_ANCHOR] = IDEA_STABLE_DISCS,
    [REASON_KEEPS_GOLD] = IDEA_STABLE_DISCS,
    [REASON_GAINS_STABLE] = IDEA_STABLE_DISCS,
    [REASON_GIVES_ANCHOR] = IDEA_STABLE_DISCS,
    [REASON_GIVES_STABLE] = IDEA_STABLE_DISCS,
    [REASON_MISSES_STABLE] = IDEA_STABLE_DISCS,
    [REASON_GIVES_STABLE_AHEAD] = IDEA_STABLE_DISCS,
    [REASON_STAYS_CENTRAL] = IDEA_EDGES,
    [REASON_GUARDS_EDGE] = IDEA_EDGES,
    [REASON_FORCES_PASS] = IDEA_MOBILITY,
    [REASON_FEW_REPLIES] = IDEA_MOBILITY,
    [REASON_MORE_MOVES] = IDEA_MOBILITY,
    [REASON_ROOM_AHEAD] = IDEA_MOBILITY,
    [REASON_MISSES_PASS] = IDEA_MOBILITY,
    [REASON_MUST_PASS] = IDEA_MOBILITY,
    [REASON_OPENS_MOVES] = IDEA_MOBILITY,
    [REASON_RUNS_SHORT] = IDEA_MOBILITY,
    [REASON_SHORT_AHEAD] = IDEA_MOBILITY,
    [REASON_OPENS_AHEAD] = IDEA_MOBILITY,
    [REASON_QUIET_MOVE] = IDEA_QUIET_MOVES,
    [REASON_NO_QUIET_REPLY] = IDEA_QUIET_MOVES,
    [REASON_TAKES_QUIET_SQUARE] = IDEA_QUIET_MOVES,
    [REASON_EXPOSES_DISCS] = IDEA_QUIET_MOVES,
    [REASON_EXPOSED_AHEAD] = IDEA_QUIET_MOVES,
    [REASON_LAST_IN_REGION] = IDEA_PARITY,
    [REASON_ODD_REGION] = IDEA_PARITY,
    [REASON_GIVES_LAST_MOVE] = IDEA_PARITY,
    [REASON_CORNER_COULD_WAIT] = IDEA_TEMPO,
    [REASON_FORCES_CORNER] = IDEA_FORCED_CORNER,
    [REASON_AVOIDS_CORNER] = IDEA_FORCED_CORNER,
    [REASON_STUCK_WITH_CORNER] = IDEA_FORCED_CORNER,
    [REASON_MISSES_FORCED_CORNER] = IDEA_FORCED_CORNER,
    [REASON_AVOIDS_STABLE] = IDEA_SHEDDING,
    [REASON_TURNS_FEW] = IDEA_SHEDDING,
    [REASON_STUCK_WITH_STABLE] = IDEA_SHEDDING,
    [REASON_TURNS_MANY] = IDEA_SHEDDING,
};

Idea idea_parse(const char *tag) {
    Idea idea = IDEA_COUNT - 1;
    while (idea > IDEA_NONE && !text_equals(IDEAS[idea].tag, tag)) {
        idea--;
    }
    return idea;
}

Idea idea_of_reason(ReasonKind kind) {
    return IDEAS_BY_REASON[kind];
}

Idea idea_of_judgement(const Judgement *judgement) {
    return idea_of_reason(judgement->reasons.facts[0].kind);
}
