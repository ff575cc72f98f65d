#pragma once

/* At move 41, with 20 squares empty, g7 is the only draw. Move 59 takes a1. */
#define LINE_TO_A_HIDDEN_DRAW                                                                                          \
    "e6f6d3d6f5c4c5c6b6a6b5a4d7e8c8e3c7c3f7f4g3e7f3h3d8b8a5b4e2e1f2f8d1c1a3a2d2g8b7c2"                                 \
    "g7h8g5a8h7h4h5g6a7h6g4g1f1g2b2b3h1h2a1b1"
