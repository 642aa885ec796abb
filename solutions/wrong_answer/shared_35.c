/* Bug: a piece on 25, the inner 30 or 40 is marked on every path that has the cell,
   but a piece on 35 only on its own. */
#include <stdbool.h>
#include <stdio.h>

/* The paths are aligned at their ends, so a shared cell has one column. */
enum { COL_25 = 17, COL_30 = 18, COL_40 = 20, OUT = 21 };

static const int points[4][OUT + 1] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {[13] = 10, 13, 16, 19, 25, 30, 35, 40},
    {[14] = 20, 22, 24, 25, 30, 35, 40},
    {[13] = 30, 28, 27, 26, 25, 30, 35, 40},
};

typedef struct {
    int path, col;
} Spot;

static const Spot entrance[3] = {{1, 13}, {2, 14}, {3, 13}};
static Spot mal[4];
static bool visited[4][OUT + 1];
static int dice[10];

static void mark(Spot s, bool on)
{
    if (s.col == OUT)
        return;
    visited[s.path][s.col] = on;
    if (s.col == COL_40 || (s.path != 0 && (s.col == COL_25 || s.col == COL_30)))
        for (int path = s.col == COL_40 ? 0 : 1; path < 4; path++)
            visited[path][s.col] = on;
}

static int solve(int depth)
{
    int max = 0;

    if (depth == 10)
        return 0;
    for (int i = 0; i < 4; i++) {
        Spot cur = mal[i], next = {cur.path, cur.col + dice[depth]};

        if (cur.col == OUT || (i > 0 && mal[i - 1].col == 0))
            continue;
        if (next.col > OUT)
            next.col = OUT;
        if (next.path == 0 && next.col < COL_40 && next.col % 5 == 0)
            next = entrance[next.col / 5 - 1];
        if (visited[next.path][next.col])
            continue;

        mark(cur, false);
        mark(next, true);
        mal[i] = next;
        int total = points[next.path][next.col] + solve(depth + 1);
        if (total > max)
            max = total;
        mal[i] = cur;
        mark(next, false);
        mark(cur, true);
    }
    return max;
}

int main(void)
{
    for (int i = 0; i < 10; i++)
        if (scanf("%d", &dice[i]) != 1)
            return 1;
    printf("%d\n", solve(0));
    return 0;
}
