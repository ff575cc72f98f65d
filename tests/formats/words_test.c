/* The steps from free text to a line's moves: tidying it, cutting it into tokens, and weighing those. */
#include "formats/text/move_line.h"
#include "formats/text/tidy.h"
#include "formats/text/tokens.h"
#include "game/game.h"
#include "support/check.h"

/* Each case is a text, and what `describe` must make of it. */
static void check_cases(const char *const cases[][2], size_t count, void (*describe)(const char *, Buffer *)) {
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        Buffer found = {0};
        describe(cases[i][0], &found);
        if (!text_equals(buffer_text(&found), cases[i][1])) {
            print_error("\"%s\" gives \"%s\", not \"%s\"\n", cases[i][0], buffer_text(&found), cases[i][1]);
            failures++;
        }
        buffer_release(&found);
    }
    assert_int_equal(failures, 0);
}

static void tidy(const char *text, Buffer *out) {
    buffer_append_text(out, text);
    tidy_text(out);
}

static void what_carried_a_text_is_taken_off(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"a\nb&nbsp;c\n\nd", "a\nb c\n\nd"},
        {"&quot;\\\"\\n\\r\\t&x", "\"\"   &x"},
        {"a\uFE0F\uFE0E\u200B\u200E\uFEFFb\n", "ab\n"},
        {"①⑳㉑㉟㊱㊿❶❿⓫⓴", " 1  20  21  35  36  50  1  10  11  20 "},
        {"⑴❵➀⓵⓪㉐㉠㊰㋀", "(1)❵➀⓵0PTEᄀ夜1月"},
        {"ｆ５é", "f5é"},
        {"\033[38;5;16mX\033[0mO\033[1A", "XOA"},
        {"<p>a</p><h1>b</h6><h7><h0><>< b><a x>", " a  b <h7><h0><>< b><a x>"},
        {"www.x.org/f5d6 and", " :// f5d6  and"},
        {"(http://x.org/f5d6)", "(http :// f5d6 )"},
        {"\"http:\\/\\/x.org?g=f5\"", "\"http :// f5 \""},
        {"://x.org/about", " ://  "},
        {"://x/f5d6/c4e3", " :// f5d6 "},
        {"://x/f5/c4e3", " :// c4e3 "},
        {"://x/a1zz/", " ://  "},
        {"://x/a1z/", " :// a1z "},
        {"://x?a=f5d6c3&kifu=d3", " :// kifu=d3 "},
        {"://x?a=f5d6c3&record=d3&moves=", " :// record=d3 "},
        {"://x?g=f5%21%20%7E%7F%e9+d6%2", " :// f5! ~   d6%2 "},
        {"://x?g=f5%2zd6%z2c3%2C", " :// f5%2zd6%z2c3, "},
        {"://x?b=-----OX--XO-----&colour=w&m=c1", " -----OX--XO----- w :// c1 "},
        {"#moves=f5", " :// moves=f5 "},
    };
    check_cases(CASES, COUNT_OF(CASES), tidy);
}

/* A letter for the kind, the text, and the value where the kind has one. */
static void cut(const char *text, Buffer *out) {
    Tokens tokens = {.rest = span_of(text)};
    for (Token token; (token = tokens_take(&tokens)).kind != TOKEN_END;) {
        tokens.has_moves |= token.kind == TOKEN_MOVES;
        buffer_print(out, "%s%c:%s", out->length > 0 ? " " : "", " M!?#SLNJRKUW"[token.kind],
                     span_text(token.text).chars);
        if (strchr("!?#SL", " M!?#SLNJRKUW"[token.kind]) != NULL) {
            buffer_print(out, "=%d", token.value);
        }
    }
    buffer_print(out, "%s%s", tokens.skipped & SKIPPED_COMMENTS ? " +comment" : "",
                 tokens.skipped & SKIPPED_VARIATIONS ? " +variation" : "");
}

