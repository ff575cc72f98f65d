#include "cli/figures.h"

#include "base/clock.h"

ShortText figure_count(uint64_t count) {
    ShortText groups = {{0}};
    for (; count >= 1000; count /= 1000) {
        groups = text_format(",%03d%s", (int)(count % 1000), groups.chars);
    }
    return text_format("%d%s", (int)count, groups.chars);
}

ShortText figure_margin(int margin) {
    return text_format("%s%d", margin > 0 ? "+" : "", margin);
}

ShortText figure_duration(double seconds) {
    const int whole = (int)seconds;
    if (whole < 60) {
        return text_format("%.2f s", seconds);
    }
    return whole < 3600 ? text_format("%d min %02d s", whole / 60, whole % 60)
                        : text_format("%d h %02d min", whole / 3600, whole / 60 % 60);
}

double figure_seconds_since(int64_t began_us) {
    return (double)(clock_now_us() - began_us) / 1e6;
}
