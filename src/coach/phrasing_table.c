/* Everything that the coach says about a reason. */
#include "base/translate.h"
#include "coach/phrasing.h"

/* Sentences in which {count} counts a noun. In the second kind it is never 1, yet other languages have several plurals.
 * xgettext finds them with -kN_PLURAL:1,2 -kN_SEVERAL:1,1. */
#define N_PLURAL(one, many)                                                                                            \
    { one, many }
#define N_SEVERAL(many)                                                                                                \
    { many, many }

/* Translators: in the coach's sentences, {move} is the square that was played, {better} a better one and {reply} the
 * best answer to {move}; {line} and {better line} are rows of squares such as "f5 d6 c3"; {squares} is a list such as
 * "a1 or h1"; {mover} and {opponent} are names; {count} and {other} are numbers. */
#define CORNER_LESSON N_("A corner can never be turned.")
#define STUCK_LESSON N_("Here the fewest discs win, and a corner can never be got rid of.")
#define MOBILITY_LESSON N_("A player who is short of moves soon has to play a bad one.")
#define REGION_LESSON N_("What the last move in a region turns tends to stay.")
#define FRONTIER_LESSON N_("Discs on the outside touch empty squares, so they give the other side new moves.")
#define FLIPS_LESSON N_("Here the fewest discs win.")
#define LOW_SCORE_LESSON N_("Here the lower score wins.")
#define ANCHOR_LESSON N_("A disc on an anchor never turns.")

