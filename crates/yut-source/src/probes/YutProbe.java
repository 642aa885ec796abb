/** Logs how the program plays. It is added to the program's own file, so it imports nothing. */
final class YutProbe {
    private static final int SITES = 64, SAMPLES = 400, PLAYS = 100000, TURNS = 15;
    private static final int SAMPLE_ALL = -1, POINTS = 1, QUEUE = 3;
    /** A prime, so that the samples fall evenly on the loops. */
    private static final int ROUNDS_A_SAMPLE = 100003;

    private static final java.io.PrintStream OUT = System.out;
    private static final long[] request = new long[6];
    private static final int[] visits = new int[SITES], path = new int[TURNS + 1];
    private static final boolean[] hasScore = new boolean[SITES];
    private static final int[] children = new int[PLAYS], siblings = new int[PLAYS];
    private static final long[] scores = new long[PLAYS], refused = new long[2 * PLAYS];
    private static final long[] ran = new long[2], totals = new long[TURNS + 1];
    private static final java.util.ArrayDeque<long[]> queue = new java.util.ArrayDeque<>();

    /** A play that is not followed any further goes by the complement of the last one that is. */
    static int latest;
    private static int followed, shape, playCount = 1, tried = -1, depth, pushed, rounds, calls;
    private static long total, top, kept;
    private static boolean hasBegun, isFull, isLost;

    private YutProbe() {}

    static void start() {
        StringBuilder line = new StringBuilder();
        try {
            for (int c = System.in.read(); c >= ' '; c = System.in.read()) line.append((char) c);
        } catch (java.io.IOException unread) {
            throw new IllegalStateException(unread);
        }
        String[] words = line.toString().split(" ");
        for (int nth = 0; nth < request.length; nth++) request[nth] = Long.parseLong(words[nth]);
        followed = (int) request[0];
        shape = (int) request[1];
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> end("crash", 0));
    }

    private static void say(String word, long... numbers) {
        StringBuilder line = new StringBuilder("@yut ").append(word);
        for (long number : numbers) line.append(' ').append(number);
        OUT.print(line.append('\n'));
    }

    private static void sayBranches(String word, long first, long second) {
        say(word, first, second, (int) ran[0], ran[0] >> 32, (int) ran[1], ran[1] >> 32);
    }

    private static int loggedPlay() {
        return latest < 0 ? ~latest : latest;
    }

    private static void end(String word, int line) {
        say(word, line, loggedPlay());
        System.exit(0);
    }

    static boolean test(int branch, boolean outcome) {
        ran[branch / 64] |= 1L << (outcome ? branch + 1 : branch);
        return outcome;
    }

    static void round(int line, boolean isStuck) {
        if (isStuck) end("loop", line);
        if (++rounds == ROUNDS_A_SAMPLE) {
            say("busy", line);
            rounds = 0;
        }
    }

    static int enter(int line) {
        // A stack trace has at most 1,024 frames.
        if (++calls % ROUNDS_A_SAMPLE == 0 && new Throwable().getStackTrace().length > 1000) end("deep", line);
        round(line, false);
        return latest;
    }

    static void attempt(int play) {
        if (tried >= 0 && (ran[0] & ~refused[2 * tried] | ran[1] & ~refused[2 * tried + 1]) != 0) {
            refused[2 * tried] |= ran[0];
            refused[2 * tried + 1] |= ran[1];
            sayBranches("refused", tried, 0);
        }
        tried = play;
        ran[0] = ran[1] = 0;
    }

    static void attempt_at(int site) {
        if (site == followed) attempt(latest);
    }

    static void keep(long best) {
        if (best == total && best != kept) {
            kept = best;
            say("kept", loggedPlay(), best);
        }
    }

    static void push() {
        if (followed == SAMPLE_ALL && pushed++ < SAMPLES) say("push");
        if (shape == QUEUE && hasBegun) queue.add(new long[] {latest, ran[0], ran[1]});
        tried = -1;
    }

    static boolean wants(int site) {
        return followed == site || followed == SAMPLE_ALL;
    }

    static void at(int site, long... values) {
        if (followed == site) {
            follow(values[(int) request[2]], (values[(int) request[3]] - request[4]) * request[5]);
            return;
        }
        if (++visits[site] <= SAMPLES) say("sample " + site, values);
        for (long value : values) hasScore[site] |= value >= 50;
        // The search is well under way, so every site in it has had its samples.
        if (hasScore[site] && visits[site] > 20 * SAMPLES) System.exit(0);
    }

    private static int step(int parent, long score) {
        if (parent < 0) return parent;
        int play = children[parent];
        while (play != 0 && scores[play] != score) play = siblings[play];
        if (play == 0 && playCount == PLAYS) {
            if (!isFull) say("full");
            isFull = true;
            return ~parent;
        }
        if (play == 0) {
            play = playCount++;
            scores[play] = score;
            siblings[play] = children[parent];
            children[parent] = play;
            sayBranches("step", parent, score);
        }
        long points = score - scores[parent];
        return points < 0 || points > 40 ? ~play : play;
    }

    private static void follow(long score, long turn) {
        if (shape == QUEUE ? queue.isEmpty() : turn == 0) {
            attempt(-1);
            total = latest = depth = 0;
            hasBegun = true;
            return;
        }
        if (shape == QUEUE) {
            attempt(-1);
            long[] queued = queue.remove();
            System.arraycopy(queued, 1, ran, 0, 2);
            total = score;
            latest = step((int) queued[0], total);
        } else if (turn < 0 || turn > TURNS || turn > depth + 1) {
            if (!isLost) say("lost");
            isLost = true;
        } else {
            depth = (int) turn;
            total = totals[depth] = score + (shape == POINTS ? totals[depth - 1] : 0);
            latest = path[depth] = step(path[depth - 1], total);
        }
        tried = -1;
        ran[0] = ran[1] = 0;
        if (total > top) {
            top = total;
            say("top", loggedPlay(), top);
        }
    }
}