static void a_line_is_cut_into_tokens(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"f5D6pass p16 F-5 -- ---- --- --> -", "M:f5D6pass M:p16 M:F-5 M:-- M:----"},
        {"f44 z5 Z9 a0 f5x f5xx f5xxx z5xx", "!:f44=1 !:z5=1 !:Z9=1 !:a0=1 !:f5x=1 !:f5xx=1 W:f5xxx W:z5xx"},
        {"f5dd6 f5xxd6 f5xxxd6 f5d6c3d3c4xxx f5d6c3d3xxx",
         "!:f5dd6=2 !:f5xxd6=2 W:f5xxxd6 !:f5d6c3d3c4xxx=5 W:f5d6c3d3xxx"},
        {"a0a1 q1a1 a1a17 a12a1", "!:a0a1=2 !:q1a1=2 !:a1a17=2 M:a12a1"},
        {"z zz AZ zzz zz:", "?:z=1 ?:zz=1 ?:AZ=1 W:zzz W:zz"},
        {"0 9 999 1000 1.5 33-31 1/2 0:07 7. 8-", "#:0=0 #:9=9 #:999=999 #:7=7 #:8=8"},
        {"1f5 12f5d6 4c 4d 4cc 44c 2nd 1f5d6x", "#:1=1 M:f5 #:12=12 M:f5d6 ?:4c=1 !:1f5d6x=2"},
        {"10:30pm 1.5f5 1.5pa 1.5abc", "M:f5 M:pa W:abc"},
        {"+2 -1.5 $14 + 3 -1f5d6x", "#:3=3 !:1f5d6x=2"},
        {"Bf5 Wp16 bf5 Bf5d6 B12 Black o", "S:B=0 M:f5 S:W=1 M:p16 !:bf5=1 !:Bf5d6=2 M:B12 S:Black=0 S:o=1"},
        {"Transcript Table then Better transcripts", "L:Transcript=0 N:Table J:then R:Better W:transcripts"},
        {"Winning move moves", "W:Winning W:move L:moves=0"},
        {"Tiger f5 move", "W:Tiger M:f5 L:move=0"},
        {"1 move", "#:1=1 L:move=0"},
        {"abcdefghijklm abcdefghijklmn abcdefghijklmnopq", "W:abcdefghijklm W:abcdefghijklmn W:abcdefghijklmnopq"},
        {"\"at_the_end\": 'sq': moves= id=", "K:at_the_end K:sq L:moves=1 N:id"},
        {"last_x= best_x= legal_x= valid_x= x_y", "R:last_x R:best_x R:legal_x R:valid_x S:x=0 ?:y=1"},
        {"Ann to move Bob to play", "R:Ann J:to W:move R:Bob J:to J:play"},
        {"棋譜手目手パス・ー白虎→«😀、é", "L:棋譜=0 S:白=1 W:虎 W:é"},
        {"с3 虎3 с", "!:с3=1 W:虎 #:3=3 W:с"},
        {"f5 (d6) {c3} d3", "M:f5 M:d3 +comment +variation"},
        {"f5 (12) d6 (1 x)", "M:f5 #:12=12 M:d6 +comment"},
        {"f5 () d6", "M:f5 M:d6 +comment"},
        {"f5 (d6 {c3}", "M:f5 M:d6 M:c3"},
        {"{\"k\":1} (f5)", "K:k #:1=1 M:f5"},
        {"{'k':1}", "K:k #:1=1"},
        {"(://)", "U:://"},
        {"Game #f5 (d6) #c3", "W:Game M:f5 +comment +variation"},
        {"f5 #", "M:f5"},
        {"f5 %x", "M:f5 +comment"},
        {"f5 / d6 // c3", "M:f5 M:d6 +comment"},
        {"f5; 2. d6;z9;pass; no", "M:f5 #:2=2 M:d6 !:z9=1 M:pass +comment"},
    };
    check_cases(CASES, COUNT_OF(CASES), cut);
}

/* The moves, with "?" for a slip and brackets for an aside; the longest run; and each sign that is set. */
static void weigh(const char *text, Buffer *out) {
    MoveLine line;
    move_line_read(span_of(text), &line);
    for (int i = 0; i < line.moves.count; i++) {
        const WrittenMove *move = &line.moves.items[i];
        buffer_print(out, "%s%s", move->number != UNNUMBERED ? text_format("%d.", move->number).chars : "",
                     !move->has_side            ? ""
                     : move->side == SIDE_BLACK ? "B"
                                                : "W");
        buffer_print(out, move->is_aside ? "[%s] " : "%s ",
                     move->square == SQUARE_NONE ? "?" : square_name(move->square).chars);
    }
    const Variant othello = variant_standard(8, 8);
    buffer_print(out, "%d/%d@%d%s%s%s%s%s%s%s", line.longest.weight, line.weight, line.longest.start,
                 line.has_words ? " words" : "", line.is_embedded ? " embedded" : "",
                 line.is_labelled ? " labelled" : "", line.is_glued ? " glued" : "", line.is_remark ? " remark" : "",
                 line.is_link ? " link" : "", move_line_is_substantial(&line) ? "" : " slight");
    if (move_line_opens_game(&line, &othello)) {
        buffer_print(out, " opens@%d", move_line_find_start(&line, &othello));
    }
}

