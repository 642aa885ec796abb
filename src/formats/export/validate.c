// Accepts exactly ten dice from 1 to 5, with single spaces between them and one final newline.
#include <stdio.h>

enum { VALID = 42, INVALID = 43, TURNS = 10 };

int main(void) {
    for (int turn = 1; turn <= TURNS; turn++) {
        int face = getchar();
        int after = getchar();
        if (face < '1' || face > '5' || after != (turn < TURNS ? ' ' : '\n')) {
            fprintf(stderr, "die %d is not one digit from 1 to 5 and its separator\n", turn);
            return INVALID;
        }
    }
    if (getchar() != EOF) {
        fputs("there is text after the line\n", stderr);
        return INVALID;
    }
    return VALID;
}
