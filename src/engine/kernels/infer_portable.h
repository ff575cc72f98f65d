/* The network's arithmetic, in plain C. */
#pragma once

/* The output, in units of 1 / OUTPUT_ONE. */
static inline int infer(const Network *network, const Features *features) {
    int16_t inputs[INPUT_WIDTH] = {0};
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const Row *row = &network->rows[features->rows[pattern]];
        for (int i = 0; i < ROW_WIDTH; i++) {
            inputs[i] = (int16_t)(inputs[i] + row->values[i]);
        }
    }
    memcpy(&inputs[ROW_WIDTH], features->counts, sizeof features->counts);

    const Head *head = &network->heads[features->phase];
    int32_t sums[HIDDEN_WIDTH];
    memcpy(sums, head->biases, sizeof sums);
    for (int i = 0; i < INPUT_WIDTH; i += 2) {
        for (int unit = 0; unit < HIDDEN_WIDTH; unit++) {
            sums[unit] += inputs[i] * head->weights[i / 2][unit][0] + inputs[i + 1] * head->weights[i / 2][unit][1];
        }
    }
    int output = head->output_bias;
    for (int unit = 0; unit < HIDDEN_WIDTH; unit++) {
        output += int_min(int_max(sums[unit], 0) >> HIDDEN_SHIFT, HIDDEN_LIMIT) * head->output_weights[unit];
    }
    return output;
}
