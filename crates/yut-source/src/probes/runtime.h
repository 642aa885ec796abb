/* Logs how the program plays. It includes nothing, since a header's names could clash with the
   program's, and it reads its request before any of the program's initialisers runs. */
typedef long long yut_int;
#ifdef _MSC_VER
#ifdef __cplusplus
extern "C" {
#endif
int __cdecl _read(int, void *, unsigned);
int __cdecl _write(int, const void *, unsigned);
void __cdecl _exit(int);
void(__cdecl *__cdecl signal(int, void(__cdecl *)(int)))(int);
#ifdef __cplusplus
}
#endif
#define yut_read _read
#define yut_write _write
#define yut_exit _exit
#define yut_signal signal
static void yut_start(void);
#pragma section(".CRT$XCT", read)
__declspec(allocate(".CRT$XCT")) void (*yut_first)(void) = yut_start;
#else
#define YUT_QUOTED(text) #text
#define YUT_SYMBOL(prefix, name) YUT_QUOTED(prefix) name
#define YUT_IS(name) __asm__(YUT_SYMBOL(__USER_LABEL_PREFIX__, name))
extern long yut_read(int, void *, __SIZE_TYPE__) YUT_IS("read");
extern long yut_write(int, const void *, __SIZE_TYPE__) YUT_IS("write");
extern void yut_exit(int) YUT_IS("_exit");
extern void *yut_signal(int, void (*)(int)) YUT_IS("signal");
__attribute__((constructor(101))) static void yut_start(void);
#endif

enum { YUT_SITES = 64, YUT_SAMPLES = 400, YUT_PLAYS = 100000, YUT_TURNS = 15, YUT_QUEUED = 1 << 21 };
enum { YUT_SITE, YUT_SHAPE, YUT_SCORE, YUT_TURN, YUT_AT_START, YUT_DIRECTION };
enum { YUT_SAMPLE_ALL = -1, YUT_POINTS = 1, YUT_QUEUE = 3 };

typedef struct { unsigned words[4]; } yut_branches;
static yut_int yut_request[6];
static volatile int yut_line;

/* A play that is not followed any further goes by the complement of the last one that is. */
static struct { yut_int score; int child, sibling; yut_branches refused; } yut_plays[YUT_PLAYS];
static struct { int play; yut_branches ran; } yut_queue[YUT_QUEUED];
static int yut_play_count = 1, yut_latest, yut_tried = -1, yut_has_begun;
static yut_int yut_total, yut_pushed, yut_popped;
static yut_branches yut_ran, yut_none;

static void yut_say(const char *word, const yut_int *numbers, int count) {
    char line[400];
    int end = 0;
    for (const char *c = "@yut "; *c; c++) line[end++] = *c;
    while (*word) line[end++] = *word++;
    for (int nth = 0; nth < count; nth++) {
        unsigned long long rest = numbers[nth] < 0 ? 0ull - numbers[nth] : numbers[nth], unit = 1;
        line[end++] = ' ';
        if (numbers[nth] < 0) line[end++] = '-';
        while (rest / unit > 9) unit *= 10;
        for (; unit; unit /= 10) line[end++] = (char)('0' + rest / unit % 10);
    }
    line[end++] = '\n';
    yut_write(1, line, end);
}

static void yut_say_branches(const char *word, yut_int first, yut_int second, yut_branches ran) {
    yut_int numbers[] = {first, second, ran.words[0], ran.words[1], ran.words[2], ran.words[3]};
    yut_say(word, numbers, 6);
}

static int yut_logged_play(void) { return yut_latest < 0 ? ~yut_latest : yut_latest; }

static void yut_say_pair(const char *word, yut_int first, yut_int second) {
    yut_int numbers[] = {first, second};
    yut_say(word, numbers, 2);
}

static void yut_end(const char *word, int line) {
    yut_say_pair(word, line, yut_logged_play());
    yut_exit(0);
}

static void yut_crash(int number) { (void)number, yut_end("crash", yut_line); }

static void yut_start(void) {
    char c = 0;
    for (int nth = 0, sign = 1; nth < 6 && yut_read(0, &c, 1) == 1;) {
        if (c == '-') sign = -1;
        else if (c >= '0') yut_request[nth] = 10 * yut_request[nth] + sign * (c - '0');
        else nth++, sign = 1;
    }
#ifndef __wasm__
    /* SIGILL, SIGABRT, SIGFPE and SIGSEGV */
    yut_signal(4, yut_crash), yut_signal(6, yut_crash), yut_signal(8, yut_crash), yut_signal(11, yut_crash);
#endif
}

static int yut_test(int branch, int outcome) {
    yut_ran.words[(branch + outcome) / 32] |= 1u << (branch + outcome) % 32;
    return outcome;
}

static yut_int yut_index(yut_int index, yut_int size, int at) {
    static int has_said;
    if ((index < 0 || index >= size) && !has_said) {
        yut_int numbers[] = {at, index, size, yut_logged_play()};
        yut_say("outside", numbers, 4);
        has_said = 1;
    }
    return index;
}

