#include "ui/review/story.h"

Story story_begin(const Reviewer *reviewer) {
    const Voice voice = voice_for_game(&reviewer_game(reviewer)->terms);
    return (Story){.reviewer = reviewer,
                   .review = reviewer_review(reviewer),
                   .voice = voice,
                   .hero = voice.is_reader[SIDE_WHITE] ? SIDE_WHITE : SIDE_BLACK,
                   .point = -1,
                   .told_first_judged = -1};
}

static Comment describe(const Story *story, int index, Told *told) {
    const Review *review = story->review;
    return commentary_describe_move(&review->judgements[index], &review->record.variant, &story->voice, told);
}

static void find_turning_points(Story *story) {
    story->points = review_find_turning_points(story->review, &reviewer_game(story->reviewer)->terms);
    Told told = {0};
    for (int i = 0; i < story->points.count; i++) {
        story->point_comments[i] = describe(story, story->points.moves[i], &told);
    }
}

/* A player who steps through the game has read the comments on the earlier moves. */
static void describe_viewed_move(Story *story, int index) {
    Told told = {0};
    for (int i = story->review->first_judged; i <= index; i++) {
        story->comment = describe(story, i, &told);
    }
    for (int i = 0; i < story->points.count; i++) {
        if (story->points.moves[i] == index) {
            story->point = i;
            story->comment = story->point_comments[i];
        }
    }
}

void story_update(Story *story) {
    const Review *review = story->review;
    const int index = reviewer_viewpoint(story->reviewer)->line.count;
    const bool is_judged =
        !reviewer_is_on_side_line(story->reviewer) && index >= review->first_judged && index < review->record.count;
    const Judgement *judgement = is_judged ? &review->judgements[index] : NULL;
    const bool has_grown = review->first_judged != story->told_first_judged;
    if (has_grown && review_is_complete(review)) {
        find_turning_points(story);
    }
    if (has_grown || judgement != story->judgement) {
        story->told_first_judged = review->first_judged;
        story->judgement = judgement;
        story->point = -1;
        if (is_judged) {
            describe_viewed_move(story, index);
        }
    }
}