static const char *const WEIGHED_LINES[][2] = {
    {"", "0/0@0 slight"},
    {"f5", "f5 1/1@0 opens@0"},
    {"a1", "a1 1/1@0"},
    {"f5d6", "f5 d6 2/2@0 glued opens@0"},
    {"f5 a1", "f5 a1 2/2@0"},
    {"d6 e6", "d6 e6 2/2@0 opens@0"},
    {"f5 pass pass pass d6", "f5 pass pass d6 2/2@0 opens@0"},
    {"pass pass pass f5", "pass pass f5 1/1@2 opens@0"},
    {"1. B f5 2. W d6 c3", "1.Bf5 2.Wd6 c3 3/3@0 opens@0"},
    {"1. White Moves: f5", "f5 1/1@0 labelled opens@0"},
    {"1. White Tiger f5", "f5 1/1@0 words embedded slight opens@0"},
    {"Tiger -- f5 d6 -- done", "f5 d6 2/2@0 words embedded opens@0"},
    {"Tiger moves f5", "f5 1/1@0 words labelled opens@0"},
    {"Moves Tiger f5", "f5 1/1@0 words embedded slight opens@0"},
    {"better f5 d6", "f5 d6 2/2@0 words embedded remark slight opens@0"},
    {"better move f5", "f5 1/1@0 words embedded remark slight opens@0"},
    {"better moves=f5", "f5 1/1@0 words labelled opens@0"},
    {"better :// f5", "f5 1/1@0 words embedded link slight opens@0"},
    {"f5 better d3 2. d6 c3", "f5 2.d6 c3 2/3@1 words opens@0"},
    {"f5 d6 maybe c3", "f5 d6 [c3] 2/3@0 words opens@0"},
    {"f5 maybe d6", "f5 d6 1/2@0 words opens@0"},
    {"1. f5 maybe d6", "1.f5 [d6] 1/2@0 words opens@0"},
    {"Moves f5 maybe d6", "f5 [d6] 1/2@0 words labelled opens@0"},
    {"f5 d6 good 3. c3", "f5 d6 3.c3 2/3@0 words opens@0"},
    {"Game 1 f5 maybe 2 d6", "1.f5 2.d6 1/2@0 words embedded slight opens@0"},
    {"f5 d6 again f5 d6", "f5 d6 2/2@0 words opens@0"},
    {"f5 d6 again f5 f6", "f5 d6 f5 f6 2/4@0 words opens@0"},
    {"f5 d6 again f5 d6 c3", "f5 d6 f5 d6 c3 3/5@2 words opens@2"},
    {"f5 again f5", "f5 f5 1/2@0 words"},
    {"f5 then d6 c3 then d3", "f5 d6 c3 d3 3/4@1 words opens@0"},
    {"1 plays f5", "f5 1/1@0 words opens@0"},
    {"sq=f5 d6 sq=c3 other=d3", "f5 d6 c3 [d3] 2/4@0 opens@0"},
    {"table b2 f5", "f5 1/1@0 words embedded slight opens@0"},
    {"table f5d6", "f5 d6 2/2@0 words embedded glued opens@0"},
    {"id=f5d6", "0/0@0 words slight"},
    {"round: f5 d6", "f5 d6 2/2@0 words embedded opens@0"},
    {"round: b12", "0/0@0 words slight"},
    {"b12: f5", "f5 1/1@0 words embedded slight opens@0"},
    {"1. f5: d6", "1.f5 d6 2/2@0 opens@0"},
    {"f5 d6: c3", "f5 d6 c3 3/3@0 opens@0"},
    {"f5: 1", "f5 1/1@0 opens@0"},
    {"Game b2 f5d6", "b2 f5 d6 2/3@1 words embedded glued opens@1"},
    {"Game b2 a10", "b2 a10 2/2@0 words embedded"},
    {"a1 vs. Ann a2 Ann a3 Ann f5 d6", "a1 a2 a3 f5 d6 2/5@3 words opens@3"},
    {"a1 Ann a2 Ann a3 Ann a4 Ann f5 d6", "a1 a2 a3 a4 f5 d6 2/6@4 words"},
    {"1. a1 Ann f5 d6", "1.a1 f5 d6 2/3@1 words"},
    {"Moves a1 Ann f5 d6", "a1 f5 d6 2/3@1 words labelled"},
    {"r1", "? 1/1@0 words"},
    {"f44", "? 1/1@0"},
    {"z5d6x", "? 2/2@0 glued"},
    {"f5 zz", "f5 1/1@0 words opens@0"},
    {"f5 d6 cc", "f5 d6 ? 3/3@0 opens@0"},
    {"1. f5 cc 2", "1.f5 ? 2/2@0"},
    {"1. cc f5", "1.? f5 2/2@0"},
    {"f5 d6 cc Ann", "f5 d6 2/2@0 words opens@0"},
    {"f5 d6 B+R", "f5 d6 2/2@0 words opens@0"},
};

static void a_line_is_weighed_as_moves(void **state) {
    (void)state;
    check_cases(WEIGHED_LINES, COUNT_OF(WEIGHED_LINES), weigh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_carried_a_text_is_taken_off),
        cmocka_unit_test(a_line_is_cut_into_tokens),
        cmocka_unit_test(a_line_is_weighed_as_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