static void yut_round(int line, int is_stuck) {
    /* A prime, so that the samples fall evenly on the loops. */
    static int until_sample = 100003;
    yut_int number = line;
    if (is_stuck) yut_end("loop", line);
    if (--until_sample == 0) yut_say("busy", &number, 1), until_sample = 100003;
}

static int yut_enter(int line) {
    static yut_int top;
    char here = 0;
    if (!top) top = (yut_int)&here;
    /* Far more than ten turns take, and less than the stack. */
    if (top - (yut_int)&here > 8 << 20) yut_end("deep", line);
    yut_round(line, 0);
    return yut_latest;
}

static void yut_attempt(int play) {
    if (yut_tried >= 0) {
        unsigned is_new = 0, *known = yut_plays[yut_tried].refused.words;
        for (int nth = 0; nth < 4; nth++) is_new |= yut_ran.words[nth] & ~known[nth], known[nth] |= yut_ran.words[nth];
        if (is_new) yut_say_branches("refused", yut_tried, 0, yut_ran);
    }
    yut_tried = play, yut_ran = yut_none;
}

static void yut_attempt_at(int site) {
    if (site == yut_request[YUT_SITE]) yut_attempt(yut_latest);
}

static void yut_keep(yut_int best) {
    static yut_int kept;
    if (best == yut_total && best != kept) yut_say_pair("kept", yut_logged_play(), kept = best);
}

static void yut_push(void) {
    if (yut_request[YUT_SITE] == YUT_SAMPLE_ALL && yut_pushed++ < YUT_SAMPLES) yut_say("push", 0, 0);
    if (yut_request[YUT_SHAPE] == YUT_QUEUE && yut_has_begun) {
        if (yut_pushed - yut_popped == YUT_QUEUED) yut_end("lost", 0);
        yut_queue[yut_pushed % YUT_QUEUED].play = yut_latest;
        yut_queue[yut_pushed++ % YUT_QUEUED].ran = yut_ran;
    }
    yut_tried = -1;
}

static int yut_step(int parent, yut_int score) {
    static int is_full;
    if (parent < 0) return parent;
    int play = yut_plays[parent].child;
    while (play && yut_plays[play].score != score) play = yut_plays[play].sibling;
    if (!play && yut_play_count == YUT_PLAYS) {
        if (!is_full) yut_say("full", 0, 0), is_full = 1;
        return ~parent;
    }
    if (!play) {
        play = yut_play_count++;
        yut_plays[play].score = score, yut_plays[play].sibling = yut_plays[parent].child;
        yut_plays[parent].child = play;
        yut_say_branches("step", parent, score, yut_ran);
    }
    yut_int points = score - yut_plays[parent].score;
    return points < 0 || points > 40 ? ~play : play;
}

static void yut_follow(const yut_int *values) {
    static yut_int totals[YUT_TURNS + 1], depth, top, is_lost;
    static int path[YUT_TURNS + 1];
    yut_int score = values[yut_request[YUT_SCORE]];
    yut_int turn = (values[yut_request[YUT_TURN]] - yut_request[YUT_AT_START]) * yut_request[YUT_DIRECTION];
    int is_queue = yut_request[YUT_SHAPE] == YUT_QUEUE;
    if (is_queue ? !yut_has_begun || yut_popped == yut_pushed : turn == 0) {
        yut_attempt(-1);
        yut_latest = 0, yut_total = depth = 0, yut_has_begun = 1;
        return;
    }
    if (is_queue) {
        yut_attempt(-1);
        yut_ran = yut_queue[yut_popped % YUT_QUEUED].ran;
        yut_latest = yut_step(yut_queue[yut_popped++ % YUT_QUEUED].play, yut_total = score);
    } else if (turn < 0 || turn > YUT_TURNS || turn > depth + 1) {
        if (!is_lost) yut_say("lost", 0, 0), is_lost = 1;
    } else {
        yut_total = totals[turn] = score + (yut_request[YUT_SHAPE] == YUT_POINTS ? totals[turn - 1] : 0);
        yut_latest = path[turn] = yut_step(path[turn - 1], yut_total);
        depth = turn;
    }
    yut_tried = -1, yut_ran = yut_none;
    if (yut_total > top) yut_say_pair("top", yut_logged_play(), top = yut_total);
}

/* The first of the numbers is the site. */
static void yut_sample(const yut_int *numbers, int count) {
    static int visits[YUT_SITES], has_score[YUT_SITES];
    int site = (int)numbers[0];
    if (++visits[site] <= YUT_SAMPLES) yut_say("sample", numbers, count);
    for (int nth = 1; nth < count; nth++) has_score[site] |= numbers[nth] >= 50;
    /* The search is well under way, so every site in it has had its samples. */
    if (has_score[site] && visits[site] > 20 * YUT_SAMPLES) yut_exit(0);
}

#define YUT_PROBE(site, ...) \
    if (yut_request[YUT_SITE] == site || yut_request[YUT_SITE] == YUT_SAMPLE_ALL) { \
        yut_int yut_numbers[] = {site, __VA_ARGS__}; \
        if (yut_request[YUT_SITE] == site) yut_follow(yut_numbers + 1); \
        else yut_sample(yut_numbers, (int)(sizeof yut_numbers / sizeof(yut_int)) - 1); \
    }
