/** Steers one run of the program and logs what it does. It is added to the program's own file. */
final class YutProbe {
    private static final int LOOPS = 0, NUMBER = 1, UNSORTED = 2, EDIT = 3, FORCED = 4, SPEAKER = 5;
    private static final int MOST_WORK = 6, ALLOWED = 7, TURNS = 10, LONG_LOOP = 1500000;

    private static final boolean[] hasRun = new boolean[512];
    private static final int[] timesPrinted = new int[100];
    private static int[] request;
    private static StringBuffer log;
    private static int work;
    static int turn;

    private YutProbe() {}

    static void start(int[] numbers, StringBuffer entries) {
        request = numbers;
        log = entries;
    }

    private static void say(String word, long... numbers) {
        log.append("@yut ").append(word);
        for (long number : numbers) log.append(' ').append(number);
        log.append('\n');
    }

    /** An Error with this message ends a run without being a crash. */
    static int exit(int status) {
        throw new Error("yut");
    }

    static void round(int line, int rounds) {
        int most = request[MOST_WORK];
        if (++work >= 1024 && (work & work - 1) == 0) say("work", work);
        if (work <= most) return;
        if (rounds > LONG_LOOP) {
            say("stuck", line, rounds);
            exit(0);
        }
        if (work > most + most / 8) {
            say("stopped", 0);
            exit(0);
        }
    }

    static boolean steers(int loop) {
        return (request[LOOPS] >> loop & 1) == 1;
    }

    static int number() {
        return request[NUMBER];
    }

    static boolean sorts() {
        return request[UNSORTED] == 0;
    }

    static boolean skips(int loop, int itsTurn, int piece) {
        if (!steers(loop)) return false;
        if (piece > 7 || ((itsTurn < TURNS ? request[ALLOWED + itsTurn] : 1) >> piece & 1) == 0) return true;
        turn = itsTurn + 1;
        return false;
    }

    static boolean edits(int edit) {
        return request[EDIT] == edit;
    }

    static boolean test(int branch, boolean outcome) {
        int forced = request[FORCED] - 1 - branch;
        int taken = forced == 0 || forced == 1 ? forced : outcome ? 1 : 0;
        if (!hasRun[branch + taken]) {
            hasRun[branch + taken] = true;
            say("branch", branch + taken);
        }
        return taken == 1;
    }

    static boolean prints(int nth) {
        if (timesPrinted[nth] <= 1000 && ++timesPrinted[nth] % 999 == 1) {
            say(timesPrinted[nth] == 1 ? "print" : "flood", nth);
        }
        return request[SPEAKER] > 0 ? request[SPEAKER] == nth + 1 : timesPrinted[nth] <= 50;
    }

    static void value(int probe, long value) {
        say("value", probe, value);
    }

    static void value(int probe, boolean flag) {
        value(probe, flag ? 1 : 0);
    }
}