const Phrasing PHRASINGS[REASON_KIND_COUNT] = {
    [REASON_NONE_SIMPLE] = {.tag = "no-simple-reason",
                            .headline.named = {N_("{mover} missed a hidden chance")},
                            .headline.by_you = {N_("You missed a hidden chance")},
                            .idea.named = {N_("This one takes looking ahead: picture the reply to each move.")},
                            .fact.named = {N_("Only looking ahead shows why {move} works.")}},
    [REASON_ONLY_MOVE] = {.tag = "only-move",
                          .idea.named = {N_("There is only one legal move.")},
                          .fact.named = {N_("{move} is the only legal move.")}},
    [REASON_SETUP] = {.tag = "setup",
                      .idea.named = {N_("Nothing turns until the first four discs are down.")},
                      .fact.named = {N_("{move} is one of the four starting discs, so nothing turns.")}},
    [REASON_ALL_ALIKE] = {.tag = "all-alike",
                          .idea.named = {N_("Any move will do: they are mirror images of each other.")},
                          .fact.named = N_SEVERAL(
                              "{move} is as good as any: the {count} moves are mirror images of each other.")},

    [REASON_WIPES_OUT] = {.tag = "wipes-out",
                          .idea.named = {N_("Look for a way to leave {opponent} with no discs at all.")},
                          .fact.named = {N_("After {line}, {opponent} would have no discs left.")},
                          .fact.against_you = {N_("After {line}, you would have no discs left.")}},
    [REASON_TAKES_CORNER] = {.tag = "takes-corner",
                             .idea.named = {N_("Look at the corners.")},
                             .fact.named = {N_("{move} takes a corner.")},
                             .lesson.named = {CORNER_LESSON}},
    [REASON_TAKES_ANCHOR] = {.tag = "takes-anchor",
                             .idea.named = {N_("Look at the anchors.")},
                             .fact.named = {N_("{move} takes an anchor.")},
                             .lesson.named = {ANCHOR_LESSON}},
    [REASON_FORCES_PASS] = {.tag = "forces-pass",
                            .idea.named = {N_("{mover} can leave {opponent} with no move at all.")},
                            .idea.by_you = {N_("You can leave {opponent} with no move at all.")},
                            .fact.named = {N_("{move} leaves {opponent} no move, so {mover} can play again.")},
                            .fact.by_you = {N_("{move} leaves {opponent} no move, so you can play again.")},
                            .fact.against_you = {N_("{move} leaves you no move, so {mover} can play again.")}},
    [REASON_WINS_CORNER] = {.tag = "wins-corner",
                            .idea.named = {N_("There is a trap: one move wins a corner, whatever the reply.")},
                            .fact.named = {N_("After {move}, every reply lets {mover} take the corner {squares}.")},
                            .fact.by_you = {N_("After {move}, every reply lets you take the corner {squares}.")},
                            .lesson.named = {CORNER_LESSON}},
    [REASON_FORCES_CORNER] = {.tag = "forces-corner",
                              .idea.named = {N_("{mover} can make {opponent} take a corner.")},
                              .idea.by_you = {N_("You can make {opponent} take a corner.")},
                              .fact.named = {N_("After {move}, {opponent} must take the corner {squares}.")},
                              .fact.against_you = {N_("After {move}, you must take the corner {squares}.")},
                              .lesson.named = {STUCK_LESSON},
                              .lesson_for_points.named = {LOW_SCORE_LESSON}},
    [REASON_DENIES_CORNER] = {.tag = "denies-corner",
                              .idea.named = {N_(
                                  "{opponent} could take the corner {squares} next. Find a move that stops it.")},
                              .fact.named = {N_("{move} stops {opponent} from taking the corner {squares}.")},
                              .fact.against_you = {N_("{move} stops you from taking the corner {squares}.")}},
    [REASON_AVOIDS_CORNER] = {.tag = "avoids-corner",
                              .idea.named = {N_("Leave the corner alone: it would count against {mover} to the end.")},
                              .idea.by_you = {N_("Leave the corner alone: it would count against you to the end.")},
                              .fact.named = {N_("{move} stays out of the corner {squares}.")},
                              .lesson.named = {STUCK_LESSON},
                              .lesson_for_points.named = {LOW_SCORE_LESSON}},
    [REASON_KEEPS_GOLD] = {.tag = "keeps-gold",
                           .idea.named = {N_("Look for gold that could never be taken back.")},
                           .fact.named = N_PLURAL("{move} makes {count} disc on gold safe for good.",
                                                  "{move} makes {count} discs on gold safe for good."),
                           .lesson.named = {N_("A disc on gold counts three.")}},
    [REASON_SETS_OFF_BOMB] = {.tag = "sets-off-bomb",
                              .idea.named = {N_("See what a bomb would turn.")},
                              .fact.named = N_PLURAL("{move} sets off a bomb, which turns {count} more disc.",
                                                     "{move} sets off a bomb, which turns {count} more discs."),
                              .lesson.named = {N_("A bomb goes off only once, so the other side cannot use it.")}},
    [REASON_GAINS_STABLE] = {.tag = "gains-stable",
                             .idea.named = {N_("Look for discs that {mover} could keep for good.")},
                             .idea.by_you = {N_("Look for discs that you could keep for good.")},
                             .fact.named = {N_("{move} makes {count} of {mover}’s discs safe for good.")},
                             .fact.by_you = {N_("{move} makes {count} of your discs safe for good.")}},
    [REASON_AVOIDS_STABLE] = {.tag = "avoids-stable",
                              .idea.named = {N_("Stay away from discs that could never be turned back.")},
                              .fact.named = {N_(
                                  "{move} avoids discs that can never be turned back; another move adds {other}.")}},
    [REASON_LAST_IN_REGION] = {.tag = "last-in-region",
                               .idea.named = {N_("Look for an empty square that stands all alone.")},
                               .fact.named = {N_("{move} fills the last empty square of its region.")},
                               .lesson.named = {REGION_LESSON}},
    [REASON_SAFE_MOVE] =
        {.tag = "safe-move",
         .idea.named = {N_("Careful: {count} of {mover}’s {other} moves would let {opponent} take a corner.")},
         .idea.by_you = {N_("Careful: {count} of your {other} moves would let {opponent} take a corner.")},
         .fact.named = {N_("{move} keeps the corners shut, unlike {count} of {mover}’s {other} moves.")},
         .fact.by_you = {N_("{move} keeps the corners shut, unlike {count} of your {other} moves.")}},
    [REASON_FEW_REPLIES] = {.tag = "few-replies",
                            .idea.named =
                                N_PLURAL("Give {opponent} little to choose from: one move leaves just {count} move.",
                                         "Give {opponent} little to choose from: one move leaves just {count} moves."),
                            .fact.named = N_PLURAL(
                                "{move} leaves {opponent} {count} move; playing elsewhere leaves up to {other}.",
                                "{move} leaves {opponent} {count} moves; playing elsewhere leaves up to {other}."),
                            .fact.against_you =
                                N_PLURAL("{move} leaves you {count} move; playing elsewhere leaves up to {other}.",
                                         "{move} leaves you {count} moves; playing elsewhere leaves up to {other}."),
                            .lesson.named = {MOBILITY_LESSON}},
    [REASON_ODD_REGION] =
        {.tag = "odd-region",
         .idea.named = {N_("Count the empty squares in each region, and play where the number is odd.")},
         .fact.named =
             N_SEVERAL("{move} goes first in a region of {count} empty squares, so {mover} may also go last there."),
         .fact.by_you =
             N_SEVERAL("{move} goes first in a region of {count} empty squares, so you may also go last there."),
         .lesson.named = {REGION_LESSON}},
    [REASON_QUIET_MOVE] =
        {.tag = "quiet-move",
         .idea.named = {N_("Play quietly: turn discs on the inside, not on the outside.")},
         .fact.named = {N_("{move} is quiet: it turns 1 disc on the outside, where other moves turn up to {other}.")},
         .fact_for_none.named = {N_(
             "{move} is quiet: it turns no discs on the outside, where other moves turn up to {other}.")},
         .lesson.named = {FRONTIER_LESSON}},
    [REASON_MORE_MOVES] =
        {.tag = "more-moves",
         .idea.named = {N_("Look for the move that leaves {mover} with more choices than {opponent}.")},
         .idea.by_you = {N_("Look for the move that leaves you with more choices than {opponent}.")},
         .fact.named = N_SEVERAL("{move} leaves {mover} {count} squares to play on, against {other} for {opponent}."),
         .fact.by_you = N_SEVERAL("{move} leaves you {count} squares to play on, against {other} for {opponent}."),
         .fact.against_you = N_SEVERAL("{move} leaves {mover} {count} squares to play on, against {other} for you."),
         .lesson.named = {MOBILITY_LESSON}},
    [REASON_TURNS_FEW] = {.tag = "turns-few",
                          .idea.named = {N_("Turn as few discs as possible.")},
                          .fact.named =
                              N_PLURAL("{move} turns just {count} disc, where other moves turn up to {other}.",
                                       "{move} turns just {count} discs, where other moves turn up to {other}."),
                          .fact_for_none.named = {N_("{move} turns nothing, where other moves turn up to {other}.")},
                          .lesson.named = {FLIPS_LESSON},
                          .lesson_for_points.named = {LOW_SCORE_LESSON}},
    [REASON_STAYS_CENTRAL] = {.tag = "stays-central",
                              .idea.named = {N_("Stay in the middle, well away from the edges.")},
                              .fact.named = {N_(
                                  "{move} stays in the middle, unlike {count} of {mover}’s {other} moves.")},
                              .fact.by_you = {N_("{move} stays in the middle, unlike {count} of your {other} moves.")},
                              .lesson.named = {N_("Until late in the game, the middle is the safest place to play.")}},
    [REASON_NO_QUIET_REPLY] = {.tag = "no-quiet-reply",
                               .idea.named = {N_("Leave {opponent} no way to turn only discs on the inside.")},
                               .fact.named = {N_("After {move}, every reply has to turn discs on the outside.")},
                               .lesson.named = {FRONTIER_LESSON}},
    [REASON_GUARDS_EDGE] =
        {.tag = "guards-edge",
         .idea.named = {N_("Careful: {count} of {mover}’s {other} moves would let {opponent} turn an edge disc.")},
         .idea.by_you = {N_("Careful: {count} of your {other} moves would let {opponent} turn an edge disc.")},
         .fact.named = {N_(
             "{move} keeps {mover}’s edge discs out of reach, unlike {count} of {mover}’s {other} moves.")},
         .fact.by_you = {N_("{move} keeps your edge discs out of reach, unlike {count} of your {other} moves.")},
         .lesson.named = {N_("Edge discs are hard to win back, so they are worth guarding.")}},
    [REASON_TAKES_QUIET_SQUARE] =
        {.tag = "takes-quiet-square",
         .idea.named = {N_(
             "See where {opponent} could play while turning little on the outside, and get there first.")},
         .fact.named = {N_("{move} takes a square where {opponent} could have played quietly.")},
         .fact.against_you = {N_("{move} takes a square where you could have played quietly.")},
         .lesson.named = {N_("A quiet move turns at most one disc on the outside, so it gives little away.")}},
    [REASON_ROOM_AHEAD] =
        {.tag = "room-ahead",
         .idea.named = {N_("One move leads, two turns from now, to more choices for {mover} than for {opponent}.")},
         .idea.by_you = {N_("One move leads, two turns from now, to more choices for you than for {opponent}.")},
         .fact.named = N_SEVERAL("Expect {line}, which leaves {mover} {count} moves, against {other} for {opponent}."),
         .fact.by_you = N_SEVERAL("Expect {line}, which leaves you {count} moves, against {other} for {opponent}."),
         .fact.against_you = N_SEVERAL("Expect {line}, which leaves {mover} {count} moves, against {other} for you."),
         .lesson.named = {MOBILITY_LESSON}},

    [REASON_WIPED_OUT] =
        {.tag = "wiped-out",
         .headline.named = {N_("{mover} risked every disc")},
         .headline.by_you = {N_("You risked every disc")},
         .fact.named = {N_("After {line}, {mover} would have no discs left. {better} holds out longer.")},
         .fact.by_you = {N_("After {line}, you would have no discs left. {better} holds out longer.")}},
    [REASON_GIVES_CORNER] =
        {.tag = "gives-corner",
         .headline.named = {N_("{mover} opened a corner")},
         .headline.by_you = {N_("You opened a corner")},
         .fact.named = {N_("{move} lets {opponent} take the corner {squares}; {better} keeps it out of reach.")},
         .fact.against_you = {N_("{move} lets you take the corner {squares}; {better} keeps it out of reach.")},
         .lesson.named = {CORNER_LESSON},
         .legend = N_("Corner opened")},
    [REASON_MISSES_CORNER] = {.tag = "misses-corner",
                              .headline.named = {N_("{mover} passed up a corner")},
                              .headline.by_you = {N_("You passed up a corner")},
                              .fact.named = {N_("The corner {better} was there for the taking, and {move} leaves it.")},
                              .lesson.named = {CORNER_LESSON}},
    [REASON_LEAVES_CORNER] =
        {.tag = "leaves-corner",
         .headline.named = {N_("{mover} left a corner open")},
         .headline.by_you = {N_("You left a corner open")},
         .fact.named = {N_(
             "{opponent} could already reach the corner {squares}. {better} stops that; {move} does not.")},
         .fact.against_you = {N_(
             "You could already reach the corner {squares}. {better} stops that; {move} does not.")},
         .lesson.named = {CORNER_LESSON},
         .legend = N_("Corner left open")},
    [REASON_STUCK_WITH_CORNER] = {.tag = "stuck-with-corner",
                                  .headline.named = {N_("{mover} got stuck with a corner")},
                                  .headline.by_you = {N_("You got stuck with a corner")},
                                  .fact.named = {N_("{move} takes a corner; {better} stays out of it.")},
                                  .lesson.named = {STUCK_LESSON},
                                  .lesson_for_points.named = {LOW_SCORE_LESSON}},
    [REASON_MISSES_TRAP] =
        {.tag = "misses-trap",
         .headline.named = {N_("{mover} missed a trap")},
         .headline.by_you = {N_("You missed a trap")},
         .fact.named = {N_(
             "After {better}, every reply lets {mover} take the corner {squares}. {move} lets {opponent} off.")},
         .fact.by_you = {N_(
             "After {better}, every reply lets you take the corner {squares}. {move} lets {opponent} off.")},
         .fact.against_you = {N_(
             "After {better}, every reply lets {mover} take the corner {squares}. {move} lets you off.")}},
    [REASON_MISSES_FORCED_CORNER] =
        {.tag = "misses-forced-corner",
         .headline.named = {N_("{mover} missed a trap")},
         .headline.by_you = {N_("You missed a trap")},
         .fact.named = {N_("After {better}, {opponent} must take the corner {squares}. {move} leaves a way out.")},
         .fact.against_you = {N_("After {better}, you must take the corner {squares}. {move} leaves a way out.")},
         .lesson.named = {STUCK_LESSON},
         .lesson_for_points.named = {LOW_SCORE_LESSON}},
    [REASON_NEXT_TO_CORNER] = {.tag = "next-to-corner",
                               .headline.named = {N_("{mover} played beside a corner")},
                               .headline.by_you = {N_("You played beside a corner")},
                               .fact.named = {N_(
                                   "{move} stands next to the empty corner {squares}; {better} is safer.")},
                               .lesson.named = {N_("That can give {opponent} a way into the corner.")},
                               .lesson.against_you = {N_("That can give you a way into the corner.")},
                               .legend = N_("Corner at risk")},
    [REASON_CORNER_COULD_WAIT] =
        {.tag = "corner-could-wait",
         .headline.named = {N_("The corner could wait")},
         .fact.named = {N_("{better} should come first: whatever the reply, {mover} can still take {move}.")},
         .fact.by_you = {N_("{better} should come first: whatever the reply, you can still take {move}.")},
         .lesson.named = {N_("A corner that cannot be lost is a spare move for later.")}},
    [REASON_GIVES_ANCHOR] = {.tag = "gives-anchor",
                             .headline.named = {N_("{mover} left an anchor open")},
                             .headline.by_you = {N_("You left an anchor open")},
                             .fact.named = {N_("{move} lets {opponent} take the anchor {squares}; {better} does not.")},
                             .fact.against_you = {N_("{move} lets you take the anchor {squares}; {better} does not.")},
                             .lesson.named = {ANCHOR_LESSON},
                             .legend = N_("Anchor left open")},
    [REASON_MISSES_PASS] =
        {.tag = "misses-pass",
         .headline.named = {N_("{mover} missed a free turn")},
         .headline.by_you = {N_("You missed a free turn")},
         .fact.named = {N_("{better} leaves {opponent} no move, so {mover} could play twice. {move} does not.")},
         .fact.by_you = {N_("{better} leaves {opponent} no move, so you could play twice. {move} does not.")},
         .fact.against_you = {N_("{better} leaves you no move, so {mover} could play twice. {move} does not.")}},
    [REASON_MUST_PASS] =
        {.tag = "must-pass",
         .headline.named = {N_("{mover} ran out of moves")},
         .headline.by_you = {N_("You ran out of moves")},
         .fact.named = {N_("After {move} and the reply {reply}, {mover} must pass. {better} keeps a move in hand.")},
         .fact.by_you = {N_("After {move} and the reply {reply}, you must pass. {better} keeps a move in hand.")},
         .legend = N_("The reply")},
    [REASON_LOSES_CORNER] =
        {.tag = "loses-corner",
         .headline.named = {N_("{mover} let a corner slip")},
         .headline.by_you = {N_("You let a corner slip")},
         .fact.named = {N_("Expect {line}, which gives {opponent} the corner {squares}. {better} holds it longer.")},
         .fact.against_you = {N_("Expect {line}, which gives you the corner {squares}. {better} holds it longer.")},
         .legend = N_("Corner at risk")},
    [REASON_GIVES_KEY_SQUARE] =
        {.tag = "gives-key-square",
         .headline.named = {N_("{mover} gave up the key square")},
         .headline.by_you = {N_("You gave up the key square")},
         .fact.named = {N_("Both sides want {better}, and {move} lets {opponent} get there first.")},
         .fact.against_you = {N_("Both sides want {better}, and {move} lets you get there first.")},
         .lesson.named = {N_("When one square is best for both, take it at once.")}},
    [REASON_GIVES_STABLE] = {.tag = "gives-stable",
                             .headline.named = {N_("{mover} gave discs away for good")},
                             .headline.by_you = {N_("You gave discs away for good")},
                             .fact.named = N_SEVERAL("{move} lets {opponent} play {reply} and keep {count} discs for "
                                                     "good. After {better}, the best reply keeps {other}."),
                             .fact.against_you = N_SEVERAL("{move} lets you play {reply} and keep {count} discs for "
                                                           "good. After {better}, the best reply keeps {other}."),
                             .legend = N_("Lost for good")},
    [REASON_MISSES_STABLE] =
        {.tag = "misses-stable",
         .headline.named = {N_("{mover} passed up safe discs")},
         .headline.by_you = {N_("You passed up safe discs")},
         .fact.named = {N_("{better} makes {other} of {mover}’s discs safe for good; {move} manages {count}.")},
         .fact.by_you = {N_("{better} makes {other} of your discs safe for good; {move} manages {count}.")}},
    [REASON_STUCK_WITH_STABLE] =
        {.tag = "stuck-with-stable",
         .headline.named = {N_("{mover} got stuck with discs")},
         .headline.by_you = {N_("You got stuck with discs")},
         .fact.named = N_SEVERAL("{move} adds {count} discs that {mover} can never get rid of; {better} adds {other}."),
         .fact.by_you = N_SEVERAL("{move} adds {count} discs that you can never get rid of; {better} adds {other}."),
         .lesson.named = {FLIPS_LESSON},
         .lesson_for_points.named = {LOW_SCORE_LESSON}},
    [REASON_GIVES_LAST_MOVE] = {.tag = "gives-last-move",
                                .headline.named = {N_("{mover} gave up the last word")},
                                .headline.by_you = {N_("You gave up the last word")},
                                .fact.named = {N_("{move} goes first in a region of two empty squares, and {opponent} "
                                                  "can finish it at {squares}. {better} leaves it for later.")},
                                .fact.against_you = {N_("{move} goes first in a region of two empty squares, and you "
                                                        "can finish it at {squares}. {better} leaves it for later.")},
                                .lesson.named = {REGION_LESSON},
                                .legend = N_("The last square")},
    [REASON_OPENS_MOVES] =
        {.tag = "opens-moves",
         .headline.named = {N_("{mover} gave {opponent} room")},
         .headline.by_you = {N_("You gave {opponent} room")},
         .headline.against_you = {N_("{mover} gave you room")},
         .fact.named = N_SEVERAL("{move} gives {opponent} {count} moves to choose from; {better} allows only {other}."),
         .fact.against_you = N_SEVERAL("{move} gives you {count} moves to choose from; {better} allows only {other}."),
         .lesson.named = {MOBILITY_LESSON}},
    [REASON_RUNS_SHORT] =
        {.tag = "runs-short",
         .headline.named = {N_("{mover} ran short of moves")},
         .headline.by_you = {N_("You ran short of moves")},
         .fact.named =
             N_PLURAL("{move} and the reply {reply} leave {mover} just {count} move; with {better} it is {other}.",
                      "{move} and the reply {reply} leave {mover} just {count} moves; with {better} it is {other}."),
         .fact.by_you =
             N_PLURAL("{move} and the reply {reply} leave you just {count} move; with {better} it is {other}.",
                      "{move} and the reply {reply} leave you just {count} moves; with {better} it is {other}."),
         .lesson.named = {MOBILITY_LESSON}},
    [REASON_EXPOSES_DISCS] = {.tag = "exposes-discs",
                              .headline.named = {N_("{mover} turned too much outside")},
                              .headline.by_you = {N_("You turned too much outside")},
                              .fact.named =
                                  N_SEVERAL("{move} turns {count} discs on the outside; {better} turns {other}."),
                              .lesson.named = {FRONTIER_LESSON}},
    [REASON_TURNS_MANY] = {.tag = "turns-many",
                           .headline.named = {N_("{mover} turned too many")},
                           .headline.by_you = {N_("You turned too many")},
                           .fact.named = N_SEVERAL("{move} turns {count} discs; {better} turns {other}."),
                           .lesson.named = {FLIPS_LESSON},
                           .lesson_for_points.named = {LOW_SCORE_LESSON}},
    [REASON_BIG_REPLY] =
        {.tag = "big-reply",
         .headline.named = {N_("{mover} allowed a big reply")},
         .headline.by_you = {N_("You allowed a big reply")},
         .fact.named = N_SEVERAL(
             "{move} lets {opponent} turn {count} discs with {reply}; the best reply to {better} turns {other}."),
         .fact.against_you =
             N_SEVERAL("{move} lets you turn {count} discs with {reply}; the best reply to {better} turns {other}.")},
    [REASON_SHORT_AHEAD] =
        {.tag = "short-ahead",
         .headline.named = {N_("{mover} lost room to move")},
         .headline.by_you = {N_("You lost room to move")},
         .fact.named =
             N_PLURAL("Expect {line}, which leaves {mover} {count} move; {better line} leaves {other}.",
                      "Expect {line}, which leaves {mover} {count} moves; {better line} leaves {other}."),
         .fact.by_you = N_PLURAL("Expect {line}, which leaves you {count} move; {better line} leaves {other}.",
                                 "Expect {line}, which leaves you {count} moves; {better line} leaves {other}."),
         .lesson.named = {MOBILITY_LESSON}},
    [REASON_OPENS_AHEAD] =
        {.tag = "opens-ahead",
         .headline.named = {N_("{mover} gave {opponent} room")},
         .headline.by_you = {N_("You gave {opponent} room")},
         .headline.against_you = {N_("{mover} gave you room")},
         .fact.named =
             N_SEVERAL("Expect {line}, which gives {opponent} {count} moves; {better line} allows only {other}."),
         .fact.against_you =
             N_SEVERAL("Expect {line}, which gives you {count} moves; {better line} allows only {other}."),
         .lesson.named = {MOBILITY_LESSON}},
    [REASON_GIVES_STABLE_AHEAD] =
        {.tag = "gives-stable-ahead",
         .headline.named = {N_("{mover} gave discs away for good")},
         .headline.by_you = {N_("You gave discs away for good")},
         .fact.named =
             N_SEVERAL("Expect {line}, which gives {opponent} {count} discs for good; {better line} gives {other}."),
         .fact.against_you =
             N_SEVERAL("Expect {line}, which gives you {count} discs for good; {better line} gives {other}.")},
    [REASON_EXPOSED_AHEAD] =
        {.tag = "exposed-ahead",
         .headline.named = {N_("{mover} ended up on the outside")},
         .headline.by_you = {N_("You ended up on the outside")},
         .fact.named = N_SEVERAL(
             "Expect {line}, which leaves {mover} {count} discs on the outside; {better line} leaves {other}."),
         .fact.by_you =
             N_SEVERAL("Expect {line}, which leaves you {count} discs on the outside; {better line} leaves {other}."),
         .lesson.named = {FRONTIER_LESSON}},

    [REASON_WINS_BY_FORCE] = {.tag = "wins-by-force", .fact.named = {N_("Proved: it wins by {count} with best play.")}},
    [REASON_DRAWS_BY_FORCE] = {.tag = "draws-by-force", .fact.named = {N_("Proved: it holds a draw with best play.")}},
    [REASON_THROWS_WIN] = {.tag = "throws-win",
                           .headline.named = {N_("{mover} let the win slip")},
                           .headline.by_you = {N_("You let the win slip")},
                           .fact.named = {N_("Proved: {better} wins by {other}, and {move} does not win.")}},
    [REASON_THROWS_DRAW] = {.tag = "throws-draw",
                            .headline.named = {N_("{mover} let the draw slip")},
                            .headline.by_you = {N_("You let the draw slip")},
                            .fact.named = {N_("Proved: {better} draws, and {move} loses by {count}.")}},
};
