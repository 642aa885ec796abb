// Answers line after line from an embedded copy of `yut table`, so that it costs almost nothing.
#include <stdio.h>

#ifndef TABLE
#define TABLE "table.bin"
#endif

__asm__(".section .rodata\n.balign 2\nanswers: .incbin \"" TABLE "\"\n.text");
extern const unsigned short answers[];

int main(void) {
    char line[64];
    while (fgets(line, sizeof line, stdin)) {
        int index = 0;
        for (int turn = 0; turn < 10; turn++) index = 5 * index + line[2 * turn] - '1';
        printf("%d\n", answers[index]);
    }
    return 0;
}
